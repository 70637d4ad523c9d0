"""`?lang=es` on any page chooses that language for this browser, and goes on to the same page."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes

View = Callable[[HttpRequest], HttpResponse]


def switch_language(next_view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method != "GET" or request.GET.get("lang") not in dict(settings.LANGUAGES):
            return next_view(request)
        query = request.GET.copy()
        language = query.pop("lang")[-1]
        path = escape_leading_slashes(escape_uri_path(request.path))
        response = HttpResponseRedirect(f"{path}?{query.urlencode(safe=',:')}" if query else path)
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )
        return response

    return middleware
