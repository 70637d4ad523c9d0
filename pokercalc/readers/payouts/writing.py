"""Prizes as text that reads back unchanged."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..numbers import write_number

_LONGEST_LINE = 10


def write_payouts(prizes: tuple[float, ...], decimal_mark: str = ".", unit: str = "") -> str:
    """Text that `read_payouts` turns back into the same prizes: one line for a few, ranges of places for many."""
    is_lone_decimal = len(prizes) == 1 and prizes[0] % 1 and decimal_mark == ","  # 65,35 would read as two prizes
    if len(prizes) <= _LONGEST_LINE and not is_lone_decimal:
        return " / ".join(write_number(prize, decimal_mark) + unit for prize in prizes)
    return "\n".join(
        f"{first if first == last else f'{first}-{last}'}: {write_number(prize, decimal_mark)}{unit}"
        for first, last, prize in runs_of(prizes)
    )


def runs_of(prizes: Iterable[float]) -> Iterator[tuple[int, int, float]]:
    """The first place, the last place and the prize of each run of equal prizes."""
    last = 0
    for prize, run in groupby(prizes):
        first = last + 1
        last = last + len(list(run))
        yield first, last, prize
