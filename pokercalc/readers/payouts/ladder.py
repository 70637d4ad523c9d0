"""From prizes with their places to one prize for each place, in one unit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from pokercalc.engine import MAX_PLACES, InputError, Notice

from ..numbers import CURRENCY, read_quantity

_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)


@dataclass(frozen=True)
class Payouts:
    prizes: tuple[float, ...]  # first place first
    unit: Literal["percent", "amount"]
    notices: tuple[Notice, ...] = field(default=(), compare=False)  # what was left out or assumed
    # Only a HoldemResources structure has these.
    knockout: Literal["plain", "progressive"] | None = field(default=None, compare=False)
    cash_share: float | None = field(default=None, compare=False)  # of a bounty, from 0 to 1
    total_chips: float | None = field(default=None, compare=False)


class Rung(NamedTuple):
    """Each place from `first` to `last` wins the prize."""

    first: int
    last: int
    prize: str


def climb(rungs: Sequence[Rung], *, of_pool: bool = False, line: str = "") -> Payouts:
    """The rungs may come in any order, but must cover each place once."""
    items: list[str] = []
    ordered = sorted(rungs, key=lambda rung: rung.first)
    for first, last, prize in ordered:
        if first > len(items) + 1:
            raise InputError("place_missing", place=len(items) + 1)
        if first == 1 and items:
            raise InputError("several_structures")
        if first <= len(items) or last < first:
            raise InputError("place_repeated", place=min(first, last))
        if last > MAX_PLACES:
            raise InputError("too_many_places", limit=MAX_PLACES)
        items += [prize] * (last - first + 1)
    payouts = payouts_of(items, of_pool=of_pool, line=line)
    # Out of order and rising too, a row is likelier a title such as "10th Anniversary $50,000" than a place.
    if ordered not in (rungs, rungs[::-1]):
        for place, (above, below) in enumerate(pairwise(payouts.prizes), 2):
            if below > above:
                raise InputError("place_repeated", place=place)
    return payouts


def payouts_of(items: Sequence[str], *, of_pool: bool, line: str = "") -> Payouts:
    """`line` is the text that the items were split from, since splitting drops their currency."""
    if not items:
        raise InputError("no_prizes")
    if len(items) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    prizes = {item: read_quantity(item) for item in dict.fromkeys(items)}
    units = {prize.unit for prize in prizes.values()}
    spelling = line or " ".join(prizes)
    if "bb" in units:
        raise InputError("unit_not_taken", unit="bb")
    if sum(sign in spelling for sign in "$€£") > 1:
        raise InputError("mixed_currencies")
    if "%" in units or of_pool:
        percents = {item: (prize if prize.unit else read_quantity(item, "%")).value for item, prize in prizes.items()}
        if (units == {"%"} or max(percents.values()) <= 100) and not _CURRENCY.search(spelling):
            return Payouts(tuple(percents[item] for item in items), "percent")
        if "%" in units:
            raise InputError("mixed_prizes")
    return Payouts(tuple(prizes[item].value for item in items), "amount")
