"""Payout structures that the admin keeps and players pick."""
