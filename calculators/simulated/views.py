"""The two ways into the simulated play. Each leads on to an ordinary page that can only be read."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from calculators.core.responses import see_other
from calculators.reviews.models import SIMULATED_OWNER, Review

from .shipped import FEATURED, install


@require_safe
def review(request: HttpRequest) -> HttpResponse:
    install()
    return see_other(Review(share_code=FEATURED).share_url)


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    install()
    return see_other(f"{reverse('progress')}?player={SIMULATED_OWNER}")
