"""Saved inputs, shared by a short link."""
