"""Prizes that are typed or copied, with or without their places."""

import math
import re
from itertools import pairwise

from pokercalc.engine import MAX_PLACES, InputError

from ..lists import MOST_ROWS, TOTAL, bare, bare_table, check_total, headed_table, rows_of, split_line, without_captions
from ..numbers import is_number, read_quantity
from .amounts import has_money
from .columns import rows_from
from .ladder import Payouts, climb, payouts_of
from .placed import has_marked_place, mark_stacked_places, numbers_are_placed, rungs_in

# Finding places among words is the slowest reading. This much holds any list that we write.
_MOST_CHARACTERS = 35 * MAX_PLACES

_TOTAL = re.compile(rf"{TOTAL}[\t :=,;|\"]++(.{{1,60}})")
_LABEL = re.compile(r"[^0-9:\t]{3,60}[:\t]")
_TWO_CELLS = re.compile(r"[\t;/|]")
_SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")


def read_pasted(lines: list[str], *, of_pool: bool) -> Payouts:
    rows = [_SPACES.sub(" ", row).replace("**", "").lower() for row in rows_of(lines)]
    table = (headed_table(rows) or bare_table(rows)) if len(rows) > 1 else None
    # With no header and no quotes, a comma may as well be the one in `1st,$10,000`.
    if table and (table.header or table.delimiter != "," or any('"' in row for row in rows)):
        rows = rows_from(table)
    if len(rows) > MOST_ROWS or sum(map(len, rows)) > _MOST_CHARACTERS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    rows = [bare(row) for row in rows]
    totals = [found[1] for row in rows[1:][-3:] if (found := _TOTAL.fullmatch(row)) and is_number(found[1])]
    payouts = _read_rows([row for row in rows if not _TOTAL.fullmatch(row)], of_pool=of_pool)
    for total in map(read_quantity, totals):
        if (total.unit == "%") == (payouts.unit == "percent"):
            check_total(payouts.prizes, total.value)
    return payouts


def _read_rows(rows: list[str], *, of_pool: bool) -> Payouts:
    body = without_captions(rows)
    rows = mark_stacked_places(rows)
    if all(map(is_number, body)) and not numbers_are_placed(body) and not has_marked_place(rows):
        return _read_unplaced(body, of_pool=of_pool)
    if rungs := rungs_in(rows):
        return climb(rungs, of_pool=of_pool)
    return _read_unplaced(body, of_pool=of_pool)


def _read_unplaced(rows: list[str], *, of_pool: bool) -> Payouts:
    if len(rows) == 1:
        line = rows[0][label.end() :] if (label := _LABEL.match(rows[0])) else rows[0]
        return payouts_of(split_line(line, falling=True), of_pool=of_pool, line=line)
    if crowded := next((row for row in rows if _TWO_CELLS.search(row)), None):
        if re.search("[a-z]{4}", crowded):
            raise InputError("unclear_row", text=crowded)
        raise InputError("several_structures")
    if len(rows) > 3 and all(map(str.isdigit, rows[::2])) and all(map(has_money, rows[1::2])):
        raise InputError("place_missing", place=1)  # places and prizes by turns, from further down
    payouts = payouts_of(rows, of_pool=of_pool)
    *above, last = payouts.prizes
    if last > above[-1] and math.isclose(last, math.fsum(above)) and all(a >= b for a, b in pairwise(above)):
        raise InputError("may_be_total", text=rows[-1])
    return payouts
