"""A list of prizes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from pokercalc.engine.limits import MAX_PLACES
from pokercalc.engine.problems import InputError

from .lists import rows_of, split_list
from .numbers import read_number, read_quantity, write_number

_PLACED = re.compile(r"(?<![0-9.,])([0-9][0-9.,]{0,6})(?: ?[-–] ?([0-9][0-9.,]{0,6}))? ?:")
_LONGEST_LINE = 10


@dataclass(frozen=True)
class Payouts:
    prizes: tuple[float, ...]  # first place first
    unit: Literal["percent", "amount"]


def read_payouts(text: str, *, of_pool: bool = False) -> Payouts:
    """Prizes from first place down. `of_pool` says that they are percentages even with no sign."""
    items = _placed_items(text) if _PLACED.search(text) else split_list(text, falling=True)
    if not items:
        raise InputError("no_prizes")
    if len(items) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    prizes = [read_quantity(item) for item in items]
    if any(prize.unit == "bb" for prize in prizes):
        raise InputError("unit_not_taken", unit="bb")
    signed = any(prize.unit == "%" for prize in prizes)
    if signed or of_pool:
        percents = tuple(read_quantity(item, "%").value for item in items)
        if max(percents) <= 100:
            return Payouts(percents, "percent")
        if signed:
            raise InputError("mixed_prizes")
    return Payouts(tuple(prize.value for prize in prizes), "amount")


def _placed_items(text: str) -> list[str]:
    """Read `10-18: 1,200`. A prize with no place takes the next one."""
    items: list[str] = []
    for part in filter(str.strip, re.split("[\n;/]|, ", "\n".join(rows_of(text)))):
        if not (placed := _PLACED.match(part := part.strip())):
            items.append(part)
            continue
        first, last = (int(read_number(place or placed[1])) for place in placed.groups())
        if first > len(items) + 1:
            raise InputError("place_missing", place=len(items) + 1)
        if first <= len(items) or last < first:
            raise InputError("place_repeated", place=min(first, last))
        if last > MAX_PLACES:
            raise InputError("too_many_places", limit=MAX_PLACES)
        items += [part[placed.end() :]] * (last - first + 1)
    return items


def write_payouts(prizes: tuple[float, ...], decimal_mark: str = ".") -> str:
    """Text that `read_payouts` turns back into the same prizes: one line for a few, ranges of places for many."""
    if len(prizes) <= _LONGEST_LINE:
        return " / ".join(write_number(prize, decimal_mark) for prize in prizes)
    return "\n".join(
        f"{first if first == last else f'{first}-{last}'}: {write_number(prize, decimal_mark)}"
        for first, last, prize in runs_of(prizes)
    )


def runs_of(prizes: Iterable[float]) -> Iterator[tuple[int, int, float]]:
    """The first place, the last place and the prize of each run of equal prizes."""
    last = 0
    for prize, run in groupby(prizes):
        first, last = last + 1, last + len(list(run))
        yield first, last, prize
