"""Asking for a slow result, and waiting for it."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache

from .allowances import BusyError, computing_time
from .jobs import MOST_CRASHES, Call, Job, Outcome

Result = TypeVar("Result")

# A waiting request holds one of its web worker's threads. The rest are kept for quick pages.
_MOST_WAITING = 56
_MOST_WAITING_FOR_ONE_CLIENT = 40
_LOOK_SECONDS = 0.003
_PURSUE_SECONDS = 0.5


class StillWorking(Exception):
    def __init__(self, job: Job) -> None:
        super().__init__(job.key)
        self.job = job
        self.beside: list[Job] = []  # others that the same answer needs, which run meanwhile


@dataclass
class Asker:
    client: str
    admitted: bool = False  # once some of a page's work is done, refusing the rest would waste it
    waiting_cpu: float = 0  # seconds spent looking for outcomes, which is not charged


_asker: ContextVar[Asker | None] = ContextVar("asker", default=None)
_deadline: ContextVar[float] = ContextVar("deadline", default=inf)
_waiting: list[str] = []
_computing_here = threading.Lock()


@contextmanager
def on_behalf_of(asker: Asker) -> Iterator[None]:
    token = _asker.set(asker)
    try:
        yield
    finally:
        _asker.reset(token)


@contextmanager
def patience(seconds: float) -> Iterator[None]:
    """Once this much time has passed in the block, `computed` raises StillWorking rather than wait."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def computed(function: Callable[..., Result], *arguments: object) -> Result:
    """`function(*arguments)`, for a module-level function whose arguments can be pickled and told apart by repr.

    A function with a `progress` parameter is given a callback for the fraction done. Raises the function's InputError,
    or BusyError.
    """
    asker = _asker.get() or Asker("", admitted=True)
    call = Call(function, arguments, asker.client)
    job = Job.of(call)
    outcome: Outcome | None = cache.get(job.entry("solve"))
    if outcome is None:
        if not (asker.admitted or job.has("wanted")):
            computing_time().spend(asker.client, 0)
            asker.admitted = True
        with _place_to_wait(asker.client):
            since = time.thread_time()
            try:
                outcome = _from_the_queue(job, call)
            finally:
                asker.waiting_cpu += time.thread_time() - since
            outcome = outcome or _in_this_thread(job, call)
    if outcome.error:
        raise outcome.error
    result: Result = outcome.result
    return result


def started(function: Callable[..., object], *arguments: object, client: str) -> bool:
    """Keeps a call going on the queue without waiting for it. False where it has ended, or nothing can run it."""
    job = Job.of(call := Call(function, arguments, client))
    cache.add(job.entry("call"), call)
    return job.pursue(client)


def is_computed(function: Callable[..., object], *arguments: object) -> bool:
    return Job.of(Call(function, arguments, "")).has("solve")


def all_computed(function: Callable[..., Result], calls: Sequence[tuple[object, ...]]) -> list[Result]:
    """As `computed` for each tuple of arguments, keeping as many jobs going as there are workers."""
    client, results = (_asker.get() or Asker("")).client, []
    for at, arguments in enumerate(calls):
        waiting = (each for each in calls[at + 1 :] if not is_computed(function, *each))
        next_up = [] if is_computed(function, *arguments) else list(islice(waiting, settings.WORKERS - 1))
        beside = [Job.of(Call(function, each, client)) for each in next_up if started(function, *each, client=client)]
        try:
            results.append(computed(function, *arguments))
        except StillWorking as waited:
            waited.beside = beside
            raise
    return results


@contextmanager
def _place_to_wait(client: str) -> Iterator[None]:
    _waiting.append(client)
    try:
        if _waiting.count(client) > _MOST_WAITING_FOR_ONE_CLIENT:
            raise BusyError(429, 1)
        if len(_waiting) > _MOST_WAITING:
            raise BusyError(503, 1)
        yield
    finally:
        _waiting.remove(client)


def _from_the_queue(job: Job, call: Call) -> Outcome | None:
    cache.add(job.entry("call"), call)
    while job.pursue(call.client):
        until = min(time.monotonic() + _PURSUE_SECONDS, _deadline.get())
        while time.monotonic() < until:
            time.sleep(_LOOK_SECONDS * len(_waiting))  # so that a crowd looks no more often than one reader
            if outcome := cache.get(job.entry("solve")):
                return Outcome(*outcome)
        if time.monotonic() >= _deadline.get():
            raise StillWorking(job)
    if cache.get(job.entry("crashes"), 0) > MOST_CRASHES:
        raise BusyError(503, 60)  # what keeps killing workers must not be tried in this process
    found: Outcome | None = cache.get(job.entry("solve"))
    return found


def _in_this_thread(job: Job, call: Call) -> Outcome:
    """One at a time, which bounds the memory and lets the readers of one link share a solve."""
    with _computing_here:
        outcome: Outcome | None = cache.get(job.entry("solve"))
        if outcome is None:
            outcome = call.run(lambda _fraction: None)
            cache.set(job.entry("solve"), outcome)
        return outcome
