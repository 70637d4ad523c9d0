"""How much of something one client may use in a period, counted in the cache that all workers share."""

import hashlib
import ipaddress
import re
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

# Some proxies write 192.0.2.1:4711 or [2001:db8::1]:4711.
_WITH_PORT = re.compile(r"^(?:([\d.]+)|\[(.+)\])(?::\d+)?$")


class BusyError(Exception):
    """Work that is refused for now: with status 429 for one client's excess, or 503 for everyone's."""

    def __init__(self, status: int, retry_after: int) -> None:
        super().__init__(status)
        self.status, self.retry_after = status, retry_after

    def mark(self, response: HttpResponse) -> HttpResponse:
        response.status_code, response["Retry-After"] = self.status, str(self.retry_after)
        return response


def client_address(request: HttpRequest) -> str:
    """Each trusted proxy appends one address to X-Forwarded-For. Whatever stands before those, the client wrote."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    chain = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    try:
        address = ipaddress.ip_address(_WITH_PORT.sub(r"\1\2", chain[-1 - settings.TRUSTED_PROXIES].strip()))
    except (IndexError, ValueError):
        return peer
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One subscriber holds a whole /64.
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False).network_address)


@dataclass(frozen=True)
class Allowance:
    name: str
    limit: int
    seconds: int

    def _key(self, client: str) -> str:
        # No secret goes into the key, so that instances share their counts whatever their settings.
        return f"{self.name}:{int(time.time()) // self.seconds}:{hashlib.sha256(client.encode()).hexdigest()[:16]}"

    def used(self, client: str) -> int:
        return int(cache.get(self._key(client), 0))

    def charge(self, client: str, cost: int) -> int:
        """What the client has used in this period, this cost included."""
        return count(self._key(client), cost, self.seconds)

    def spend(self, client: str, cost: int) -> None:
        """Raises BusyError once the client has gone past the limit."""
        if (self.charge(client, cost) if cost else self.used(client)) > self.limit:
            raise BusyError(429, self.seconds - int(time.time()) % self.seconds)


def count(key: str, amount: int, seconds: int) -> int:
    """Adds to a count that lasts for so many seconds, and gives the total."""
    cache.add(key, 0, seconds)
    try:
        return cache.incr(key, amount) or amount
    except ValueError:  # the count was evicted in between
        return amount


def computing_time(name: str = "work") -> Allowance:
    """In milliseconds of CPU time."""
    return Allowance(name, limit=1000 * settings.WORK_SECONDS, seconds=60)
