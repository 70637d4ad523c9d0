"""A table of prizes, brought down to rows of a place and what it wins."""

import re
from dataclasses import replace
from typing import Any

from pokercalc.engine import InputError

from ..lists import Sheet
from ..lists.rows import FIGURE, MOST_ROWS, is_caption
from ..lists.tables import CellGrid
from ..lists.vocabulary import PLACE_HEADING, PRIZE_HEADING, TOTAL
from ..numbers import is_number
from .placed import PrizeRow
from .places import read_place

_PLACE_CELL = re.compile(r"([0-9]+(?: ?[-–] ?[0-9]+)?)(?:\.0?)?")
_TYPED = re.compile(r"([0-9]+(?:[-–][0-9]+)?)\.? +([$€£]?[1-9][0-9., ]*[%€]?)")  # a place and a prize, with no tab
_ORDINAL_CELL = re.compile(r"[0-9][0-9a-zº°. –-]{1,14}")


def rows_from(sheet: Sheet[Any], table: CellGrid) -> list[PrizeRow]:
    table = replace(table, rows=[[cell.lower() for cell in row] for row in table.rows])
    across = _across(table)
    if across:
        return across
    places = table.columns(f"{PLACE_HEADING}|from|desde")
    until = table.columns("to|hasta")[:1]
    starts = (read_place(f"{row[0]}\t0") for row in table.rows if any(map(is_number, row[1:])))
    top = None if places else next(starts, None)
    is_numbered = top is not None and top.first == 1
    others = (*places, *until, *[0] * is_numbered)
    sheet.columns = {at: title for at, title in table.titles(is_number).items() if at not in others}
    prizes = table.columns(PRIZE_HEADING) or table.columns("(?:percent(?:age)?|porcentaje|of .*|del .*)")
    prizes = prizes or [column for column, heading in enumerate(table.header) if heading == "%"]
    if len(prizes) > len(places):
        prizes = [column for column in prizes if table.unit(column) != "%"] or prizes
    if len(places) > 1:
        sheet.columns = {}  # one list, folded
    if sheet.column in sheet.columns:
        prizes = [sheet.column]
        places = places or [0] * is_numbered
    is_settled = bool(prizes) and len(prizes) == max(len(places), 1)
    sheet.column = prizes[0] if is_settled else None
    units = {column: table.unit(column) for column in prizes}
    rows = []
    for line, row in zip(table.lines, table.rows, strict=True):
        may_be_typed = (places == [0] or is_numbered) and not any(row[1:])
        typed = _TYPED.fullmatch(row[0]) if may_be_typed else None
        if typed:
            rows.append((line, _placed(typed[1], _with_unit(typed[2], units.get(sheet.column or 0, "")), [])))
            continue
        cells = row + [""] * (max((*prizes, *others, 0)) + 1 - len(row))
        if not is_settled:  # the amounts themselves then show which is the prize, or that there are several
            is_blank = is_numbered and len(row) > 1 and not row[-1] and not FIGURE.search("".join(row[1:]))
            whole = "\t".join(filter(None, row[places[0] if places else 0 :]))
            rows.append((line, _placed(row[0], "", row) if is_blank else whole))
        elif not places:
            prize = _with_unit(cells[prizes[0]], units[prizes[0]])
            rows.append((line, _unplaced(cells, prizes[0], units[prizes[0]]) if table.header else prize))
        else:
            for place, column in zip(places, prizes, strict=True):
                label = "-".join(cells[at] for at in (place, *until) if cells[at])
                rows.append((line, _placed(label, _with_unit(cells[column], units[column]), cells)))
    return [row for row in rows if row[1]]


def _placed(label: str, prize: str, cells: list[str]) -> str:
    """A place with an empty cell is unpaid, which is a mistake only above the last prize."""
    place = _PLACE_CELL.fullmatch(label)
    if place:
        return f"{place[1]}:\t{prize or '-'}"
    if label or not prize:
        if not prize and _ORDINAL_CELL.fullmatch(label):
            prize = "-"
        return f"{label}\t{prize}".strip()
    return f"total\t{prize}" if any(re.fullmatch(TOTAL, cell) for cell in cells) else f"?\t{prize}"


def _unplaced(cells: list[str], column: int, unit: str) -> str:
    """With no heading for it, a place is known only by standing first."""
    prize = _with_unit(cells[column], unit)
    if column and (re.match(TOTAL, cells[0]) or read_place(cells[0])):
        return _placed(cells[0], prize, cells)
    return prize or ("" if is_caption(" ".join(cells)) else " ".join(cells))


def _with_unit(cell: str, unit: str) -> str:
    return cell + unit if unit and cell[-1:].isdigit() else cell


def _across(table: CellGrid) -> list[PrizeRow]:
    """Places along one row and their prizes along the next."""
    rows = [row for row in (table.header, *table.rows) if len(row) > 1 and any(row[1:])]
    if len(rows) < 2:
        return []
    skip = int(not read_place(rows[0][0]))
    places = [read_place(f"{cell}\t0") for cell in rows[0][skip : skip + 2]]
    if len(places) < 2 or [place and (place.first, place.rest) for place in places] != [(1, "\t0"), (2, "\t0")]:
        return []
    if not is_number(rows[1][skip]) or (len(rows[0]) == 2 and rows[1][0] == "2"):
        return []
    if len(rows) > 2:
        raise InputError("several_structures")
    if len(rows[0]) != len(rows[1]):
        raise InputError("row_against_header", text=table.delimiter.join(rows[1]))
    pairs = list(zip(*rows, strict=True))[skip:MOST_ROWS]
    *above, line = (line for line, row in zip(table.lines, table.rows, strict=True) if any(row[1:]))
    for heading in above:
        heading.left_out = "heading"
    return [(line, _placed(label, prize, [])) for label, prize in pairs if label or prize]
