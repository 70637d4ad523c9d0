"""A list whose rows, in lower case, name their places."""

import re
from itertools import pairwise
from typing import Any, TypeAlias

from pokercalc.engine import MAX_PLACES, InputError

from ..lists import Sheet, SheetLine
from ..lists.line import split_line
from ..lists.rows import LONGEST_ROW, MOST_ROWS, is_caption
from ..numbers import is_number, read_number
from .amounts import has_amount, has_money, is_unpaid, prizes_in
from .ladder import Rung
from .places import Placed, in_figures, read_place, split_at_places

PrizeRow: TypeAlias = tuple[SheetLine, str]
_Piece: TypeAlias = tuple[SheetLine, str, Placed | None]

_ONE_PRIZE = re.compile(r"[0-9]{1,5}(?:st|nd|rd|th|º|[-–][0-9]{1,5})?[\t :]++[$€£]?[0-9][0-9.,]*+(?: ?[%€])?")
_ALONE = re.compile(r"([0-9]{1,5})(?: ?[-–~] ?([0-9]{1,5}))?\.?")
_WORD = re.compile(r"[^\W\d_]{2}")
_DIGIT = re.compile("[0-9]")
_NO_PRIZE = re.compile("total|pool|buy-?in|guarantee|gtd|bount|entry fee|rake|bolsa|bote|garanti|montepremi|dotation")
_BETWEEN = " \t,;/|"
_MOST_WORDY = 1000  # rows of prose, which cost the most to look through


def rungs_in(sheet: Sheet[Any], rows: list[PrizeRow], used: set[SheetLine]) -> list[tuple[SheetLine, Rung]]:
    """Empty where the rows name no places. Each line that takes part is added to `used`."""
    pieces = _pieces(rows)
    dashed = any(piece.startswith(("1 - ", "1 – ", "1-")) for _, piece in pieces)
    read = [(line, piece, read_place(piece, dashed=dashed)) for line, piece in pieces]
    named = [placed for _, _, placed in read if placed and (placed.marked or _DIGIT.search(placed.rest))]
    marked = any(placed.marked and placed.first == 1 for placed in named)
    if len(named) < 2 and not any(placed.marked or (placed.first == 1 and _is_signed(placed)) for placed in named):
        return []
    lines, entries = _entries(sheet, _without_titles(read), used, marked=marked)
    if entries and entries[0].first > entries[-1].first > 1 and not any(entry.marked for entry in entries):
        raise InputError("several_structures")  # what passed for places is one more column of prizes
    while entries and is_unpaid(entries[-1].rest):
        entries.pop()
        lines.pop().left_out = "unpaid"
    if len(entries) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    rungs = []
    for line, entry, prize in zip(lines, entries, prizes_in([entry.rest for entry in entries]), strict=True):
        if not prize:
            raise InputError("place_missing", place=entry.first)
        rungs.append((line, Rung(entry.first, entry.last, prize)))
        line.left_out = ""  # it may hold an unpaid place too
    return rungs


def _is_signed(placed: Placed) -> bool:
    """`1 $500` and `1<tab>100%`, as against the one prize `1 500 €`."""
    return bool(re.fullmatch(r"[ \t.)]+(?:[$€£] ?[0-9.,]+|100(?:[.,]0+)? ?%)", placed.rest))


def mark_stacked_places(rows: list[str]) -> list[str]:
    """In a table copied with each cell on a line of its own, mark the bare places, lest they pass for prizes."""
    alone = [(at, found) for at, found in enumerate(map(_ALONE.fullmatch, rows)) if found]
    start = next((index for index, (_, found) in enumerate(alone) if found[1] == "1"), len(alone))
    places: list[int] = []
    expected = 1
    for at, found in alone[start:]:
        if places and at == places[-1] + 1:
            if found[2]:
                return rows  # `1-500` over `2-300` are places with their prizes
        elif int(found[1]) == expected or found[2] or (int(found[1]) > expected and is_number(rows[at - 1])):
            places.append(at)
            expected = int(found[2] or found[1]) + 1
    marked = set(places) if len(places) > 1 else set()
    return [f"{row.rstrip('.')}º" if at in marked else row for at, row in enumerate(rows)]


def _pieces(rows: list[PrizeRow]) -> list[PrizeRow]:
    """A row for each place."""
    pieces: list[PrizeRow] = []
    for line, row in rows:
        pieces += [(line, row)] if _ONE_PRIZE.fullmatch(row) else [(line, it) for it in _split_row(in_figures(row))]
        if len(pieces) > MOST_ROWS:
            raise InputError("too_many_places", limit=MAX_PLACES)
    return pieces


