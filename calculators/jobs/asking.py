"""Asking for a slow result, and waiting for it."""

import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from django.db import connection
from django.utils import timezone

from .allowances import GRADING_TIME, RECENT_GRADING, solving_time
from .calls import Call, JobOutcome, release
from .models import Job, in_seconds
from .queues import FIRST_PRIORITY, Queue, task
from .refusals import OUTAGES, BusyError, naming_outages

Result = TypeVar("Result")

SHORT_SECONDS = 1  # a job that is estimated to take longer is a long one
_WANTED_SECONDS = 30
_DELIVERY_SECONDS = 24 * 3600
# Readers ask at least every two seconds, so this is long enough for any other to show that it still waits.
_WITHDRAWN_SECONDS = 3
_NO_WORKER_SECONDS = 20  # a consumer that is alive leaves no job unheard of for this long
_JOBS_AHEAD = 32
# A waiting request holds one of its web worker's threads. The rest are kept for quick pages.
_MOST_WAITING = 56
_MOST_WAITING_FOR_ONE_CLIENT = 40
_LOOK_SECONDS = 0.004


class StillWorking(Exception):
    def __init__(self, job: Job, progress: float | None = None) -> None:
        """`progress` is that of the whole answer, where it takes more than this job."""
        super().__init__(job.key)
        self.job = job
        self.progress = job.progress if progress is None else progress


@dataclass
class Asker:
    client: str
    admitted: bool = False  # once some of a page's work is done, refusing the rest would waste it
    waiting_cpu: float = 0  # seconds spent looking for outcomes, which is not charged


_asker: ContextVar[Asker | None] = ContextVar("asker", default=None)
_deadline: ContextVar[float] = ContextVar("deadline", default=inf)
_waiting: list[str] = []


def current_client() -> str:
    return (_asker.get() or Asker("")).client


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


def computed(function: Callable[..., Result], *arguments: object, seconds: float = 0) -> Result:
    """`function(*arguments)`, as a Call takes them. `seconds` is an estimate. Raises its InputError, or BusyError.

    A function with a `progress` parameter is given a callback for the fraction done, which is also what stops it.
    """
    call = Call(function, arguments)
    with naming_outages():
        outcome = Job.objects.outcome(call.key) or _wait(call, Queue.LONG if seconds > SHORT_SECONDS else Queue.SHORT)
    result: Result = outcome.value()
    return result


def is_computed(function: Callable[..., object], *arguments: object) -> bool:
    with naming_outages():
        return Job.objects.ended().filter(key=Call(function, arguments).key).exists()


def all_computed(function: Callable[..., Result], calls: Sequence[tuple[object, ...]]) -> list[Result]:
    """As `computed` for each tuple of arguments, in the background, with only so many jobs queued at a time."""
    client = current_client()
    by_key = {call.key: call for call in (Call(function, arguments) for arguments in calls)}
    with naming_outages():
        ended = set(Job.objects.ended().filter(key__in=by_key).values_list("key", flat=True))
        to_come = [call for key, call in by_key.items() if key not in ended]
        if to_come:
            GRADING_TIME.check(client)
        for at, call in enumerate(to_come):
            # The first turn queues a whole batch, and each later one the job that then comes within reach.
            first_not_queued = at + _JOBS_AHEAD - 1 if at else 0
            for later in to_come[first_not_queued : at + _JOBS_AHEAD]:
                ensure_queued(later, Queue.BACKGROUND, client)
            try:
                _wait(call, Queue.BACKGROUND)
            except StillWorking as working:
                raise StillWorking(working.job, (len(ended) + at) / len(by_key)) from None
    return [computed(function, *arguments) for arguments in calls]


def keep_wanted(key: str) -> Job | None:
    """The job, unless there is nothing to wait for. Raises BusyError where no worker would ever take it."""
    unfinished = Job.objects.unfinished().filter(key=key)
    job = unfinished.defer("call", "outcome").first()
    if job and job.expires < in_seconds(_WANTED_SECONDS - 1):
        unfinished.update(expires=in_seconds(_WANTED_SECONDS))
    if job and job.heard < in_seconds(-_NO_WORKER_SECONDS):
        raise BusyError(503, 5, "workers")
    return job


def withdraw(key: str) -> None:
    """The job stops unless another reader is waiting."""
    Job.objects.unfinished().filter(key=key).update(expires=in_seconds(_WITHDRAWN_SECONDS))


def ensure_queued(call: Call, queue: Queue, client: str) -> Job:
    """Never inside a transaction, since a worker could then get the key before the row."""
    key = call.key
    job = keep_wanted(key)
    if job:
        return job
    row = Job.objects.filter(key=key)
    row.filter(expires__lte=timezone.now()).delete()
    expires = in_seconds(_DELIVERY_SECONDS if call.deliver else _WANTED_SECONDS)
    fields = {"release": release(), "queue": queue, "client": client, "expires": expires, "call": pickle.dumps(call)}
    job, is_new = row.defer("call", "outcome").get_or_create(key=key, defaults=fields)
    if is_new:
        try:
            enqueue(job)
        except OUTAGES:
            row.delete()  # the next to ask is then told the cause too
            raise
    return job


def enqueue(job: Job) -> None:
    """Those who have had least in this minute go first."""
    allowance = RECENT_GRADING if job.queue == Queue.BACKGROUND else solving_time()
    # Each of the client's jobs counts as a second at once, or a burst would all go at the front.
    queued = Job.objects.unfinished().filter(client=job.client, queue=job.queue).count()
    seconds = allowance.used(job.client) // 1000 + queued
    task(Queue(job.queue))(job.key, priority=max(FIRST_PRIORITY - seconds, 0))


def _wait(call: Call, queue: Queue) -> JobOutcome:
    asker = _asker.get() or Asker("", admitted=True)
    key = call.key
    if not (asker.admitted or queue == Queue.BACKGROUND or keep_wanted(key)):
        solving_time().check(asker.client)
        asker.admitted = True
    with _place_to_wait(asker):
        while True:
            job = ensure_queued(call, queue, asker.client)
            outcome = _look_for(key, until=min(time.monotonic() + 1, _deadline.get()))
            if outcome:
                return outcome
            if time.monotonic() >= _deadline.get():
                raise StillWorking(keep_wanted(key) or job)


def _look_for(key: str, until: float) -> JobOutcome | None:
    while True:
        outcome = Job.objects.outcome(key)
        if outcome or time.monotonic() >= until:
            return outcome
        if connection.vendor == "postgresql":
            connection.close()  # the pool has fewer connections than there are threads
        time.sleep(_LOOK_SECONDS * len(_waiting))  # a crowd then looks no more often than one reader


@contextmanager
def _place_to_wait(asker: Asker) -> Iterator[None]:
    since = time.thread_time()
    _waiting.append(asker.client)
    try:
        if _waiting.count(asker.client) > _MOST_WAITING_FOR_ONE_CLIENT:
            raise BusyError(429, 1)
        if len(_waiting) > _MOST_WAITING:
            raise BusyError(503, 1)
        yield
    finally:
        _waiting.remove(asker.client)
        asker.waiting_cpu += time.thread_time() - since
