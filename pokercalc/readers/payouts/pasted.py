"""Prizes that are typed or copied, with or without their places."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from pokercalc.engine import MAX_PLACES, InputError

from ..lists import Sheet, SheetLine
from ..lists.line import split_line
from ..lists.marks import with_one_mark
from ..lists.rows import FIGURE, MOST_ROWS, bare, between_captions, is_caption, without_years
from ..lists.tables import bare_table, headed_table
from ..lists.totals import adds_up
from ..lists.vocabulary import TOTAL
from ..numbers import Quantity, is_number, read_quantity
from .amounts import has_money, prizes_in
from .columns import rows_from
from .ladder import Payouts, Rung, climb
from .placed import PrizeRow, has_marked_place, mark_stacked_places, numbers_are_placed, rungs_in
from .places import in_figures, read_place

# Finding places among words is the slowest reading. This much holds any list that we write.
_MOST_CHARACTERS = 35 * MAX_PLACES

_TOTAL = re.compile(rf"{TOTAL}\b[^0-9$€£]*+(.{{1,60}})")
_LABELLED = re.compile(r"([^\W\d_][^0-9$€£]{1,60}[\t :])([$€£]?[0-9][0-9., ]{0,20}(?:[km%€]|usd|eur)?)")
_POOL = re.compile(
    rf"(?i)[^0-9]{{0,30}}\b(?:(?:prize ?)?pool|bolsa|bote|{TOTAL}|guaranteed?|garantizado)\b[^0-9]{{0,20}}"
)
_LABEL = re.compile(r"[^0-9:\t]{3,60}[:\t]")
_TWO_CELLS = re.compile(r"[\t;/|]")
_SPACES = re.compile("[\u00a0\u2007\u2009\u202f]")


def read_pasted(sheet: Sheet[Payouts], *, of_pool: bool) -> Payouts:
    sheet.split(lambda rows: [_SPACES.sub(" ", row).replace("**", "") for row in rows])
    rows = _rows(sheet)
    matches = ((line, _TOTAL.fullmatch(row)) for line, row in rows if not line.wanted)
    totals = {line: found[1] for line, found in matches if found}
    for line in totals:
        line.leave_out("total")
    rows, foot = _without_labelled_ends([row for row in rows if row[0] not in totals])
    rungs, spelling = _rungs(sheet, rows)
    prizes = [rung.prize for _, rung in rungs]
    if sheet.decimal_mark or not of_pool or any(is_number(it) and read_quantity(it, "%").value > 100 for it in prizes):
        prizes, sheet.decimal_mark = with_one_mark(prizes, sheet.decimal_mark, falling=True)
    payouts = climb(
        [it._replace(prize=prize) for (_, it), prize in zip(rungs, prizes, strict=True)], of_pool=of_pool, line=spelling
    )
    for line, (first, last, _) in rungs:
        prize = Quantity(payouts.prizes[first - 1], "%" if payouts.unit == "percent" else "")
        line.read.append((str(first) if first == last else f"{first}–{last}", prize))
    for line, text in totals.items():
        if line in sheet.lines[1:][-3:] and is_number(text):
            total = read_quantity(with_one_mark([text], sheet.decimal_mark)[0][0])
            if (total.unit == "%") == (payouts.unit == "percent") and not adds_up(payouts.prizes, total.value):
                raise InputError("total_differs", found=math.fsum(payouts.prizes), total=total.value, text=line.text)
    if foot:
        if not (is_number(foot[1]) and adds_up(payouts.prizes, read_quantity(foot[1]).value)):
            sheet.ask(foot[0], "unclear_row")
        foot[0].leave_out("total")
    return replace(payouts, notices=sheet.notices())


def _without_labelled_ends(rows: list[PrizeRow]) -> tuple[list[PrizeRow], PrizeRow | None]:
    """Words and a figure, unlike all the rows between, are a title at the top. At the foot they may be a total."""
    if len(rows) < 3 or any(_LABELLED.fullmatch(row) for _, row in rows[1:-1]):
        return rows, None
    top = _labelled_figure(*rows[0])
    foot = _labelled_figure(*rows[-1])
    # `Ana Ruiz 500` above `300` may be the first prize, so the figure must be written otherwise too.
    if top and top[2].endswith("k") and not any(row.endswith("k") for _, row in rows[1:]):
        rows[0][0].leave_out("title")
        rows = rows[1:]
    return (rows[:-1], (rows[-1][0], foot[2])) if foot else (rows, None)


def _labelled_figure(line: SheetLine, row: str) -> re.Match[str] | None:
    if line.wanted or is_caption(row) or read_place(in_figures(row)):
        return None
    return _LABELLED.fullmatch(row)


def _rows(sheet: Sheet[Payouts]) -> list[PrizeRow]:
    lines = sheet.kept()
    table = (headed_table(lines) or bare_table(lines)) if len(lines) > 1 else None
    # With no header and no quotes, a comma may as well be the one in `1st,$10,000`.
    if table and (table.header or table.delimiter != "," or any('"' in line.text for line in lines)):
        rows = rows_from(sheet, table)
    else:
        rows = [(line, line.text.lower()) for line in lines]
    if len(rows) > MOST_ROWS or sum(len(row) for _, row in rows) > _MOST_CHARACTERS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    return [(line, bare(row)) for line, row in rows]


def _rungs(sheet: Sheet[Payouts], rows: list[PrizeRow]) -> tuple[list[tuple[SheetLine, Rung]], str]:
    """Also gives the text of a list on one line, since splitting it drops its currency."""
    texts = [row for _, row in rows]
    # Where all are captions, the list may be inside one, as in `Sunday prizes: 50 / 30 / 20`.
    inside = between_captions(texts) or {at for at, row in enumerate(texts) if FIGURE.search(without_years(row))}
    body = [row for at, row in enumerate(rows) if at in inside or row[0].wanted] or rows
    marked = mark_stacked_places(texts)
    bare_numbers = [row for line, row in body if not line.wanted or is_number(row)]
    used: set[SheetLine] = set()
    rungs = []
    spelling = ""
    if not all(map(is_number, bare_numbers)) or numbers_are_placed(bare_numbers) or has_marked_place(marked):
        rungs = rungs_in(sheet, [(line, row) for (line, _), row in zip(rows, marked, strict=True)], used)
    if not rungs:
        if len(body) == 1:
            line, spelling = body[0]
            label = _LABEL.match(spelling)
            if label:
                spelling = spelling[label.end() :]
            body = [(line, item) for item in split_line(spelling, falling=True)]
        else:
            body = _in_one_column(sheet, body)
        rungs = [(line, Rung(place, place, prize)) for place, (line, prize) in enumerate(body, 1)]
        used = {line for line, _ in body}
    for line in sheet.kept():
        if line not in used:
            if line.wanted:
                raise InputError("unclear_row", text=line.text)
            line.leave_out("title" if FIGURE.search(line.text) else "no_figure")
    return rungs, spelling


def _in_one_column(sheet: Sheet[Payouts], rows: list[PrizeRow]) -> list[PrizeRow]:
    """With no places to go by, a pool above the prizes or a total below them looks like one more."""
    rows = [(line, prizes_in([row])[0] or row if line.wanted and not is_number(row) else row) for line, row in rows]
    texts = [row for _, row in rows]
    crowded = next(filter(_TWO_CELLS.search, texts), None)
    if crowded:
        raise InputError("unclear_row" if re.search("[a-z]{4}", crowded) else "several_structures", text=crowded)
    if len(rows) > 3 and all(map(str.isdigit, texts[::2])) and all(map(has_money, texts[1::2])):
        raise InputError("place_missing", place=1)  # places and prizes by turns, from further down
    if not rows:
        return []
    values = [read_quantity(text).value for text in with_one_mark(texts, sheet.decimal_mark)[0]]
    rises_last = len(rows) > 2 and values[-1] > values[-2] and all(a >= b for a, b in pairwise(values[:-1]))
    if rises_last and adds_up(values[:-1], values[-1]):
        sheet.ask(rows[-1][0], "may_be_total")
    top = rows[0][0]
    is_sum = len(rows) > 3 and adds_up(values[1:], values[0])
    if top.wanted or math.isclose(math.fsum(values), 100):
        return rows
    if top.number and _POOL.fullmatch(sheet.lines[top.number - 1].text):
        if not is_sum:  # or it is half of the pool, as in 500, 300 and 200
            sheet.ask(top, "may_be_pool")
        top.leave_out("pool")
        return rows[1:]
    top.doubt = "may_be_sum" if is_sum else ""
    return rows