def _split_row(row: str) -> list[str]:
    lead, *pieces = split_at_places(row, MOST_ROWS)
    if not pieces:
        return _split_typed(row)
    if len(pieces) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    placed = read_place(lead)
    if placed and (placed.marked or placed.first == 1 or has_money(placed.rest)):
        pieces.insert(0, lead)
    elif not _WORD.search(lead) and lead.rstrip().endswith(tuple("/;,")):  # 50 / 30 / 3-9: 5
        pieces[:0] = split_line(lead, falling=True)
    elif len(pieces) < 2:
        return [row]
    elif has_money(lead):
        last = read_place(pieces[-1])
        if last and not has_amount(last.rest):
            raise InputError("prize_before_place")
    return [item for piece in pieces for item in _split_typed(piece.strip(_BETWEEN))]


def _split_typed(piece: str) -> list[str]:
    """In `1-2: 40 / 20`, the prize with no place takes the next one. A grid looks the same, but repeats a place."""
    return [item.strip() for item in piece.split("/")] if re.fullmatch("[0-9-]+:[0-9., %/]+", piece) else [piece]


def _without_titles(read: list[_Piece]) -> list[_Piece]:
    """Drop what precedes first place, such as `2014 Main Event`, unless it may be further rungs of the ladder."""
    tops = (
        at
        for at, (_, _, placed) in enumerate(read)
        if placed and placed.first == 1 and (has_amount(placed.rest) or not _WORD.search(placed.rest))
    )
    top = next(tops, None)
    if top is None:
        return read
    places = {placed.last for _, _, placed in read[top:] if placed}
    if any(placed and placed.first == max(places) + 1 and has_amount(placed.rest) for _, _, placed in read[:top]):
        return read
    above = [(line, piece, placed) for line, piece, placed in read[:top] if placed and not _is_title(piece, placed)]
    return [*above, *read[top:]]


def _is_title(piece: str, placed: Placed) -> bool:
    return bool(_WORD.search(placed.rest)) and (is_caption(piece) or not has_amount(placed.rest))


def _entries(
    sheet: Sheet[Any], read: list[_Piece], used: set[SheetLine], *, marked: bool
) -> tuple[list[SheetLine], list[Placed]]:
    """Each place with all the text that belongs to it, and the line that it starts on."""
    lines: list[SheetLine] = []
    entries: list[Placed] = []
    is_open = False  # the last place had no prize on its own line
    wordy = 0
    for line, piece, placed in read:
        after = entries[-1].last + 1 if entries else 1
        if placed and (placed.marked or not ((marked or is_open) and is_number(piece))):
            is_priced = bool(_DIGIT.search(placed.rest))
            if placed.marked or placed.first == after or (is_priced and not is_caption(piece)):
                entries.append(placed)
                lines.append(line)
                is_open = not has_amount(placed.rest)
                continue
        if is_open and (is_number(piece) or (not _DIGIT.search(entries[-1].rest) and has_money(piece))):
            entries[-1] = entries[-1]._replace(rest=f"{entries[-1].rest[:LONGEST_ROW]}\t{piece}")
            used.add(line)
        elif line.wanted or (is_number(piece) and (not entries or entries[-1].rest.startswith(":"))):
            entries.append(Placed(after, after, marked=False, rest=f": {piece}"))
            lines.append(line)
        elif is_open and not _DIGIT.search(entries[-1].rest):
            continue  # a name or a country between the place and its prize
        else:
            wordy += 1
            if wordy > _MOST_WORDY or (entries and not _is_footnote(piece)):
                sheet.ask(line, "unclear_row")
    used.update(lines)
    return lines, entries


def _is_footnote(row: str) -> bool:
    """Below first place, money may be one more prize, as in `Everyone else at the final table wins $50`."""
    return is_caption(row) and (not has_money(row) or bool(_NO_PRIZE.search(row, 0, LONGEST_ROW)))


def numbers_are_placed(rows: list[str]) -> bool:
    """Whether `1 500` over `2 300` are places and prizes. As whole numbers they would be prizes that rise."""
    found = [re.fullmatch(r"([0-9]{1,3})[ ,]((?:[1-9]|0[.,])[0-9., ]*)[^0-9]*", row) for row in rows[:100]]
    pairs = [(int(row[1]), row[2].strip()) for row in found if row and is_number(row[2])]
    if len(pairs) < max(2, len(found)) or any(above[0] >= below[0] for above, below in pairwise(pairs)):
        return False
    if any(read_number(above[1]) < read_number(below[1]) for above, below in pairwise(pairs)):
        return False
    if len(rows) == 2 and all(len(prize) == 3 for _, prize in pairs):
        raise InputError("ambiguous_list", text=" ".join(rows))
    return True


def has_marked_place(rows: list[str]) -> bool:
    """Whether a row such as `1st prize: $500`, which could pass for a caption, gives a place."""
    placed = (read_place(in_figures(row[:LONGEST_ROW])) for row in rows if not is_number(row))
    return any(place and place.marked and (has_amount(place.rest) or not _WORD.search(place.rest)) for place in placed)
