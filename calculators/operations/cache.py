"""The caches: one on the local disk, and one in Redis that carries on in the local one while Redis is away."""

import logging
import time
from typing import Any

from diskcache import DjangoCache
from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_RETRY_SECONDS = 5


class LocalCache(DjangoCache):  # type: ignore[misc]
    def close(self, **_kwargs: Any) -> None:
        """Django closes a cache after each request, and opening this one again costs more than a quick page."""


class RedisOrLocalCache(RedisCache):
    _away_until = 0.0  # for the whole process, so that a dead server costs one timeout and not one for each call

    def _either(self, method: str, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= RedisOrLocalCache._away_until:
            try:
                return getattr(super(), method)(*args, **kwargs)
            except RedisError:
                logging.getLogger("django.cache").error("Redis does not answer. Using the local cache.")
                RedisOrLocalCache._away_until = time.monotonic() + _RETRY_SECONDS
        return getattr(caches["local"], method)(*args, **kwargs)

    def get(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("get", *args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("set", *args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("add", *args, **kwargs)

    def incr(self, *args: Any, **kwargs: Any) -> Any:
        return self._either("incr", *args, **kwargs)
