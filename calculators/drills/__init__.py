"""Practice: rounds of hands, mistakes that come back, and a coach's homework."""
