"""What is done for every request, before anything else."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def healthz(next_view: View) -> View:
    """A probe comes by address and over plain HTTP, so it is answered before the checks of host and HTTPS.

    It asks nothing of the database or of Redis, since the calculators serve without them.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return next_view(request)
        return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})

    return middleware


def content_security_policy(next_view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = next_view(request)
        if not (settings.DEBUG and response.status_code in (404, 500)):  # Django's debug pages have inline styles
            response["Content-Security-Policy"] = _POLICY
        return response

    return middleware
