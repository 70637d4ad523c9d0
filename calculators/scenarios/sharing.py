"""The links of a scenario, ready to hand out."""

from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from .models import Scenario


@dataclass(frozen=True)
class Sharing:
    url: str
    qr_code: SafeString
    private_url: str  # empty for anyone but the owner


def sharing(request: HttpRequest, scenario: Scenario, *, for_owner: bool) -> Sharing:
    url = request.build_absolute_uri(scenario.get_absolute_url())
    # Black on white in either theme, since not every camera reads an inverted code.
    qr_code = segno.make_qr(url).svg_inline(dark="#000", light="#fff", omitsize=True)
    return Sharing(url, mark_safe(qr_code), request.build_absolute_uri(scenario.private_url) if for_owner else "")
