"""What is done for every request, before anything else."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def healthz(next_view: View) -> View:
    """A probe comes by address and over plain HTTP, so it is answered before the checks of host and HTTPS.

    It asks nothing of the database or of Redis, since the calculators serve without them.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return next_view(request)
        return HttpResponse("ok\n", content_type="text/plain", headers={"Cache-Control": "no-store"})

    return middleware
