"""Several numbers on one line."""

import re
from itertools import pairwise

from pokercalc.engine import MAX_PLACES, InputError

from ..numbers import CURRENCY, MAX_NUMBER_LENGTH, SUFFIX, is_number
from .rows import FIGURE, MOST_ROWS
from .tables import cells_of

_LONGEST_LINE = 25 * MAX_PLACES

# Marks that never stand inside a number. A currency sign or a unit ends or starts one, so it separates too.
_SEPARATOR = re.compile(rf"[/;|+·](?<!e\+)|,(?![0-9])|(?<![0-9]),|(?<=[^ e])[-–]| [-–] |{CURRENCY}", re.IGNORECASE)
# A dash that follows a separator separates nothing: it is a minus sign.
_MINUS = re.compile(r"(?:^|[/;|+·,] ?)[$€£]?[-–][$€£]?\.?[0-9]")
_BETWEEN_ITEMS = re.compile(r"[/;|+·–-]|, ")
_AFTER_SUFFIX = re.compile(rf"(?<=[0-9]) ?({SUFFIX})(?![a-z])", re.IGNORECASE)
_GROUP = re.compile(r"[0-9]{3}([.,][0-9]{1,2})?")


def split_line(line: str, *, falling: bool) -> list[str]:
    """The text of each item. `falling` says that items don't rise, as with prizes: that settles `1,500`."""
    if len(line) > _LONGEST_LINE or len(FIGURE.findall(line)) > 2 * MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if "\t" in line or '"' in line:
        delimiter = next((mark for mark in "\t;" if mark in line), ",")
        return [cell for cell in cells_of([line], delimiter)[0] if cell]
    line = " ".join(line.split()).strip("[]()")
    if _MINUS.search(line):
        raise InputError("negative")
    pieces = [piece.strip() for piece in _SEPARATOR.split(_AFTER_SUFFIX.sub(r"\1;", line)) if piece.strip()]
    if len(pieces) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if len(pieces) > 1:
        # In `2k 900 600` a suffix ends one item, and the space that follows it separates the rest too.
        if not _BETWEEN_ITEMS.search(line) and len(re.findall(CURRENCY, line, re.IGNORECASE)) < len(pieces):
            return [item for piece in pieces for item in _split_piece(piece, falling)]
        _refuse_a_mixed_list(pieces, line)
        return [item for piece in pieces for item in ([piece] if is_number(piece) else _split_run(piece, falling))]
    if not line[-1:].isdigit() and line.count(",") == 1 and is_number(line):
        return [line]  # 12,50 €
    return _split_run(pieces[0], falling) if pieces else []


def _split_piece(piece: str, falling: bool) -> list[str]:
    return [piece] if re.fullmatch("[0-9]+,[0-9]+[^0-9.,]+", piece) else _split_run(piece, falling)


def _refuse_a_mixed_list(pieces: list[str], line: str) -> None:
    """In `500 300, 200` the space may be a forgotten comma or a thousands mark."""
    spaced = [piece for piece in pieces if re.fullmatch("[1-9][0-9]{2}( [1-9][0-9]{2})+", piece)]
    if spaced and any(re.fullmatch("[0-9]+|[0-9.,]+[kK]", piece) for piece in pieces):
        raise InputError("ambiguous_list", text=line)


def _split_run(run: str, falling: bool) -> list[str]:
    """Split text whose only separators are spaces or commas, both of which also stand inside numbers."""
    mark = " " if " " in run else ","
    pieces = run.split(mark)
    if len(pieces) > MOST_ROWS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if len(run) > MAX_NUMBER_LENGTH and not all(re.match("[0-9]", piece) for piece in pieces):
        raise InputError("not_a_number", text=run)
    if mark == "," and is_number(run):
        if re.fullmatch(r"[0-9.]+\.[0-9]{3},[0-9]{3}", run):
            raise InputError("ambiguous_list", text=run)
        if "." in run or pieces[0] == "0":
            return [run]
    if not all(re.match("[0-9]", piece) for piece in pieces):
        return pieces
    joins = [_continues(before, piece, falling) for before, piece in pairwise(pieces)]
    if not any(joins):
        return pieces
    if is_number(run) and (len(pieces) == 2 or all(joins) or (falling and len(pieces) == 3)):
        return [run]
    return _regroup(pieces, joins, mark, falling)


def _continues(before: str, piece: str, falling: bool) -> bool:
    """Whether `piece` looks like the tail of the number that `before` starts."""
    if re.match("0[0-9]", piece):
        return True
    if not (re.fullmatch("[0-9]{1,3}", before) and re.fullmatch("[0-9]{1,3}([.,][0-9]{1,2})?[^0-9.,]*", piece)):
        return False
    size = re.split("[^0-9]", piece)[0]
    if falling:
        return before[0] != "0" and int(size) > int(before)
    return len(before) < len(size) == 3


def _regroup(pieces: list[str], joins: list[bool], mark: str, falling: bool) -> list[str]:
    """Read `10 000 5 000 2 500`, where a piece that begins with 0 shows that the mark also groups thousands."""
    run = mark.join(pieces)
    if not any(re.match("0[0-9]", piece) for piece in pieces):
        grouped = [join and bool(_GROUP.fullmatch(piece)) for join, piece in zip(joins, pieces[1:], strict=True)]
        may_be_pairs = len(pieces) % 2 == 0 and all(grouped[::2])
        is_ambiguous = any(grouped) if falling else may_be_pairs
        if is_ambiguous:
            raise InputError("ambiguous_list", text=run)
        return pieces
    items = [[pieces[0]]]
    for piece, join in zip(pieces[1:], joins, strict=True):
        if join:
            items[-1].append(piece)
        else:
            items.append([piece])
    # A piece left alone could as well be the last three digits of the number before it.
    if any(len(item) == 1 and _GROUP.fullmatch(item[0]) for item in items[1:]):
        raise InputError("ambiguous_list", text=run)
    return [mark.join(item) for item in items]
