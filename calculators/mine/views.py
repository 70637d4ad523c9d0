"""Listing what is mine, carrying it to another device, and deleting it."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from calculators.drills.models import Attempt, Homework, Student
from calculators.drills.progress import progress
from calculators.reviews.models import Review
from calculators.scenarios.models import Scenario
from calculators.scenarios.owners import Owner
from calculators.scenarios.sharing import qr_code
from calculators.scenarios.views import unlisted

from . import belongings

_PAGE_LENGTH = 50


@unlisted
@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    owner = Owner(request)
    link = request.build_absolute_uri(reverse("bring", args=[owner.token])) if belongings.has_any(owner.digest) else ""
    scenarios = Scenario.objects.filter(owner=owner.digest).defer("note")
    context = {
        "page": Paginator(scenarios, _PAGE_LENGTH).get_page(request.GET.get("page")),
        "reviews": Review.objects.recent(owner.digest),
        "sets": Homework.objects.filter(owner=owner.digest),
        "studies": Student.objects.filter(owner=owner.digest).select_related("homework").order_by("-id")[:_PAGE_LENGTH],
        "progress": progress(Attempt.objects.filter(round__owner=owner.digest)),
        "link": link,
        "qr_code": link and qr_code(link),
        "deleted": "deleted" in request.GET,
    }
    response = render(request, "mine/page.html", context)
    return owner.remember(response) if link else response


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def bring(request: HttpRequest, token: str) -> HttpResponse:
    """This browser takes the other's cookie, and what it had goes along."""
    if not belongings.has_any((other := Owner(request, token)).digest):
        raise Http404
    if request.method != "POST":
        return render(request, "mine/bring.html")
    belongings.hand_over(Owner(request).digest, other.digest)
    return other.remember(HttpResponseRedirect(reverse("mine"), status=303))


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def delete_all(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "mine/delete.html")
    belongings.delete_all(Owner(request).digest)
    # With a new cookie, whoever has the old private link doesn't get what is saved from now on.
    return Owner(HttpRequest()).remember(HttpResponseRedirect(reverse("mine"), status=303))
