"""Sharing one's progress, keeping a list of students, and making homework of a student's worst spots."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from calculators.core.responses import see_other, unlisted
from calculators.core.wording import word
from calculators.drills import mistakes
from calculators.drills.homework.collecting import collect
from calculators.drills.models import ROWS
from calculators.drills.pages import forms_and_reads
from calculators.drills.spots import SolvedSpot
from calculators.drills.street_spots import SpotToSolve
from calculators.jobs.allowances import client_of
from calculators.owners.visitors import Visitor
from calculators.reviews.models import CoachedPlayer, KeptShare, ProgressShare, Review
from calculators.reviews.players import MAX_COACHED, StudentNameForm
from calculators.reviews.report import Place, Report
from pokercalc.engine import InputError

from .hands import worst_decisions
from .scope import Scope
from .students import MAX_SHARES, ListedStudent, ShareForm


@unlisted
@forms_and_reads
def share(request: HttpRequest) -> HttpResponse:
    visitor = Visitor(request)
    form = ShareForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and ProgressShare.objects.filter(owner=visitor.owner).count() >= MAX_SHARES:
        form.add_error("name", gettext("You can have {limit} links. Revoke one first.").format(limit=MAX_SHARES))
    if not form.is_valid():
        return render(request, "progress/share.html", {"form": form}, status=422 if form.errors else 200)
    ROWS.spend(client_of(request), 1)
    ProgressShare.objects.create(owner=visitor.claim(), name=form.cleaned_data["name"])
    return visitor.remember(see_other(f"{reverse('progress')}#coach"))


@require_POST
def revoke(request: HttpRequest, code: str) -> HttpResponse:
    if ProgressShare.objects.filter(owner=Visitor(request).owner, code=code).delete()[0]:
        messages.info(request, gettext("The link is revoked, and opens nothing any more."))
    return see_other(reverse("progress"))


@require_POST
def keep(request: HttpRequest, code: str) -> HttpResponse:
    link = get_object_or_404(ProgressShare, code=code)
    visitor = Visitor(request)
    kept = KeptShare.objects.filter(owner=visitor.owner)
    if kept.count() >= MAX_COACHED:
        messages.info(request, word(InputError("too_many_students", limit=MAX_COACHED)))
    elif not kept.filter(share=link).exists():
        ROWS.spend(client_of(request), 1)
        KeptShare.objects.create(owner=visitor.claim(), share=link)
    return visitor.remember(see_other(link.get_absolute_url()))


@require_POST
def drop(request: HttpRequest, code: str) -> HttpResponse:
    KeptShare.objects.filter(owner=Visitor(request).owner, share__code=code).delete()
    return see_other(reverse("progress"))


@unlisted
@forms_and_reads
def rename(request: HttpRequest, code: str) -> HttpResponse:
    player = get_object_or_404(CoachedPlayer, owner=Visitor(request).owner, code=code)
    form = StudentNameForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"form": form, "player": player}
        return render(request, "progress/rename.html", context, status=422 if form.errors else 200)
    form.save()
    return see_other(ListedStudent(player.name, code).url)


@unlisted
@forms_and_reads
def delete(request: HttpRequest, code: str) -> HttpResponse:
    player = get_object_or_404(CoachedPlayer, owner=Visitor(request).owner, code=code)
    if request.method != "POST":
        return render(request, "progress/delete_student.html", {"player": player})
    for pk in player.reviews.values_list("pk", flat=True):
        Review.objects.filter(pk=pk).delete()  # one at a time, so that other writers get their turn
    player.delete()
    messages.info(request, gettext("The student is deleted, with his reviews."))
    return see_other(reverse("progress"))


def _worst_spots(scope: Scope, count: int) -> list[tuple[SolvedSpot, str]]:
    """One after the flop must be solved again, so this may raise StillWorking."""
    found: list[tuple[SolvedSpot, str]] = []
    for listed in worst_decisions(scope, count):
        report = Report(listed.review, shared=True)
        for entry in report.entries([Place(listed.number, listed.index)]):
            if entry.grade:
                spot, hand = mistakes.from_review(entry)
                found.append((spot.solved() if isinstance(spot, SpotToSolve) else spot, hand))
    if not found:
        raise InputError("no_mistakes")
    return found


@unlisted
@forms_and_reads
def set_worst_spots(request: HttpRequest) -> HttpResponse:
    scope = Scope(request)
    if not scope.history.key or scope.form.errors:
        raise Http404

    def source(given: dict[str, Any]) -> list[tuple[SolvedSpot, str]]:
        return _worst_spots(scope, given["count"])

    return collect(request, gettext("{name}: worst spots").format(name=scope.history.name), None, source)
