"""How to split the prizes."""
