"""The addresses of the API, under /api/v1/."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt

from . import views  # noqa: F401 (it adds the routes)
from .protocol import api, refusal


def _refusing_methods_in_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Ninja answers a wrong method in plain text, and has no handler for it."""

    @wraps(view)
    def wrapped(request: HttpRequest, **parts: Any) -> HttpResponse:
        response = view(request, **parts)
        if response.status_code == 405 and response["Allow"] == "POST":
            response = refusal(request, 405, {"method": [gettext("Send a POST request.")]})
            response["Allow"] = "POST"
        return response

    return wrapped


_urls = api.urls
for _route in _urls[0]:
    assert isinstance(_route, URLPattern)
    _route.callback = csrf_exempt(_refusing_methods_in_json(_route.callback))  # no route reads a cookie
urlpatterns = [path("", _urls)]
