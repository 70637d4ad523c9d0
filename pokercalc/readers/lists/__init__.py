"""The layout of a pasted list, whether of prizes or of stacks."""

from .rows import check_size, lines_of
from .sheet import Choices, Line, Sheet
from .totals import check_total

__all__ = ["Choices", "Line", "Sheet", "check_size", "check_total", "lines_of"]
