"""What the pages of ranges share: the grid, the way through a tree, and locks."""
