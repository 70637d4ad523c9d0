"""The processes that run jobs.

There are two for each slot for long jobs, so half are always left for short ones. Every job starts as a short one.
After a second it takes a slot and a lower priority or, if none is free, stops and waits for one.
"""

import fcntl
import logging
import os
import signal
import tempfile
import time
from contextlib import suppress
from functools import cache as remembered
from traceback import walk_stack
from types import FrameType
from typing import IO, Any

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, connections
from huey import consumer

from .allowances import computing_time, count
from .jobs import (
    HEARTBEAT_TIMEOUT,
    MOST_CRASHES,
    Call,
    Heartbeat,
    Job,
    Outcome,
    consumer_entry,
    housekeeping,
    reminder,
    task,
)

_SHORT_JOB_SECONDS = 1
_HEARTBEAT_SECONDS = 0.25
_SOON_SECONDS = 0.01
_STORES = ("calculators.operations.cache", "django.db.", "huey.storage")
_NICENESS = 8  # workers give way to the pages by this much
_LONG_NICENESS = 5  # and long jobs to short ones by this much more
_FAILURE_SECONDS = 60
_SIGNAL_SECONDS = {"housekeeping": (housekeeping, 3000), "reminder": (reminder, 3)}

logger = logging.getLogger("django.queue")


class _Stopped(BaseException):
    """Ends a job from outside, past any `except Exception` in it."""


@remembered
def _slots() -> IO[bytes]:
    """A slot is a lock on one byte of this file, which the system frees when the process that holds it ends."""
    return tempfile.TemporaryFile(dir=settings.DATA_DIR)


def _take_a_slot() -> bool:
    for slot in range(settings.WORKERS):
        with suppress(BlockingIOError, PermissionError):
            fcntl.lockf(_slots(), fcntl.LOCK_EX | fcntl.LOCK_NB, 1, slot)
            os.nice(_LONG_NICENESS)
            Worker.spent = True
            return True
    return False


def _is_storing(frame: FrameType | None) -> bool:
    """A job that is interrupted or stopped there may hold SQLite's write lock, and would never give it back."""
    return any(each.f_globals.get("__name__", "").startswith(_STORES) for each, _line in walk_stack(frame))


class _Run:
    """One attempt at a job. A timer's signal drives the heartbeat, so any function can be stopped."""

    def __init__(self, job: Job, call: Call) -> None:
        self.job, self.call = job, call
        self.fraction, self.has_slot, self.charged = 0.0, False, 0
        self.started, self.cpu_started = time.monotonic(), time.process_time()

    def outcome(self) -> Outcome:
        signal.signal(signal.SIGALRM, self._beat)
        try:
            if self.job.has("long"):
                self._become_long()
            signal.setitimer(signal.ITIMER_REAL, _HEARTBEAT_SECONDS)
            return self.call.run(self._report)
        finally:
            signal.signal(signal.SIGALRM, signal.SIG_IGN)
            self._charge()

    def _report(self, fraction: float) -> None:
        self.fraction = min(max(float(fraction), 0), 1)

    def _charge(self) -> None:
        used = round(1000 * (time.process_time() - self.cpu_started))
        computing_time().charge(self.call.client, used - self.charged)
        self.charged = used

    def _become_long(self) -> None:
        cache.set(self.job.entry("long"), True)
        self.has_slot = _take_a_slot()
        if not self.has_slot:
            raise _Stopped

    def _beat(self, _signal: int, frame: FrameType | None) -> None:
        if _is_storing(frame):
            signal.setitimer(signal.ITIMER_REAL, _SOON_SECONDS)
            return
        if not self.job.has("wanted"):
            raise _Stopped
        self._charge()
        if not self.has_slot and self.charged > 1000 * _SHORT_JOB_SECONDS:
            self._become_long()
        heartbeat = Heartbeat(self.fraction, time.monotonic() - self.started)
        cache.set(self.job.entry("running"), heartbeat, HEARTBEAT_TIMEOUT)
        signal.setitimer(signal.ITIMER_REAL, _HEARTBEAT_SECONDS)


def run(job: Job) -> None:
    """A key can be in the queue more than once, or outlast its readers. Only one worker gets to run it."""
    if not job.has("wanted") or not cache.add(job.entry("running"), Heartbeat(), HEARTBEAT_TIMEOUT):
        return
    try:
        if not (job.has("solve") or job.has("failed")) and (call := cache.get(job.entry("call"))):
            _deliver(job, call)
    finally:
        cache.delete(job.entry("running"))


def _deliver(job: Job, call: Call) -> None:
    if count(job.entry("crashes"), 1, 5 * _FAILURE_SECONDS) <= MOST_CRASHES:
        try:
            cache.set(job.entry("solve"), _Run(job, call).outcome())
        except _Stopped:
            return
        except Exception:
            logger.exception("A job failed.")
        finally:
            cache.delete(job.entry("crashes"))
    if job.has("solve"):
        cache.delete(job.entry("call"))
    else:
        cache.set(job.entry("failed"), True, _FAILURE_SECONDS)


class Worker(consumer.Worker):  # type: ignore[misc]
    spent = False  # a process can't take its priority back, so after a long job a new one replaces it

    def initialize(self) -> None:
        self.parent = os.getppid()
        os.nice(_NICENESS)

    def loop(self, now: Any = None) -> None:
        super().loop(now)
        if self.spent or os.getppid() != self.parent:
            raise consumer.WorkerRecycle


class Scheduler(consumer.Scheduler):  # type: ignore[misc]
    """No task is ever scheduled. Once a second this says that the consumer is alive, and clears out the cache."""

    def initialize(self) -> None:
        self.parent = os.getppid()

    def loop(self, now: Any = None) -> None:
        if os.getppid() != self.parent:
            raise consumer.WorkerRecycle
        cache.set(consumer_entry(), True, HEARTBEAT_TIMEOUT)
        if not settings.REDIS_URL:  # Redis does this itself
            cache.cull()  # type: ignore[attr-defined]
        for name, (due, seconds) in _SIGNAL_SECONDS.items():
            if cache.add(name, True, seconds):
                with suppress(DatabaseError):  # a worker may have no database, and must go on while one is away
                    due.send(None)
                connections.close_all()
        self.stop_flag.wait(1)


class Consumer(consumer.Consumer):  # type: ignore[misc]
    worker_class, scheduler_class = Worker, Scheduler

    def __init__(self, site: int | None) -> None:
        """`site` is the process that started this one, where the two are to end together."""
        self.site = site
        _slots()  # before the workers are forked, so that they share it
        delay = 1 if settings.REDIS_URL else 0.02  # Redis wakes a worker itself, so there this follows an error only
        super().__init__(
            task().huey,
            workers=2 * settings.WORKERS,
            worker_type="process",
            initial_delay=delay,
            max_delay=delay,
            backoff=1,
            health_check_interval=0.1,
            graceful_signal="TERM",
            shutdown_timeout=3,
        )

    def check_worker_health(self) -> None:
        if self.site and os.getppid() != self.site:
            self.stop()
        else:
            super().check_worker_health()
