"""A pasted hand, in place of typing a table."""
