"""Solves, kept in the cache so that any worker can walk a tree without solving it again."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache as remembered
from pathlib import Path
from typing import TypeVar

from django.core.cache import cache

from pokercalc import engine
from pokercalc.engine import Solution, Spot, solve
from pokercalc.engine.pushfold import check_spot

Result = TypeVar("Result")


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
    return replace(
        spot,
        model="chips",
        payouts=(),
        prize_pool=None,
        other_stacks=(),
        bounties=(),
        other_bounties=0,
        bounty_cash_share=0,
    )


def cached_solve(function: Callable[..., Result], *arguments: object) -> Result:
    """`function(*arguments)`, for any slow function of the engine whose arguments are told apart by their repr."""
    question = f"{_engine_version()} {function.__qualname__} {arguments!r}"
    key = "solve:" + hashlib.sha256(question.encode()).hexdigest()
    result: Result | None = cache.get(key)
    if result is None:
        result = function(*arguments)
        cache.set(key, result)
    return result


def solved(spot: Spot) -> Solution:
    check_spot(spot)
    return cached_solve(solve, in_chips(spot) if spot.model == "chips" else spot)
