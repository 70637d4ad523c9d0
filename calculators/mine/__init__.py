"""One place for all that a browser has stored."""
