"""The push/fold solver, called as a library."""

from collections.abc import Iterator
from functools import partial

from pokercalc.engine import solve

from .figures import Figure, milliseconds
from .spots import BUBBLE, FINAL_TABLE, HEADS_UP


def measure() -> Iterator[Figure]:
    for name, spot, target in (
        ("final-table-9", FINAL_TABLE, 250),
        ("Four seats", BUBBLE, 40),
        ("Heads-up", HEADS_UP, 10),
    ):
        yield Figure(
            name, milliseconds(partial(solve, spot)), "ms", target, f"own error {solve(spot).error_mbb:.3f} mbb"
        )
