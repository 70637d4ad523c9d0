"""The solver with raises, called as a library. Each table is solved once, in a process of its own."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from math import inf
from multiprocessing import get_context

from benchmarks.figures import Figure, megabytes
from benchmarks.spots import FINAL_TABLE
from pokercalc.engine import PreflopSpot, solve_preflop

TARGET_MBB, MOST_MEGABYTES = {"checked": 2, "played": 3}, {"checked": 500, "played": 600}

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
        ("Heads-up, checked down", HEADS_UP, 0.2),
        ("Four seats, checked down", FOUR_SEATS, 1),
        ("Six seats, checked down", SIX_SEATS, 3),
        ("Nine seats, checked down", NINE_SEATS, 10),
        ("Heads-up, played", replace(HEADS_UP, flop="played"), 0.3),
        ("Six seats, played", replace(SIX_SEATS, flop="played"), 5),
        ("Nine seats, played", replace(NINE_SEATS, flop="played"), 15),
    ):
        with ProcessPoolExecutor(1, get_context("spawn")) as child:
            seconds, error, decisions, memory = child.submit(_solve, spot).result()
        beside = f"{decisions} decisions; own error {error:.2f} of {TARGET_MBB[spot.flop]} mbb"
        yield Figure(name, seconds if error <= TARGET_MBB[spot.flop] else inf, "s", target, beside)
        if len(spot.stacks) == len(NINE_SEATS.stacks):
            yield Figure(f"{name}: peak memory", memory, "MB", MOST_MEGABYTES[spot.flop])


def _solve(spot: PreflopSpot) -> tuple[float, float, int, float]:
    solve_preflop(replace(FOUR_SEATS, flop=spot.flop), max_iterations=0)  # loads whatever is loaded once
    started = time.perf_counter()
    solution = solve_preflop(spot, target_mbb=TARGET_MBB[spot.flop])
    return time.perf_counter() - started, solution.error_mbb, len(solution.decisions), megabytes(os.getpid())
