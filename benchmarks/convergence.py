"""The push/fold solver on seeded random tables: its own error, and how long it takes."""

import time
from collections.abc import Iterator

import numpy as np

from benchmarks.figures import Figure
from pokercalc.engine import InputError, Spot, solve
from pokercalc.engine.pushfold import check_spot

TABLES = 270  # thirty for each number of seats


def measure() -> Iterator[Figure]:
    errors, times = np.array([_error_and_time(random_table(seed)) for seed in range(TABLES)]).T
    beside = f"seed {errors.argmax()}; median {np.median(errors):.3f} mbb"
    yield Figure(f"Worst own error of {TABLES} random tables", errors.max(), "mbb", 1, beside)
    yield Figure("Their median time", float(np.median(times)), "ms")
    beside = f"seed {times.argmax()}; 19 in 20 take at most {np.quantile(times, 0.95):.0f} ms"
    yield Figure("Their worst time", times.max(), "ms", None, beside)


def random_table(seed: int) -> Spot:
    """2 to 10 seats of 0.1 to 50 big blinds, with flat, steep or satellite prizes, and sometimes with bounties."""
    random, seats = np.random.default_rng(seed), 2 + seed % 9
    while True:
        deepest = random.choice([8, 15, 25, 50])
        tiny = random.random(seats) < 0.15
        stacks = np.where(tiny, random.uniform(0.1, 2, seats), random.uniform(2, deepest, seats))
        places = np.arange(random.integers(max(1, seats // 2), seats + 1))
        payouts = 100 * (0.9**places, 0.55**places, np.ones(min(len(places), seats - 1)))[random.integers(3)]
        ante, big_blind_ante = ((0, 0), (12, 0), (0, 100))[random.integers(3)]
        bounties = random.uniform(5, 60, seats).round().tolist() if random.random() < 0.3 else []
        spot = Spot(
            stacks=tuple((100 * stacks).round().tolist()),
            small_blind=50,
            big_blind=100,
            ante=ante,
            big_blind_ante=big_blind_ante,
            payouts=tuple(payouts.round(2).tolist()),
            bounties=tuple(bounties),
        )
        try:
            check_spot(spot)
        except InputError:  # too many tiny stacks
            continue
        return spot


def _error_and_time(spot: Spot) -> tuple[float, float]:
    started = time.perf_counter()
    error = solve(spot).error_mbb
    return error, 1000 * (time.perf_counter() - started)
