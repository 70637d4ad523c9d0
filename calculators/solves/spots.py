"""Solves, kept in the cache so that any worker can walk a tree without solving it again."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache as remembered
from pathlib import Path
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache
from filelock import FileLock, Timeout

from pokercalc import engine
from pokercalc.engine import Solution, Spot, solve
from pokercalc.engine.pushfold import check_spot

from .allowances import BusyError
from .heavy_work import computed

Result = TypeVar("Result")

_LONGEST_SOLVE_SECONDS = 20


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


@contextmanager
def _one_at_a_time(key: str) -> Iterator[None]:
    """When a class opens one link, one request solves it and the rest wait for that, outside the queue for work.

    The system frees a file lock when its holder dies. Keys share 4,096 files, which bounds their number.
    """
    try:
        with FileLock(settings.DATA_DIR / "solving" / key[-3:], timeout=_LONGEST_SOLVE_SECONDS):
            yield
    except Timeout as error:
        raise BusyError(503, 1) from error


def cached_solve(function: Callable[..., Result], *arguments: object) -> Result:
    """`function(*arguments)`, for any slow function of the engine whose arguments are told apart by their repr."""
    question = f"{_engine_version()} {function.__qualname__} {arguments!r}"
    key = "solve:" + hashlib.sha256(question.encode()).hexdigest()
    result: Result | None = cache.get(key)
    if result is None:
        with _one_at_a_time(key):
            if (result := cache.get(key)) is None:
                result = computed(function, *arguments)
                cache.set(key, result)
    return result


def solved(spot: Spot) -> Solution:
    check_spot(spot)
    return cached_solve(solve, in_chips(spot) if spot.model == "chips" else spot)
