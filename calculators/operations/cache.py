"""The two cache backends, for which a failure is a miss: the calculators outlast a full disk or a dead Redis."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import Any

from diskcache import DjangoCache
from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.redis import RedisCache
from django.utils.functional import SimpleLazyObject
from redis import RedisError

_RETRY_SECONDS = 2


class _Outage:
    until = 0.0  # for the whole process, so that a dead server costs one timeout and not one for each call


def _forgiving(method: Callable[..., Any], miss: Callable[..., Any] = lambda *_, **__: False) -> Any:
    def call(self: BaseCache, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= _Outage.until:
            try:
                return method(self, *args, **kwargs)
            except (RedisError, sqlite3.Error, OSError) as error:
                _Outage.until = time.monotonic() + _RETRY_SECONDS
                logging.getLogger("django.cache").error("The cache can't be used: %s", error)
        return miss(*args, **kwargs)

    return call


def _default(key: str, default: Any = None, version: int | None = None) -> Any:
    return default


def _failures_are_misses(backend: Any) -> Any:
    backend.get = _forgiving(backend.get, _default)
    for name in ("set", "add", "touch", "incr", "delete", "has_key", "cull"):
        if hasattr(backend, name):
            setattr(backend, name, _forgiving(getattr(backend, name)))
    return backend


@_failures_are_misses
class DiskCache(DjangoCache):  # type: ignore[misc]
    def __init__(self, directory: str, params: dict[str, Any]) -> None:
        """Opening the cache writes to the disk, so that is left to its first use, where a failure is forgiven."""
        BaseCache.__init__(self, params)
        self._cache = SimpleLazyObject(lambda: DjangoCache(directory, params)._cache)

    def close(self, **_kwargs: Any) -> None:
        """Django closes a cache after each request, and opening this one again costs more than a quick page."""


@_failures_are_misses
class SharedCache(RedisCache):
    pass
