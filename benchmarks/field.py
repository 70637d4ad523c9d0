"""ICM for large fields, called as a library."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import numpy as np

from benchmarks.figures import Figure, megabytes, milliseconds
from pokercalc.engine import icm
from pokercalc.engine.arrays import Floats
from pokercalc.engine.icm.equities import ending_equities
from pokercalc.engine.limits import MAX_AMOUNT, MAX_PLAYERS, MAX_SEATS, MIN_AMOUNT

WIDEST = np.geomspace(MIN_AMOUNT, MAX_AMOUNT, MAX_PLAYERS)


def measure() -> Iterator[Figure]:
    small = _time(_stacks(1_000), 150)
    yield Figure("1,000 players, 150 paid", small, "ms", 12)
    large = _time(_stacks(10_000), 1_500)
    yield Figure("10,000 players, 1,500 paid", large, "ms", 100, f"ten times the size, {large / small:.1f}x the time")
    yield Figure("20,000 players, all paid", _time(_stacks(MAX_PLAYERS), MAX_PLAYERS), "ms", 500)
    yield Figure("The same, stacks from 1e-6 to 1e12", _time(WIDEST, MAX_PLAYERS), "ms")
    for players, paid in ((5_000, 750), (200, 199)):
        prizes = np.pad(_payouts(paid), (0, players - paid))
        work = partial(ending_equities, _stacks(1_200 * 9).reshape(-1, 9), _stacks(players - 9), prizes)
        yield Figure(f"1,200 endings of 9 seats, {players:,} players, {paid} paid", milliseconds(work), "ms", 150)
    for name, seats, target in (("20,000 all paid", MAX_PLAYERS, 300), ("10 seats in that field", MAX_SEATS, 200)):
        # A new process, so that the peak is this calculation's.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            yield Figure(f"Peak memory, {name}", process.submit(_peak_memory, seats).result(), "MB", target)
    error = max(map(_error, (_stacks(1_000), _stacks(10_000), _stacks(MAX_PLAYERS), WIDEST)))
    yield Figure("Worst relative error", error, "of the equity", 1e-9, "closed forms, every player of four fields")


def _stacks(players: int) -> Floats:
    return np.random.default_rng(players).lognormal(11, 0.8, players).round()


def _payouts(paid: int) -> Floats:
    return 1e6 / np.arange(1, paid + 1)


def _time(stacks: Floats, paid: int) -> float:
    return milliseconds(partial(icm, stacks.tolist(), _payouts(paid).tolist()))


def _peak_memory(seats: int) -> float:
    stacks = _stacks(MAX_PLAYERS)
    icm(stacks[:seats], _payouts(MAX_PLAYERS), other_stacks=stacks[seats:])
    return megabytes(os.getpid())


def _error(stacks: Floats) -> float:
    """Prizes one apart pay 1 plus the chance of outlasting each rival, and a lone prize pays the share of the chips."""
    outlasts = np.array([(stack / (stack + stacks)).sum() + 0.5 for stack in stacks])  # the sum holds 0.5 for oneself
    cases = ((np.arange(len(stacks), 0.0, -1), outlasts), (np.ones(1), stacks / stacks.sum()))
    return max(float(abs(icm(stacks, payouts).equity / exact - 1).max()) for payouts, exact in cases)
