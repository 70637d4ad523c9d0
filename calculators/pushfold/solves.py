"""Solves, kept in the cache so that any worker can walk a tree without solving it again."""

import hashlib
from dataclasses import replace
from functools import cache as remembered
from pathlib import Path

from django.core.cache import cache

from pokercalc import engine
from pokercalc.engine import Solution, Spot
from pokercalc.engine.pushfold import check_spot


@remembered
def _engine_version() -> str:
    """A digest of the engine's code and tables, so that no change to them can serve an old result."""
    digest = hashlib.sha256()
    for path in sorted(Path(engine.__file__).parent.rglob("*")):
        if path.suffix in (".py", ".npz", ".npy"):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def in_chips(spot: Spot) -> Spot:
    """The same hand under chip EV."""
    return replace(spot, model="chips", payouts=(), prize_pool=None, other_stacks=())


def solved(spot: Spot) -> Solution:
    check_spot(spot)
    spot = in_chips(spot) if spot.model == "chips" else spot
    key = "solve:" + hashlib.sha256(f"{_engine_version()}{spot!r}".encode()).hexdigest()
    solution: Solution | None = cache.get(key)
    if solution is None:
        solution = engine.solve(spot)
        cache.set(key, solution)
    return solution
