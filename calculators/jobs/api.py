"""The API's protocol for long work: 202 and a Location, which in the end gives the route's own answer."""

import secrets
from collections.abc import Callable
from functools import wraps
from io import BytesIO
from typing import Any

from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import resolve, reverse
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from .allowances import STORED_BYTES, client_of
from .asking import StillWorking, keep_wanted, patience, withdraw
from .models import Ticket, in_seconds

PATIENCE_SECONDS = 3.0
_TICKET_SECONDS = 3600
_TICKET = "pokercalc.ticket"
_KEPT = ("REQUEST_METHOD", "PATH_INFO", "QUERY_STRING", "CONTENT_TYPE")


def long_work(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Lets a view answer 202. For a ninja operation: `@decorate_view(long_work)`."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        body = request.body
        try:
            with patience(PATIENCE_SECONDS):
                return view(request, *args, **kwargs)
        except StillWorking as waiting:
            return _still_working(_ticket(request, body, waiting), waiting.progress)

    return wrapper


def _ticket(request: HttpRequest, body: bytes, waiting: StillWorking) -> str:
    awaited = {"job": waiting.job.key, "progress": waiting.progress, "expires": in_seconds(_TICKET_SECONDS)}
    key = request.META.get(_TICKET)
    if key:
        Ticket.objects.filter(key=key).update(**awaited)
        return str(key)
    STORED_BYTES.spend(client_of(request), len(body))
    environ = {name: request.META.get(name, "") for name in _KEPT}
    asked = {"environ": environ, "body": body, "language": translation.get_language()}
    return Ticket.objects.create(key=secrets.token_hex(32), **asked, **awaited).key


def _still_working(ticket: str, progress: float) -> HttpResponse:
    headers = {"Location": reverse("jobs:accepted", args=[ticket]), "Retry-After": "1"}
    return JsonResponse({"progress": round(progress, 3)}, status=202, headers=headers)


@csrf_exempt
@never_cache
@require_http_methods(["GET", "DELETE"])
def accepted(request: HttpRequest, ticket: str) -> HttpResponse:
    kept = get_object_or_404(Ticket.objects.defer("body"), key=ticket)
    if request.method == "DELETE":
        withdraw(kept.job)
        kept.delete()
        return HttpResponse(status=204)
    job = keep_wanted(kept.job)
    if job:
        return _still_working(ticket, max(kept.progress, job.progress))
    body = {"wsgi.input": BytesIO(kept.body), "CONTENT_LENGTH": str(len(kept.body))}
    again = WSGIRequest({**request.META, **kept.environ, **body, _TICKET: ticket})
    route = again.resolver_match = resolve(again.path_info)
    with translation.override(kept.language):
        response: HttpResponse = route.func(again, *route.args, **route.kwargs)
    return response
