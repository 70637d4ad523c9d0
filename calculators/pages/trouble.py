"""Refusals that any route can meet, as a page for people and as JSON for programs."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from pokercalc.engine.problems import InputError

_LARGEST_DISCARDED = 128 * 2**20


def refuse(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"errors": {"body": [f"{title}. {advice}"]}}, status=status)
    return render(request, "pages/refused.html", {"title": title, "advice": advice}, status=status)


def too_large(request: HttpRequest) -> HttpResponse:
    return refuse(request, 413, gettext("That is too large"), gettext("The limit for a file or a paste is 5 MB."))


class Refusals(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Django would drop an upload that is too large for memory, and go on as if none had been sent."""
        length = request.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return None
        # A client that is still sending sees a broken connection in place of the reply, so let a likely mistake finish.
        while int(length) <= _LARGEST_DISCARDED and request.read(2**16):
            pass
        return too_large(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RequestDataTooBig) or (isinstance(error, InputError) and error.code == "file_too_large"):
            return too_large(request)
        return None
