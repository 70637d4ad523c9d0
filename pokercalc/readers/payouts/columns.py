"""A table of prizes, brought down to rows of a place and what it wins."""

import re

from pokercalc.engine import InputError

from ..lists import MOST_ROWS, PLACE_HEADING, PRIZE_HEADING, TOTAL, Table, is_caption
from ..numbers import is_number
from .places import read_place

_PLACE_CELL = re.compile(r"([0-9]+(?: ?[-–] ?[0-9]+)?)(?:\.0?)?")


def rows_from(table: Table) -> list[str]:
    if across := _across(table):
        return across
    if table.header and (long := next((row for row in table.rows if any(row[len(table.header) :])), None)):
        raise InputError("row_against_header", text=table.delimiter.join(long))
    places = table.columns(f"{PLACE_HEADING}|from|desde")
    prizes = table.columns(PRIZE_HEADING) or table.columns("(?:percent(?:age)?|porcentaje|of .*|del .*)")
    prizes = prizes or [column for column, heading in enumerate(table.header) if heading == "%"]
    if len(prizes) > len(places):
        prizes = [column for column in prizes if table.unit(column) != "%"] or prizes
    if not prizes or len(prizes) != max(len(places), 1):
        # The amounts themselves then show which is the prize, or that there are several.
        return ["\t".join(filter(None, row[places[0] if places else 0 :])) for row in table.rows]
    units = {column: table.unit(column) for column in prizes}
    until = table.columns("to|hasta")[:1]
    rows = []
    for row in table.rows:
        cells = row + [""] * (len(table.header) - len(row))
        if not places:
            rows.append(_unplaced(cells, prizes[0], units[prizes[0]]))
        elif cells != table.header:
            for place, prize in zip(places, prizes, strict=True):
                label = "-".join(cells[column] for column in (place, *until) if cells[column])
                rows.append(_placed(label, _with_unit(cells[prize], units[prize]), cells))
    return list(filter(None, rows))


def _placed(label: str, prize: str, cells: list[str]) -> str:
    if place := _PLACE_CELL.fullmatch(label):
        return f"{place[1]}:\t{prize}"
    if label or not prize:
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


def _across(table: Table) -> list[str]:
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
    return [_placed(label, prize, []) for label, prize in pairs if label or prize]
