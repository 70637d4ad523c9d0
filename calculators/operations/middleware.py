"""What is done for every request, before anything else."""

import tempfile
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

_PROBE_BYTES = 2**18  # about what saving a scenario or a solve writes


def healthz(next_view: View) -> View:
    """A probe comes by address and over plain HTTP, so it is answered before the checks of host and HTTPS.

    It asks nothing of the database or of Redis, since the calculators serve without them. It does try the disk.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return next_view(request)
        status = 200
        text = "ok"
        try:
            with tempfile.TemporaryFile(dir=settings.DATA_DIR) as probe:
                probe.write(bytes(_PROBE_BYTES))
        except OSError as error:
            status = 503
            text = f"The data folder can't be written to: {error.strerror}"
        return HttpResponse(f"{text}\n", "text/plain", status, headers={"Cache-Control": "no-store"})

    return middleware
