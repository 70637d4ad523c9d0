"""Listing what is mine, carrying it to another device, and deleting it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from calculators.core.responses import see_other, unlisted
from calculators.drills import rounds
from calculators.drills.homework.student import note_withdrawals
from calculators.drills.models import Attempt, Homework, Student
from calculators.drills.pages import in_own_time_zone
from calculators.drills.progress import progress
from calculators.owners import belongings
from calculators.owners.models import PrivateLink, digest_of
from calculators.owners.visitors import Visitor
from calculators.progress.students import students_of
from calculators.reviews.models import ProgressShare, Review
from calculators.scenarios.models import Scenario
from calculators.scenarios.sharing import qr_code

_PAGE_LENGTH = 50


@unlisted
@require_safe
@in_own_time_zone
def mine(request: HttpRequest) -> HttpResponse:
    owner = Visitor(request).owner
    has_any = belongings.has_any(owner)
    link = request.build_absolute_uri(reverse("bring", args=[belongings.private_token(owner)])) if has_any else ""
    scenarios = Scenario.objects.filter(owner=owner).defer("note")
    studies = Student.objects.filter(owner=owner, is_signed_out=False)
    context = {
        "page": Paginator(scenarios, _PAGE_LENGTH).get_page(request.GET.get("page")),
        "reviews": Review.objects.recent(owner),
        "students": students_of(owner),
        "shares": ProgressShare.objects.filter(owner=owner).count(),
        "sets": Homework.objects.filter(owner=owner).labelled(),
        "studies": studies.select_related("homework").order_by("-id")[:_PAGE_LENGTH],
        "unfinished": rounds.unfinished(owner)[:_PAGE_LENGTH],
        "progress": progress(Attempt.objects.filter(round__owner=owner)),
        "link": link,
        "qr_code": link and qr_code(link),
        "deleted": "deleted" in request.GET,
    }
    return render(request, "mine/page.html", context)


def _back_to_mine() -> HttpResponse:
    return see_other(reverse("mine"))


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def bring(request: HttpRequest, token: str) -> HttpResponse:
    """This browser joins the link's owner. What it had goes along, and so do its other devices and its links."""
    other = get_object_or_404(PrivateLink, digest=digest_of(token)).holder_id
    if request.method != "POST":
        return render(request, "mine/bring.html")
    visitor = Visitor(request)
    if visitor.owner:
        belongings.join(visitor.owner, other)
    else:
        visitor.become(other)
    return visitor.remember(_back_to_mine())


@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    visitor = Visitor(request)
    if visitor.owner:
        with transaction.atomic():
            belongings.lock_out(visitor.owner)
            visitor.become(visitor.owner)
        messages.info(request, gettext("The old link no longer works, and only this browser has your things."))
    return visitor.remember(_back_to_mine())


@unlisted
@require_http_methods(["GET", "HEAD", "POST"])
def delete_all(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "mine/delete.html")
    owner = Visitor(request).owner
    with transaction.atomic():
        note_withdrawals(owner)
        belongings.delete_all(owner)
    return _back_to_mine()
