"""The push/fold solver, called as a library."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pokerkit import calculate_icm

from benchmarks.figures import Figure, milliseconds
from benchmarks.spots import BUBBLE, FINAL_TABLE, HEADS_UP, LARGE_FIELD, MONEY_BUBBLE
from pokercalc.engine import solve


def measure() -> Iterator[Figure]:
    for name, spot, target in (
        ("final-table-9", FINAL_TABLE, 250),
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
    whole_solve = milliseconds(partial(solve, FINAL_TABLE))
    one_equity = milliseconds(partial(calculate_icm, FINAL_TABLE.payouts, FINAL_TABLE.stacks), runs=3)
    yield Figure(
        "final-table-9 over one ICM equity of that table by pokerkit",
        whole_solve / one_equity,
        "times",
        0.5,
        f"{whole_solve:.0f} ms against {one_equity:.0f} ms for calculate_icm, 9 players and 9 prizes",
    )
