"""The layout of a pasted list, whether of prizes or of stacks."""

from .rows import check_size, lines_of
from .sheet import Choices, Sheet, SheetLine
from .totals import check_total

__all__ = ["Choices", "Sheet", "SheetLine", "check_size", "check_total", "lines_of"]
