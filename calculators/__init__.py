"""The Django apps: one for each calculator, and what they share."""
