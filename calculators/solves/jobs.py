"""A job is a call of an engine function, known by a digest of its inputs. Its state is a few entries in the cache.

huey only carries a job's key to a worker, and loses it if that worker is killed. So every entry expires unless it is
renewed, and whoever still waits for a job that is neither queued nor running queues it again.
"""

import hashlib
import inspect
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache as remembered
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.core.cache import cache
from django.dispatch import Signal
from django.utils.module_loading import import_string
from huey import PriorityRedisHuey, SqliteHuey
from huey.api import TaskWrapper
from redis import ConnectionPool, RedisError

from pokercalc import engine
from pokercalc.engine import InputError

from .allowances import Allowance, computing_time

HEARTBEAT_TIMEOUT = 4
MOST_CRASHES = 3
_REQUEUE_SECONDS = 2
_STARTING_SECONDS = 10
_ABANDONED_SECONDS = 30
# Readers ask at least every two seconds, so this is long enough for any other to show that it still waits.
_WITHDRAWN_SECONDS = 3

# One consumer sends these: the first about once an hour, the second often enough to keep a job wanted.
housekeeping, reminder = Signal(), Signal()


@remembered
def engine_version() -> str:
    """A digest of the engine's code and tables, so that no change to them can serve an old result."""
    digest = hashlib.sha256()
    for path in sorted(Path(engine.__file__).parent.rglob("*")):
        if path.suffix in (".py", ".npz", ".npy"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@remembered
def task() -> TaskWrapper:
    """The one task, with its queue. That is named for the engine, so that no other release takes its jobs."""
    name = f"pokercalc_{engine_version()}"
    if settings.REDIS_URL:
        pool = ConnectionPool.from_url(settings.REDIS_URL, socket_connect_timeout=0.5, socket_timeout=2)
        huey = PriorityRedisHuey(name, results=False, connection_pool=pool)
    else:
        huey = SqliteHuey(name, results=False, filename=settings.DATA_DIR / "queue.sqlite3", fsync=False)
    return huey.task()(_run)


def _run(key: str) -> None:
    import_string("calculators.solves.consumer.run")(Job(key))  # by name, as only a consumer needs that module


class Outcome(NamedTuple):
    result: Any = None
    error: InputError | None = None


class Call(NamedTuple):
    function: Callable[..., Any]
    arguments: tuple[object, ...]
    client: str  # who asked first, and pays

    def run(self, progress: Callable[[float], None]) -> Outcome:
        keywords = {"progress": progress} if "progress" in inspect.signature(self.function).parameters else {}
        try:
            return Outcome(self.function(*self.arguments, **keywords))
        except InputError as error:
            return Outcome(error=error)


class Heartbeat(NamedTuple):
    fraction: float = 0
    seconds: float = 0


@dataclass(frozen=True)
class Job:
    """Its entries, each under `{name}:{key}`:

    call     the Call                           solve    the Outcome
    wanted   someone has asked for it lately    queued   its key went to huey a moment ago
    running  the worker's Heartbeat             long     it has proved to need a slot for long jobs
    crashes  starts that came to no end         failed   a worker could not deliver an outcome
    """

    key: str

    @classmethod
    def of(cls, call: Call) -> Self:
        question = f"{engine_version()} {call.function.__module__}.{call.function.__qualname__} {call.arguments!r}"
        return cls(hashlib.sha256(question.encode()).hexdigest())

    def entry(self, name: str) -> str:
        return f"{name}:{self.key}"

    def has(self, name: str) -> bool:
        return cache.has_key(self.entry(name))

    @property
    def heartbeat(self) -> Heartbeat | None:
        heartbeat: Heartbeat | None = cache.get(self.entry("running"))
        return heartbeat

    @property
    def progress(self) -> float:
        return (self.heartbeat or Heartbeat()).fraction

    @property
    def seconds_left(self) -> int | None:
        fraction, seconds = self.heartbeat or Heartbeat()
        return ceil(seconds * (1 - fraction) / fraction) if 0.02 < fraction < 1 else None

    def pursue(self, client: str) -> bool:
        """Keeps the job going. False once there is nothing to wait for: it has ended, or the queue can't run it."""
        cache.set(self.entry("wanted"), True, _ABANDONED_SECONDS)
        if self.has("running"):
            return True
        if self.has("solve") or self.has("failed") or not self.has("call") or not _has_consumer():
            return False
        if not cache.add(self.entry("queued"), True, _REQUEUE_SECONDS):
            return self.has("queued")
        # Those who have had least go first. A job counts as a second at once, or a burst would all go at the front.
        used = Allowance("queued", 0, 60).charge(client, 1000) + computing_time().used(client)
        try:
            task()(self.key, priority=-used)
        except (sqlite3.Error, RedisError):
            cache.delete(self.entry("queued"))
            return False
        return True

    def withdraw(self) -> None:
        """The job stops unless another reader is waiting."""
        cache.touch(self.entry("wanted"), _WITHDRAWN_SECONDS)


def expect_consumer() -> None:
    """The site answers before its consumer is up, and a long job that came then would hold a request to its end."""
    cache.set(f"coming:{engine_version()}", True, _STARTING_SECONDS)


def _has_consumer() -> bool:
    return cache.has_key(consumer_entry()) or cache.has_key(f"coming:{engine_version()}")


def consumer_entry() -> str:
    """In the cache for as long as any consumer is alive."""
    return f"consumer:{engine_version()}"
