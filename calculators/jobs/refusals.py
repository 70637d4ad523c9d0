"""Why work is refused for now, in words that name the cause."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, Self

from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from redis import RedisError

# A DataError is not among these, since it is about one value and trying again can't help.
DATABASE_AWAY = (OperationalError, InterfaceError)
OUTAGES = (*DATABASE_AWAY, RedisError, OSError)

_CAUSES = {
    "busy": _("The site is busy"),
    "database": _("The database is away"),
    "disk": _("The server’s disk is full, or can’t be written to"),
    "system": _("The server’s operating system refused a request"),
    "queue": _("The queue of solves is away"),
    "workers": _("No worker is taking solves"),
    "crashes": _("This solve keeps stopping the process that runs it"),
}
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO, errno.EACCES)
_SQLITE_DISK_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")
_POSTGRES_DISK_FULL = "53100"


class BusyError(Exception):
    """With status 429 for one client's excess, or 503 for what holds everyone up."""

    def __init__(self, status: Literal[429, 503], retry_after: int, cause: str = "busy") -> None:
        super().__init__(status, retry_after, cause)
        self.status = status
        self.retry_after = retry_after
        self.cause = cause

    @classmethod
    def of(cls, outage: Exception) -> Self:
        """For one of OUTAGES."""
        if isinstance(outage, RedisError):
            return cls(503, 5, "queue")
        if isinstance(outage, OSError):
            return cls(503, 5, "disk" if outage.errno in _DISK_ERRORS else "system")
        is_full = getattr(outage.__cause__, "sqlstate", "") == _POSTGRES_DISK_FULL
        cannot_write = getattr(outage.__cause__, "sqlite_errorname", "").startswith(_SQLITE_DISK_ERRORS)
        return cls(503, 5, "disk" if is_full or cannot_write else "database")

    @property
    def title(self) -> str:
        return str(_CAUSES[self.cause])

    @property
    def advice(self) -> str:
        if self.cause == "busy":
            sentence = gettext("Too much is being computed or stored just now. Try again in {seconds} s.")
            return sentence.format(seconds=self.retry_after)
        return gettext("Nothing saved is lost, and the calculators that need no solve still work. Try again soon.")

    @property
    def not_saved(self) -> str:
        """For a form that keeps what was typed."""
        return f"{self.title}. " + gettext("Nothing can be saved just now. Try again soon.")

    def mark(self, response: HttpResponse) -> HttpResponse:
        response.status_code = self.status
        response["Retry-After"] = str(self.retry_after)
        return response


@contextmanager
def naming_outages() -> Iterator[None]:
    """Raises BusyError in place of the error of a database, Redis or disk that is away."""
    try:
        yield
    except OUTAGES as outage:
        raise BusyError.of(outage) from outage
