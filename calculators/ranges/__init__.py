"""What the pages of ranges share, for any number of moves: the table, the line, the grid, verdicts and locks."""
