"""A whole tournament, graded by the money lost before the flop."""
