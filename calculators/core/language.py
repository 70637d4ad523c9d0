"""`?lang=es` on any page chooses that language for this browser, and goes on to the same page."""

from collections.abc import Callable
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

View = Callable[[HttpRequest], HttpResponse]


def with_language(url: str, language: str) -> str:
    return f"{url}{'&' if '?' in url else '?'}{urlencode({'lang': language[:8]})}"


def remember_language(response: HttpResponse, language: str) -> HttpResponse:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.LANGUAGE_COOKIE_SECURE,
        samesite="Lax",
    )
    return response


def switch_language(next_view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or request.GET.get("lang") not in dict(settings.LANGUAGES):
            return next_view(request)
        query = request.GET.copy()
        language = query.pop("lang")[-1]
        path = escape_leading_slashes(escape_uri_path(request.path))
        address = f"{path}?{query.urlencode(safe=',:')}" if query else path
        return remember_language(HttpResponseRedirect(address), language)

    return middleware
