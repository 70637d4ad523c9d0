"""A coach collects spots in a set, students answer them, and the coach sees how they did."""
