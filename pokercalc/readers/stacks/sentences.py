"""Names and stacks in rows of free text."""

import re

from pokercalc.engine import MAX_PLAYERS, InputError

from ..lists import (
    LONGEST_ROW,
    NAME_HEADING,
)
from ..numbers import is_number
from .entries import Entries
from .ranks import without_ranks

_STACK = (
    r"[$€£]?(?:[0-9]{1,3}(?:[ \u00a0\u202f][0-9]{3}){1,3}|[0-9]{1,15}(?:[.,'’][0-9]{1,9}){0,4})"
    r"(?: ?(?:k|m|mil|millions?|millones|bbs?))?"
)
_STACK_LAST = re.compile(rf"(?<![^\s:=(,–—-])(?<![0-9],)({_STACK})$", re.IGNORECASE)
_STACK_FIRST = re.compile(rf"({_STACK})(?: chips| fichas)?[\s:=,–—-]+(?=[^\s0-9])", re.IGNORECASE)
BIG_BLINDS = re.compile(
    r"[\s,/(–-]++[0-9][0-9.,]*+ ?(?:bbs?|big blinds?|blinds|ciegas(?: grandes)?)\)?$", re.IGNORECASE
)
_AFTER_STACK = re.compile(r"(?: (?:in chips|chips|fichas|puntos|jetons))?\)?(?: \([^0-9()]*\))?[.*]?$", re.IGNORECASE)
_ANOTHER_PLAYER = re.compile(r" [0-9][0-9.,]*+(?:[kKmM]?[,;/]|(?<=,)| [/|]) [^\W\d_]")
_SUBHEADING = re.compile("(?:table|mesa|day|d[ií]a|level|nivel) #?[0-9]{1,3}:?", re.IGNORECASE)


def in_words(rows: list[str]) -> Entries:
    """Rows such as `Seat 3: Ana Ruiz (Spain) – 1,250,000 (25 bb)`, or with the stack before the name."""
    if len(rows) > MAX_PLAYERS + 2:
        raise InputError("too_many_players", count=len(rows), limit=MAX_PLAYERS)
    if odd := next((row for row in rows if len(row) > LONGEST_ROW or _SUBHEADING.fullmatch(row)), None):
        raise InputError("unclear_row", text=odd)
    rows = without_ranks(rows)
    last = [stack_last(row) for row in rows]
    if all(_STACK_FIRST.match(row) or is_number(row) for row in rows) and not all(map(is_number, rows)):
        if all(last):
            raise InputError("two_numbers", text=rows[0])
        found = [_STACK_FIRST.match(row) for row in rows]
        return [(row[at.end() :], at[1]) if at else ("", row) for row, at in zip(rows, found, strict=True)]
    entries = []
    for row, entry in zip(rows, last, strict=True):
        if not entry:
            raise InputError("no_stack", text=row) if row[:1].isalpha() else InputError("not_a_number", text=row)
        entries.append(entry)
    _check_where_names_end(entries)
    return [(name.rstrip(" \t:=(,–—-"), stack) for name, stack in entries]


def stack_last(row: str) -> tuple[str, str] | None:
    """What precedes the stack that ends a row, and that stack. Only the end is searched, to bound the work."""
    if not row[-1:].isdigit():
        blinds = BIG_BLINDS.search(row, max(0, len(row) - 30))
        if blinds and (entry := stack_last(row[: blinds.start()])) and len(entry[1]) > 2:
            return entry
        if after := _AFTER_STACK.search(row, max(0, len(row) - 50)):
            row = row[: after.start()]
    found = _STACK_LAST.search(row, max(0, len(row) - 30))
    return (row[: found.start()], found[1]) if found else None


def _check_where_names_end(entries: Entries) -> None:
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
    (name, stack), others = entries[0], [stack for _, stack in entries[1:]]
    if name and re.fullmatch("20[1-3][0-9]", stack) and others and all(len(other) > 4 for other in others):
        raise InputError("unclear_row", text=name + stack)  # as likely a title with its year
