"""Each web worker hands its long computations to a process of its own.

There a solve shares no interpreter lock with the quick pages, and runs at a lower priority than they do.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_pool: ProcessPoolExecutor | None = None


def start() -> None:
    global _pool
    _pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)
    _pool.submit(int)  # so that it is ready before the first request


def run(function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
    """For one thread at a time. Where no process was started, as under `runserver`, the caller does the work."""
    if _pool is None:
        return function(*args, **kwargs)
    try:
        return _pool.submit(function, *args, **kwargs).result()
    except BrokenProcessPool:
        start()
        return _pool.submit(function, *args, **kwargs).result()


def _settle_in() -> None:
    os.nice(5)
    # A stop that is sent to the whole group must let the solve in flight finish. This process ends with its worker.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    threading.Thread(target=_follow_the_worker, daemon=True).start()
    import_module("pokercalc.engine")


def _follow_the_worker() -> None:
    if worker := multiprocessing.parent_process():
        worker.join()
        os._exit(0)
