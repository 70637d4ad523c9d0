"""Players from a list, less any row of totals."""

import math
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean
from typing import Literal

from pokercalc.engine import MAX_PLAYERS, InputError

from ..lists import (
    check_total,
    lines_of,
    rows_of,
)
from ..numbers import Quantity, read_quantity
from .captions import MEAN, SUM
from .layouts import entries_of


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
    rows = rows_of(lines_of(text))
    entries = entries_of(rows) if rows else []
    if len(entries) > MAX_PLAYERS + 2:  # a total and an average may follow
        raise InputError("too_many_players", count=len(entries), limit=MAX_PLAYERS)
    return _without_totals([Player(name, read_stack(stack, thousands=thousands)) for name, stack in entries])


def _without_totals(players: list[Player]) -> list[Player]:
    """A last row named like a total or an average is a player only if its figure can't be one."""
    footers = sum(
        1 for _ in takewhile(lambda last: SUM.fullmatch(last.name) or MEAN.fullmatch(last.name), players[::-1])
    )
    kept = players[: len(players) - footers]
    if len(stacks := [player.stack.value for player in kept]) < 2:
        return players
    for footer in players[len(kept) :]:
        if SUM.fullmatch(footer.name) and footer.stack.value > max(stacks):
            check_total(stacks, footer.stack.value)
        elif not (MEAN.fullmatch(footer.name) and math.isclose(footer.stack.value, fmean(stacks), rel_tol=0.01)):
            kept.append(footer)
    return kept
