"""What the views of every app share: the reply to a post, and the headers of a page that only a link leads to."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import patch_cache_control


def see_other(url: str) -> HttpResponse:
    """The browser then gets that address, so that a reload doesn't post again."""
    return HttpResponseRedirect(url, status=303)


def unlisted(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keeps a page out of search engines and shared caches."""

    @wraps(view)
    def with_headers(request: HttpRequest, **path: Any) -> HttpResponse:
        response = view(request, **path)
        response["X-Robots-Tag"] = "noindex"
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return with_headers
