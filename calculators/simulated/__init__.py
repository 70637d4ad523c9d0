"""Simulated play, for a newcomer who has no file at hand: graded beforehand, and shown by the ordinary pages."""
