"""With no accounts, what is stored belongs to the browser that made it, which a random cookie identifies."""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

_COOKIE = "scenarios"
_LONGEST_COOKIE_AGE = 400 * 24 * 3600  # browsers allow no more, so each visit to the list renews it


class Owner:
    def __init__(self, request: HttpRequest, token: str = "") -> None:
        """With a `token`, it is the browser that has that in its cookie."""
        self.token = (token or request.COOKIES.get(_COOKIE, ""))[:64] or secrets.token_urlsafe(24)
        self.digest = hashlib.sha256(self.token.encode()).hexdigest()

    def remember(self, response: HttpResponse) -> HttpResponse:
        response.set_cookie(
            _COOKIE,
            self.token,
            max_age=_LONGEST_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
        return response
