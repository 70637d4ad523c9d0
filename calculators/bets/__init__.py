"""Bets, semi-bluffs, raises and outs."""
