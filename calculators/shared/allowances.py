"""How much of something one client may use in a period, counted in the cache that all workers share."""

import ipaddress
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac


class BusyError(Exception):
    """Work that is refused for now: with status 429 for one client's excess, or 503 for everyone's."""

    def __init__(self, status: int, retry_after: int) -> None:
        super().__init__(status)
        self.status, self.retry_after = status, retry_after


def client_address(request: HttpRequest) -> str:
    """Each trusted proxy appends one address to X-Forwarded-For. Whatever stands before those, the client wrote."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    chain = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    try:
        address = ipaddress.ip_address(chain[-1 - settings.TRUSTED_PROXIES].strip())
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

    def spend(self, client: str, cost: int = 1) -> None:
        """Raises BusyError once the client has gone past the limit."""
        period, elapsed = divmod(int(time.time()), self.seconds)
        key = f"{self.name}:{period}:{salted_hmac('client', client).hexdigest()}"
        cache.add(key, 0, self.seconds)
        try:
            spent = cache.incr(key, cost)
        except ValueError:  # the count was evicted in between
            spent = cost
        if spent > self.limit:
            raise BusyError(429, self.seconds - elapsed)
