"""A list of stacks, with or without names."""

from dataclasses import dataclass
from typing import Literal

from pokercalc.engine.problems import InputError

from .lists import split_list
from .numbers import Quantity, read_quantity


@dataclass(frozen=True)
class Player:
    name: str
    stack: Quantity


def read_stack(text: str, *, thousands: bool = False) -> Quantity:
    implied: Literal["", "k"] = "k" if thousands else ""
    stack = read_quantity(text, implied)
    if stack.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    return stack


def read_players(text: str, *, thousands: bool = False) -> list[Player]:
    return [Player("", read_stack(item, thousands=thousands)) for item in split_list(text, falling=False)]
