"""The API's protocol for long work: 202 and a Location, which in the end gives the route's own answer."""

import secrets
from collections.abc import Callable
from functools import wraps
from io import BytesIO
from typing import Any, NamedTuple

from django.core.cache import cache
from django.core.handlers.wsgi import WSGIRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import resolve, reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from .allowances import BusyError, client_address
from .jobs import Job
from .work import StillWorking, patience

PATIENCE_SECONDS = 3.0
_TICKET = "pokercalc.ticket"
_KEPT = ("REQUEST_METHOD", "PATH_INFO", "QUERY_STRING", "CONTENT_TYPE")


class _Accepted(NamedTuple):
    """A request, kept so that it can be put to its route again when one of its jobs has ended."""

    jobs: list[Job]  # the first tells the progress
    environ: dict[str, str]
    body: bytes
    language: str | None


def long_work(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Lets a view answer 202. For a ninja operation: `@decorate_view(long_work)`."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        body = request.body
        try:
            with patience(PATIENCE_SECONDS):
                return view(request, *args, **kwargs)
        except StillWorking as waiting:
            ticket = request.META.get(_TICKET) or secrets.token_hex(32)
            environ = {name: request.META.get(name, "") for name in _KEPT}
            cache.set(
                f"accepted:{ticket}",
                _Accepted([waiting.job, *waiting.beside], environ, body, translation.get_language()),
            )
            return _still_working(ticket, waiting.job)

    return wrapper


def _still_working(ticket: str, job: Job) -> HttpResponse:
    headers = {"Location": reverse("solves:accepted", args=[ticket]), "Retry-After": "1"}
    return JsonResponse({"progress": round(job.progress, 3)}, status=202, headers=headers)


@csrf_exempt
@never_cache
@require_http_methods(["GET", "DELETE"])
def accepted(request: HttpRequest, ticket: str) -> HttpResponse:
    kept: _Accepted | None = cache.get(f"accepted:{ticket}")
    if kept is None:
        # A cache that is away for a moment misses too, and a 404 would make the client give up.
        cache.set("reachable", True)
        raise Http404 if cache.has_key("reachable") else BusyError(503, 2)
    if request.method == "DELETE":
        cache.delete(f"accepted:{ticket}")
        for job in kept.jobs:
            job.withdraw()
        return HttpResponse(status=204)
    if all(job.pursue(client_address(request)) for job in kept.jobs):
        return _still_working(ticket, kept.jobs[0])
    body = {"wsgi.input": BytesIO(kept.body), "CONTENT_LENGTH": str(len(kept.body))}
    again = WSGIRequest({**request.META, **kept.environ, **body, _TICKET: ticket})
    route = again.resolver_match = resolve(again.path_info)
    with translation.override(kept.language):
        response: HttpResponse = route.func(again, *route.args, **route.kwargs)
    return response
