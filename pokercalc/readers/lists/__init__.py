"""The layout of a pasted list, whether of prizes or of stacks."""

from .line import split_line
from .rows import LONGEST_ROW, MOST_ROWS, bare, check_size, is_caption, lines_of, rows_of, without_captions
from .tables import Table, bare_table, headed_table
from .totals import check_total, in_proportion
from .vocabulary import CAPTION_WORDS, CHIPS_HEADING, NAME_HEADING, PLACE_HEADING, PRIZE_HEADING, TOTAL

__all__ = [
    "CAPTION_WORDS",
    "CHIPS_HEADING",
    "LONGEST_ROW",
    "MOST_ROWS",
    "NAME_HEADING",
    "PLACE_HEADING",
    "PRIZE_HEADING",
    "TOTAL",
    "Table",
    "bare",
    "bare_table",
    "check_size",
    "check_total",
    "headed_table",
    "in_proportion",
    "is_caption",
    "lines_of",
    "rows_of",
    "split_line",
    "without_captions",
]
