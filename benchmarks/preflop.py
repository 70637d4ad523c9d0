"""The solver with raises, called as a library. Each table is solved once, in a process of its own."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context

from benchmarks.figures import Figure, megabytes
from benchmarks.spots import FINAL_TABLE
from pokercalc.engine import PreflopSpot, solve_preflop

TARGET_MBB = 2

HEADS_UP = PreflopSpot(stacks=(2500, 2500), small_blind=50, big_blind=100, model="chips", flop="checked")
FOUR_SEATS = replace(HEADS_UP, stacks=(2600, 1500, 4200, 2200), big_blind_ante=100, model="icm", payouts=(50, 30, 20))
NINE_SEATS = PreflopSpot(
    stacks=tuple(2 * stack for stack in FINAL_TABLE.stacks),
    small_blind=500,
    big_blind=1000,
    big_blind_ante=1000,
    payouts=FINAL_TABLE.payouts,
    flop="checked",
)
SIX_SEATS = replace(NINE_SEATS, stacks=NINE_SEATS.stacks[3:], payouts=NINE_SEATS.payouts[:6])


def measure() -> Iterator[Figure]:
    for name, spot, target in (
        ("Heads-up, 25 big blinds", HEADS_UP, 0.2),
        ("Four seats", FOUR_SEATS, 1),
        ("Six seats", SIX_SEATS, 3),
        ("Nine seats", NINE_SEATS, 10),
    ):
        with ProcessPoolExecutor(1, get_context("spawn")) as child:
            seconds, error, decisions, memory = child.submit(_solve, spot).result()
        yield Figure(name, seconds, "s", target, f"{decisions} decisions")
        yield Figure(f"{name}: own error", error, "mbb", TARGET_MBB)
        yield Figure(f"{name}: peak memory", memory, "MB", 500)


def _solve(spot: PreflopSpot) -> tuple[float, float, int, float]:
    solve_preflop(FOUR_SEATS, max_iterations=0)  # loads whatever is loaded once
    started = time.perf_counter()
    solution = solve_preflop(spot, target_mbb=TARGET_MBB)
    return time.perf_counter() - started, solution.error_mbb, len(solution.decisions), megabytes(os.getpid())
