"""Bounds slow work, for each client and overall, so that the quick pages stay quick.

A worker does one slow job at a time, and a few more may wait for it. So the number of workers is the overall cap, and
one that is killed holds nothing that the others need.
"""

import gc
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pokercalc import solver_process
from pokercalc.solver_process import Arguments, Result

from .allowances import Allowance, BusyError, client_address

_MOST_WAITING = 3
# An instant refusal would let clients that retry at once take the processor from the quick pages.
_WAIT_FOR_A_PLACE_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 3
_LONGEST_WAIT_ONCE_STARTED = 20
# Reading a body takes time in proportion to its size: up to a tenth of a second for this much.
_HEAVY_BODY_BYTES = 200_000

_working = threading.Lock()
_places = threading.Semaphore(1 + _MOST_WAITING)


@dataclass
class _Job:
    client: str
    started: bool = False  # once some of a page's work is done, refusing the rest would waste it
    working: bool = False


_job: ContextVar[_Job | None] = ContextVar("job", default=None)


@contextmanager
def _turn(*, started: bool) -> Iterator[None]:
    has_place = _places.acquire(timeout=0 if started else _WAIT_FOR_A_PLACE_SECONDS)
    try:
        wait = _LONGEST_WAIT_ONCE_STARTED if started else _LONGEST_WAIT_SECONDS
        if not (has_place or started) or not _working.acquire(timeout=wait):
            raise BusyError(503, 1)
        try:
            yield
        finally:
            _working.release()
    finally:
        if has_place:
            _places.release()


@contextmanager
def heavy_work() -> Iterator[None]:
    """Raises BusyError where the client has used up its time, or too much work is waiting."""
    job = _job.get()
    if job is None or job.working:
        yield
        return
    allowance = Allowance("work", limit=1000 * settings.WORK_SECONDS, seconds=60)
    if not job.started:
        allowance.spend(job.client, 0)
    with _turn(started=job.started):
        job.started = job.working = True
        before = time.monotonic()
        try:
            yield
        finally:
            job.working = False
            allowance.charge(job.client, round(1000 * (time.monotonic() - before)))


def computed(function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """A slow call into the engine."""
    with heavy_work():
        return solver_process.run(function, *args, **kwargs)


def bound_work(next_view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        token = _job.set(_Job(client_address(request)))
        try:
            return next_view(request)
        finally:
            _job.reset(token)

    return middleware


@contextmanager
def reading(request: HttpRequest) -> Iterator[None]:
    """Counts the reading of a large body as heavy work, once all of it has arrived."""
    if len(request.body) < _HEAVY_BODY_BYTES:
        yield
    else:
        with heavy_work():
            gc.collect()  # a form and its fields refer to each other, so earlier large bodies would pile up
            yield
