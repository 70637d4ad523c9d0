"""A whole tournament, with each decision graded by what it cost."""
