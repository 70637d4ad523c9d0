"""The rows of a list, and the captions around them."""

import re
from collections.abc import Callable

from pokercalc.engine import MAX_PLACES, InputError

from ..numbers import is_number
from .vocabulary import CAPTION_WORDS, CHIPS_HEADING, PRIZE_HEADING

# Lists are read on every keystroke. These caps bound the work, and leave room for the longest list that the
# engine takes, even with each place or name on a line of its own.
MOST_ROWS = 2 * MAX_PLACES + 1000
LONGEST_ROW = 300
_MOST_CHARACTERS = 100 * MAX_PLACES
MOST_CAPTIONS = 100

BULLETS = "•◦▪●·‣►▶→*>-–— "
_CAPTION = re.compile(rf"\b(?:{CAPTION_WORDS})\b")
_LABELLED = re.compile(rf"(?:{PRIZE_HEADING}|{CHIPS_HEADING}) ?: ?[$€£]?[0-9]")
_YEAR = re.compile(r"(?<![0-9$€£.,])(?:199|20[0-3])[0-9](?![0-9])")
_DATE = re.compile(r"20[0-3][0-9]([-/.])[01]?[0-9]\1[0-3]?[0-9]\b|[0-3]?[0-9]([-/.])[0-3]?[0-9]\2(?:20[0-3][0-9])\b")
FIGURE = re.compile("[0-9]+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_QUOTED_CELL = re.compile(r'(?:^|(?<=([,;\t])))"((?:[^"]|""){1,300}+)"(?=([,;\t])|$)', re.MULTILINE)
_RULE = ' \t,;|:"=_+`-–—'


def lines_of(text: str) -> list[str]:
    """The lines that hold something. They keep their tabs, which tell the column of a cell."""
    text = text.replace("\ufeff", "").replace("\0", "").replace("\r", "\n")
    return list(filter(str.strip, text.split("\n")))


def check_size(lines: list[str]) -> None:
    if len(lines) > 4 * MOST_ROWS or sum(map(len, lines)) > _MOST_CHARACTERS:
        raise InputError("list_too_long", limit=MAX_PLACES)


def rows_of(lines: list[str]) -> list[str]:
    """The lines less a table's rules and its empty rows."""
    check_size(lines)
    lines = _QUOTED_CELL.sub(_on_one_line, "\n".join(lines)).split("\n")
    rows = [line for line in lines if line.strip(_RULE)]
    if len(rows) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    return rows


def _on_one_line(cell: re.Match[str]) -> str:
    """A spreadsheet quotes a cell that has a line break. Rows between two stray quotes are not such a cell."""
    delimiter = cell[1] or cell[3]
    if not delimiter or "\n" not in cell[2]:
        return cell[0]
    has_several_figures = sum(bool(FIGURE.search(line)) for line in cell[2].split("\n")) > 1
    has_cells = re.search(f"[0-9]{delimiter}|{delimiter} ?[$€£]?[0-9]", cell[2])
    return cell[0] if has_several_figures or has_cells else cell[0].replace("\n", " ")


def is_date(row: str) -> bool:
    return bool(_DATE.match(row)) and "\t" not in row.strip()


def bare(row: str) -> str:
    """A row of one cell, less its bullet, its quotes and the empty cells beside it."""
    cell = row.strip().strip('\t ,;|"')
    is_minus = cell[:1] in "-–—" and not cell[1:2].isspace()
    has_bullet = cell[:1] in BULLETS and not is_minus
    return cell[1:].lstrip() if has_bullet else cell


def is_caption(row: str) -> bool:
    """Whether a row can be left out as a title or a footnote. `5OO` and `Bubble $50` may be items, so they can't."""
    row = row[:LONGEST_ROW].lower()
    if not FIGURE.search(row):
        return True
    words = _WORD.findall(row)
    if not words or is_number(bare(row)) or _LABELLED.match(row):
        return False
    return len(words) > 5 or bool(_CAPTION.search(row)) or not FIGURE.search(without_years(row))


def without_years(row: str) -> str:
    return _YEAR.sub("", _DATE.sub("", row[:LONGEST_ROW]))


def between_captions(rows: list[str], is_outside: Callable[[str], bool] = is_caption) -> range:
    """From the first row that is no caption to the last."""
    start = next((at for at, row in enumerate(rows[:MOST_CAPTIONS]) if not is_outside(row)), None)
    after = next((at for at, row in enumerate(rows[:-MOST_CAPTIONS:-1]) if not is_outside(row)), 0)
    return range(0) if start is None else range(start, len(rows) - after)
