"""Charges each request's CPU time to its address, and turns away the costly requests of one that has had its share."""

import gc
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from calculators.jobs.allowances import Allowance, client_of
from calculators.jobs.asking import Asker, on_behalf_of
from calculators.jobs.refusals import BusyError

from .errors import Refusals

# The work grows with the number of players, so with the size of a request. A form's field names come on top.
_COSTLY_BYTES = 4000
_FORM_BYTES = 16_000
_SLOW_MILLISECONDS = 100
# Once parsed, a body takes many times its size in memory.
_LARGE_BYTES = 200_000
_MOST_LARGE_WAITING = 3

_large_places = threading.Semaphore(1 + _MOST_LARGE_WAITING)
_large_turn = threading.Semaphore()


@contextmanager
def _within(seconds: float, semaphore: threading.Semaphore) -> Iterator[None]:
    if not semaphore.acquire(timeout=seconds):
        raise BusyError(503, 1)
    try:
        yield
    finally:
        semaphore.release()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    # An instant refusal would let clients that retry at once take the processor from the quick pages.
    with _within(0.5, _large_places), _within(3, _large_turn):
        gc.collect()  # a form and its fields refer to each other, so earlier large bodies would pile up
        yield


class _RequestTime(Allowance):
    """In milliseconds. Each web worker counts its own share in memory, so that a quick page needs no database."""

    def used(self, client: str) -> int:
        return int(cache.get(self.key(client), 0))

    def charge(self, client: str, cost: int) -> None:
        cache.set(self.key(client), self.used(client) + cost, self.seconds)


def request_time(name: str = "requests") -> Allowance:
    return _RequestTime(name, limit=1000 * settings.WORK_SECONDS / settings.WORKERS, seconds=60)


def _own_refusal(request: HttpRequest) -> Callable[[HttpRequest, BusyError], HttpResponse] | None:
    """A view's `refuse_post` answers in its place, with a page that keeps what was typed."""
    if request.method != "POST":
        return None
    try:
        return getattr(resolve(request.path_info).func, "refuse_post", None)
    except Resolver404:
        return None


def meter(next_view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse | None]:
    def middleware(request: HttpRequest) -> HttpResponse | None:
        asker = Asker(client_of(request))
        started = time.thread_time()
        is_costly = False
        # A short request can be slow too, such as for a saved field. Those have a count of their own, so that
        # quick pages stay open to an address that has spent its time on large ones.
        everything = request_time()
        slow_pages = request_time("slow-pages")
        try:
            size = len(request.body) + len(request.META.get("QUERY_STRING", ""))
            field_names = _FORM_BYTES if request.content_type == "multipart/form-data" else 0
            is_costly = size > _COSTLY_BYTES + field_names
            allowance = everything if is_costly else slow_pages
            allowance.check(asker.client)
            turn = _one_at_a_time() if size > _LARGE_BYTES else nullcontext()
            with turn, on_behalf_of(asker):
                return next_view(request)
        except (BusyError, RequestDataTooBig) as error:
            if isinstance(error, BusyError) and size <= _LARGE_BYTES:
                refusal = _own_refusal(request)
                if refusal:
                    return refusal(request, error)
            return Refusals(next_view).process_exception(request, error)
        finally:
            used = round(1000 * (time.thread_time() - started - asker.waiting_cpu))
            everything.charge(asker.client, used)
            if not is_costly and used > _SLOW_MILLISECONDS and not asker.admitted:
                slow_pages.charge(asker.client, used)

    return middleware
