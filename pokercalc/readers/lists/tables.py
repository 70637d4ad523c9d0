"""Rows as cells, with or without a header."""

import csv
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from pokercalc.engine import InputError

from ..numbers import is_number
from .rows import LONGEST_ROW, MOST_CAPTIONS, bare, between_captions
from .sheet import SheetLine
from .vocabulary import CHIPS_HEADING, NAME_HEADING, PLACE_HEADING, PRIZE_HEADING

WIDEST = 30  # columns that are looked at

_HEADING = re.compile(
    rf"{PLACE_HEADING}|{NAME_HEADING}|{CHIPS_HEADING}|{PRIZE_HEADING}"
    r"|seat|asiento|table|mesa|country|pa[ií]s|bbs?|big blinds|ciegas|from|to|desde|hasta|percent(?:age)?|porcentaje"
)
_COMMA_BETWEEN_CELLS = re.compile(r'[^0-9],[^ ]|,[^0-9 ]|", ')


@dataclass(frozen=True)
class CellGrid:
    header: list[str]  # in lower case; empty where there is none
    lines: list[SheetLine]
    rows: list[list[str]]  # the cells of each line
    delimiter: str

    def columns(self, heading: str) -> list[int]:
        """The columns with this heading, whatever unit is added to it."""
        return [column for column, cell in enumerate(self.header) if re.fullmatch(heading, _without_unit(cell))]

    def titles(self, holds: Callable[[str], object]) -> dict[int, str]:
        """The columns with a cell of some kind, each known by its heading or by its first such cell."""
        found: dict[int, str] = {}
        for row in self.rows[:MOST_CAPTIONS]:
            found = {at: cell for at, cell in enumerate(row[:WIDEST]) if at not in found and holds(cell)} | found
        return {at: "".join(self.header[at : at + 1]).capitalize() or found[at] for at in sorted(found)}

    def unit(self, column: int) -> Literal["", "k", "%", "bb"]:
        """What the heading says that the column's bare numbers count."""
        heading = self.header[column] if self.header else ""
        if re.search("%|percent|porcent", heading):
            return "%"
        if re.search(r"\bbbs?\b|blinds|ciegas", heading):
            return "bb"
        if re.search(r"\b(?:m|mm|millions?|millones)\b", heading):
            raise InputError("unclear_row", text=heading)
        return "k" if re.search(r"\b(?:k|000s?|x ?1[.,]?000|thousands|miles)\b", heading) else ""


def headed_table(lines: list[SheetLine]) -> CellGrid | None:
    """The cells below a row that holds a known heading. Whatever is above it is a title."""
    for at, (line, below) in enumerate(pairwise(lines[:MOST_CAPTIONS])):
        for delimiter in "\t;|,":
            if delimiter not in line.text or delimiter not in below.text:
                continue
            header = _header(line.text, delimiter)
            if not header:
                continue
            for above in lines[: at + 1]:
                above.left_out = "heading"
            for again in lines[at + 1 :]:
                again.left_out = "heading" if again.text == line.text else ""
            return _table(header, [line for line in lines if not line.left_out], delimiter)
    return None


def bare_table(lines: list[SheetLine]) -> CellGrid | None:
    """The cells of rows that mostly share a delimiter."""
    rows = [line.text for line in lines]
    sample = [rows[at] for at in between_captions(rows)[:MOST_CAPTIONS]] or rows[:MOST_CAPTIONS]
    for delimiter in "\t;|":
        cut = [row for row in sample if delimiter in row.lstrip()]
        if 2 * len(cut) > len(sample) and any(delimiter in bare(row) for row in cut):
            return _table([], lines, delimiter)
    # Commas also stand in numbers and sentences.
    if 2 * sum(bool(_COMMA_BETWEEN_CELLS.search(bare(row)[:LONGEST_ROW])) for row in sample) > len(sample):
        return _table([], lines, ",")
    return None


def _table(header: list[str], lines: list[SheetLine], delimiter: str) -> CellGrid:
    rows = cells_of([line.text for line in lines], delimiter)
    for row in rows:
        if header and any(row[len(header) :]):
            raise InputError("row_against_header", text=delimiter.join(row))
    return CellGrid(header, lines, rows, delimiter)


def _header(row: str, delimiter: str) -> list[str]:
    if len(row) > LONGEST_ROW:
        return []
    cells = [" ".join(cell.lower().replace("_", " ").split()) for cell in cells_of([row], delimiter)[0]]
    filled = [cell for cell in cells if cell]
    known = sum(bool(_HEADING.fullmatch(_without_unit(cell))) for cell in filled)
    is_sentence = delimiter == "," and ", " in row and known < 2
    return cells if known and len(filled) > 1 and not is_sentence and not any(map(is_number, filled)) else []


def _without_unit(heading: str) -> str:
    return re.sub(r"\(.*|\[.*| (?:in|en) .*|[$€£%:*]| (?:usd|eur|gbp|bbs?)$", "", heading).strip()


def cells_of(rows: list[str], delimiter: str) -> list[list[str]]:
    try:
        cells = [list(map(str.strip, row)) for row in csv.reader(rows, delimiter=delimiter, skipinitialspace=True)]
    except csv.Error as error:
        raise InputError("broken_table") from error
    if len(cells) != len(rows):  # a stray quote has swallowed rows
        raise InputError("broken_table")
    return cells
