"""A list of prizes."""

from dataclasses import dataclass
from typing import Literal

from pokercalc.engine.limits import MAX_PLACES
from pokercalc.engine.problems import InputError

from .lists import split_list
from .numbers import read_quantity


@dataclass(frozen=True)
class Payouts:
    prizes: tuple[float, ...]  # first place first
    unit: Literal["percent", "amount"]


def read_payouts(text: str, *, of_pool: bool = False) -> Payouts:
    """Prizes from first place down. `of_pool` says that they are percentages even with no sign."""
    items = split_list(text, falling=True)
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
