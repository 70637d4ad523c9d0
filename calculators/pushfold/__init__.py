"""Which hands to shove and call with."""
