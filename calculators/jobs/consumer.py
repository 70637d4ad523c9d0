"""The processes that run jobs: as many for each queue as there are web workers, and one for the chores."""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.process import BaseProcess

from django.conf import settings
from django.db import connection

from .chores import CHORES, Chore
from .queues import Queue, task
from .refusals import OUTAGES, BusyError
from .running import run

_POLL_SECONDS = 0.02
_PAUSE_SECONDS = 0.25
_COMPLAINT_SECONDS = 60

logger = logging.getLogger("django.jobs")
_next_complaint = 0.0
_chores_due: dict[Chore, float] = {}


@contextmanager
def _carrying_on() -> Iterator[None]:
    """Nothing that one job, key or chore runs into may end the process."""
    global _next_complaint
    try:
        yield
    except OUTAGES as outage:
        if time.monotonic() > _next_complaint:
            _next_complaint = time.monotonic() + _COMPLAINT_SECONDS
            logger.error("%s.", BusyError.of(outage).title)
        connection.close()
        time.sleep(_PAUSE_SECONDS)
    except Exception:
        logger.exception("A job or a chore could not be run.")


def _take_a_job(queue: Queue) -> None:
    with _carrying_on():
        huey = task(queue).huey
        taken = huey.dequeue()
        if taken:
            run(taken.execute())
        elif not huey.storage.blocking:
            time.sleep(_POLL_SECONDS)


def _do_chores() -> None:
    for chore, seconds in CHORES.items():
        if time.monotonic() >= _chores_due.get(chore, 0):
            with _carrying_on():
                chore()
                _chores_due[chore] = time.monotonic() + seconds
    time.sleep(_PAUSE_SECONDS)


def _repeat(step: Callable[[], None], parent: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # its job is queued again, so it may stop anywhere
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    while os.getppid() == parent:
        step()


def consume(site: int | None) -> None:
    """Replaces any process that dies. `site` is the process that started this one, where the two end together."""
    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, lambda *_: sys.exit())  # exiting also ends the processes below
    steps = [_do_chores, *(partial(_take_a_job, queue) for queue in Queue for _ in range(settings.WORKERS))]
    processes: dict[int, BaseProcess] = {}
    forking = multiprocessing.get_context("fork")  # forked processes share the loaded solver
    while site is None or os.getppid() == site:
        for place, step in enumerate(steps):
            if place not in processes or not processes[place].is_alive():
                processes[place] = forking.Process(target=_repeat, args=(step, os.getpid()), daemon=True)
                processes[place].start()
        time.sleep(_PAUSE_SECONDS)
