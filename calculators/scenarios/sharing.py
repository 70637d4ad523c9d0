"""The links of a scenario or a homework set, ready to hand out."""

from dataclasses import dataclass
from typing import Protocol

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


@dataclass(frozen=True)
class Sharing:
    url: str
    qr_code: SafeString
    private_url: str  # empty for anyone but the owner


class Shared(Protocol):
    @property
    def private_url(self) -> str: ...

    def get_absolute_url(self) -> str: ...


def qr_code(url: str) -> SafeString:
    """Black on white in either theme, since not every camera reads an inverted code."""
    return mark_safe(segno.make_qr(url).svg_inline(dark="#000", light="#fff", omitsize=True))


def sharing(request: HttpRequest, shared: Shared, *, for_owner: bool) -> Sharing:
    url = request.build_absolute_uri(shared.get_absolute_url())
    return Sharing(url, qr_code(url), request.build_absolute_uri(shared.private_url) if for_owner else "")
