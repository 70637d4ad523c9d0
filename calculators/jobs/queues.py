"""huey's queues. They carry only the keys of jobs, so whatever happens to a queue, no job is lost."""

from enum import StrEnum
from functools import cache

from django.conf import settings
from huey import FileHuey, PriorityRedisHuey
from huey.api import TaskWrapper
from redis import ConnectionPool

from .calls import release

FIRST_PRIORITY = 0xFFFF  # the highest that a queue of files takes


class Queue(StrEnum):
    """Each has processes of its own, so no job waits behind one of a later queue."""

    SHORT = "short"
    LONG = "long"
    BACKGROUND = "background"  # the hands of reviews


def _carry(key: str) -> str:
    """A task only hands its key to the consumer, which runs the job."""
    return key


@cache
def task(queue: Queue) -> TaskWrapper:
    """The queue is named for the release, so that no other takes its jobs."""
    name = f"pokercalc_{queue}_{release()}"
    if settings.REDIS_URL:
        pool = ConnectionPool.from_url(settings.REDIS_URL, socket_connect_timeout=0.5, socket_timeout=2)
        huey = PriorityRedisHuey(name, results=False, connection_pool=pool)
    else:
        # Each key is a file of its own, so a damaged one is dropped and harms no other.
        huey = FileHuey(name, results=False, path=str(settings.DATA_DIR / "queues" / name))
    return huey.task()(_carry)
