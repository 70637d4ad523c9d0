"""Names and stacks in rows of free text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pokercalc.engine import MAX_PLAYERS, InputError

from ..lists import Sheet, SheetLine
from ..lists.rows import LONGEST_ROW
from ..lists.vocabulary import NAME_HEADING
from ..numbers import is_number
from .outsiders import StackEntry

RANK = re.compile(
    r"(?:seat|asiento|siège|platz|posto) [0-9]{1,2}\b[\s:.–—-]*|#[0-9]{1,5}\s+"
    r"|[0-9]{1,5}(?:st|nd|rd|th|\.?[º°]|[.)])[\s:–—-]+",
    re.IGNORECASE,
)
AFTER_NAME = " \t:=(,–—-"
_BARE_RANK = re.compile(r"([0-9]{1,5})[\s:,–—-]+")
_STACK = (
    r"[$€£]?(?:[0-9]{1,3}(?:[ \u00a0\u202f][0-9]{3}){1,3}|[0-9]{1,15}(?:[.,'’][0-9]{1,9}){0,4})"
    r"(?: ?(?:k|m|mil|millions?|millones|bbs?|€))?"
)
_STACK_LAST = re.compile(rf"(?<![^\s:=(,–—-])(?<![0-9],)({_STACK})$", re.IGNORECASE)
_STACK_FIRST = re.compile(rf"({_STACK})(?: chips| fichas)?[\s:=,–—-]+(?=[^\s0-9])", re.IGNORECASE)
BIG_BLINDS = re.compile(
    r"[\s,/(–-]++[0-9][0-9.,]*+ ?(?:bbs?|big blinds?|blinds|ciegas(?: grandes)?)\)?$", re.IGNORECASE
)
_AFTER_STACK = re.compile(
    r"(?: (?:in chips|chips|fichas|puntos|jetons))?\)?(?: \([^0-9()]*\)|,? (?:is )?sitting out| ausente)?[.*]?$",
    re.IGNORECASE,
)
_ANOTHER_PLAYER = re.compile(r" [0-9][0-9.,]*+(?:[kKmM]?[,;/]|(?<=,)| [/|]) [^\W\d_]")


def in_words(sheet: Sheet[Any], texts: list[tuple[SheetLine, str]]) -> list[StackEntry]:
    """Rows such as `Seat 3: Ana Ruiz (Spain) – 1,250,000 (25 bb)`, or with the stack before the name."""
    if len(texts) > MAX_PLAYERS + 2:
        raise InputError("too_many_players", count=len(texts), limit=MAX_PLAYERS)
    odd = next((row for _, row in texts if len(row) > LONGEST_ROW), None)
    if odd:
        raise InputError("unclear_row", text=odd)
    lines = [line for line, _ in texts]
    rows = _without_ranks([row for _, row in texts])
    last = [stack_last(row) for row in rows]
    if all(_STACK_FIRST.match(row) or is_number(row) for row in rows) and not all(map(is_number, rows)):
        if all(last):
            raise InputError("two_numbers", text=rows[0])
        found = zip(lines, rows, map(_STACK_FIRST.match, rows), strict=True)
        return [
            StackEntry(line, row[at.end() :], at[1]) if at else StackEntry(line, "", row) for line, row, at in found
        ]
    entries = []
    for line, row, entry in zip(lines, rows, last, strict=True):
        if not entry and re.search(r"(?<![\w])[0-9]++(?!st|nd|rd|th|\.?º)", row):
            raise InputError("unclear_row" if row[:1].isalpha() else "not_a_number", text=row)
        entries.append(StackEntry(line, *(entry or (row, ""))))
    _check_where_names_end([(entry.name, entry.stack) for entry in entries if entry.stack])
    return [entry._replace(name=entry.name.rstrip(AFTER_NAME)) for entry in entries]


def are_ranks(cells: Sequence[str], players: int) -> bool:
    ranks = [int(cell.rstrip(".")) for cell in cells if re.fullmatch(r"[0-9]{1,5}\.?", cell)]
    if len(ranks) < len(cells) or not ranks:
        return False
    steps = [below - above for above, below in pairwise(ranks)]
    return max(ranks) <= max(10, players) or 2 * steps.count(1) > len(steps)


def _without_ranks(rows: list[str]) -> list[str]:
    """A bare number is a rank only where every player has one, since `50 Cent` is a name."""
    ranks = [RANK.match(row) for row in rows]
    if not any(ranks):
        ranks = [None if is_number(row) else _BARE_RANK.match(row) for row in rows]
        found = [rank[1] for rank in ranks if rank]
        # A title above the players or a total below them has no rank.
        if len(found) < min(2, len(rows)) or not all(ranks[1:-1]) or not are_ranks(found, len(rows)):
            return rows
    return [row[rank.end() :] if rank else row for row, rank in zip(rows, ranks, strict=True)]


def stack_last(row: str) -> tuple[str, str] | None:
    """What precedes the stack that ends a row, and that stack. Only the end is searched, to bound the work."""
    if not row[-1:].isdigit():
        blinds = BIG_BLINDS.search(row, max(0, len(row) - 30))
        entry = stack_last(row[: blinds.start()]) if blinds else None
        if entry and len(entry[1]) > 2:
            return entry
        after = _AFTER_STACK.search(row, max(0, len(row) - 50))
        if after:
            row = row[: after.start()]
    found = _STACK_LAST.search(row, max(0, len(row) - 30))
    return (row[: found.start()], found[1]) if found else None


def _check_where_names_end(entries: list[tuple[str, str]]) -> None:
    """With only a space between them, `Ana 5000 25` has two stacks, and `Player 1 500` one of 500 or of 1,500."""
    grouped = any(re.search(" 0[0-9]{2}", stack) for _, stack in entries)
    spaces_group = grouped and not any(re.search("[0-9]{4}|[.,][0-9]{3}", stack) for _, stack in entries)
    tails = [name.rstrip(" (,-–/").rpartition(" ")[2].strip("()") for name, _ in entries]
    all_end_in_numbers = all(len(tail) > 2 and is_number(tail) for tail in tails)
    for (name, stack), tail in zip(entries, tails, strict=True):
        if _ANOTHER_PLAYER.search(name):
            raise InputError("two_numbers", text=name + stack)
        if not name or name.rstrip().endswith((":", "=")):
            continue
        is_split = " " in stack and re.search("[0-9] [0-9]", stack) and name.rstrip()[-1:] not in "(,–—-"
        if is_split and (not spaces_group or re.fullmatch(NAME_HEADING, name.strip().lower())):
            raise InputError("two_numbers", text=name + stack)
        if tail[:1].isdigit() and is_number(tail) and (all_end_in_numbers or len(tail) >= max(3, len(stack))):
            raise InputError("two_numbers", text=name + stack)
