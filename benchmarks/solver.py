"""The push/fold solver, called as a library."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from benchmarks.figures import Figure, milliseconds
from benchmarks.spots import BUBBLE, FINAL_TABLE, HEADS_UP, LARGE_FIELD, MONEY_BUBBLE
from pokercalc.engine import solve


def measure() -> Iterator[Figure]:
    for name, spot, target in (
        ("final-table-9", FINAL_TABLE, 100),
        ("Four seats", BUBBLE, 40),
        ("Heads-up", HEADS_UP, 10),
    ):
        yield Figure(
            name, milliseconds(partial(solve, spot)), "ms", target, f"own error {solve(spot).error_mbb:.3f} mbb"
        )
    for name, spot in (
        ("money-bubble-200", MONEY_BUBBLE),
        ("Nine seats in a generated field of 5,000, 750 paid", LARGE_FIELD),
    ):
        in_field, alone = (milliseconds(partial(solve, table)) for table in (spot, replace(spot, other_stacks=())))
        beside = f"{in_field:.0f} ms against {alone:.0f} ms; own error {solve(spot).error_mbb:.3f} mbb"
        yield Figure(f"{name}: time over the lone table", in_field - alone, "ms", 200, beside)
