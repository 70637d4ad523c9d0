"""Tournament poker calculators."""
