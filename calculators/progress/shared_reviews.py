"""A student's review as his coach sees it. Its address rests on the student's link, so it dies with that link."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from calculators.core.responses import see_other, unlisted
from calculators.core.spreadsheet import csv_response
from calculators.drills.homework.collecting import from_report
from calculators.drills.models import ROWS
from calculators.drills.pages import forms_and_reads
from calculators.jobs.allowances import client_of
from calculators.owners.visitors import Visitor
from calculators.reviews import views as review_views
from calculators.reviews.forms import NoteForm
from calculators.reviews.models import CoachNote, ProgressShare, Review, ReviewedHand
from calculators.reviews.page import ReviewPage
from calculators.reviews.report import Report
from calculators.reviews.spreadsheet import review_rows


class CoachReport(Report):
    def __init__(self, review: Review, link: ProgressShare, coach: str) -> None:
        super().__init__(review, shared=True)
        self.link = link
        self.coach = coach
        self.shows_names = False  # whatever the review's own share link shows
        self.url = reverse("student-review", args=[link.code, review.pk])

    @property
    def collect_url(self) -> str:
        return f"{self.url}collect/"

    def coach_notes(self) -> QuerySet[CoachNote]:
        return CoachNote.objects.filter(hand__review=self.review, owner=self.coach)


class CoachNoteForm(NoteForm):
    """It writes beside the student's own note, and never over it."""

    def __init__(self, row: ReviewedHand, coach: str, data: Any = None) -> None:
        self.coach = coach
        super().__init__(row, data)
        self.fields["note"].label = gettext("Your note for the student")

    def stored(self) -> str:
        # A coach who has joined two browsers may have written from each.
        return "\n".join(self.row.coach_notes.filter(owner=self.coach).values_list("note", flat=True))

    def store(self, note: str) -> None:
        self.row.coach_notes.filter(owner=self.coach).delete()
        if note:
            self.row.coach_notes.create(owner=self.coach, note=note)


class CoachPage(ReviewPage):
    report: CoachReport

    @cached_property
    def note_form(self) -> NoteForm:
        assert self.entry
        return CoachNoteForm(self.entry.row, self.report.coach)


def _of_a_student(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A link opens the student's own reviews, and none that he keeps for students of his."""

    @wraps(view)
    def found(request: HttpRequest, code: str, pk: int, **path: str) -> HttpResponse:
        link = ProgressShare.objects.filter(code=code).first()
        if link and (review := link.reviews().filter(pk=pk).first()):
            return view(request, review=review, link=link, **path)
        if HtmxDetails(request):
            return HttpResponseClientRefresh()
        return render(request, "reviews/missing.html", status=404)

    return unlisted(found)


def _page(review: Review, link: ProgressShare, coach: str, query: QueryDict) -> CoachPage:
    return CoachPage(CoachReport(review, link, coach), query)


@_of_a_student
@require_safe
@vary_on_headers("HX-Request")
def show(request: HttpRequest, review: Review, link: ProgressShare) -> HttpResponse:
    held_up = review_views.hasten(request, review)
    return review_views.render_page(request, _page(review, link, Visitor(request).owner, request.GET), held_up=held_up)


@_of_a_student
@forms_and_reads
def write_note(request: HttpRequest, review: Review, link: ProgressShare) -> HttpResponse:
    visitor = Visitor(request)
    is_writing = request.POST.get("do") == "note"
    page = _page(review, link, visitor.claim() if is_writing else visitor.owner, request.GET)
    back = f"{page.report.url}?{page.query}"
    if not (is_writing and page.chosen):
        return visitor.remember(see_other(back))
    form = page.note_form = CoachNoteForm(page.chosen.row, visitor.owner, request.POST)
    if form.is_valid():
        ROWS.spend(client_of(request), 1)
        with transaction.atomic():
            form.save()
    if HtmxDetails(request):
        return visitor.remember(render(request, "reviews/note_reply.html", {"form": form, "swap_slots": True}))
    if form.errors:
        return visitor.remember(review_views.render_page(request, page, 422))
    return visitor.remember(see_other(f"{back}#note-saved"))


@_of_a_student
@require_safe
def download(request: HttpRequest, review: Review, link: ProgressShare) -> HttpResponse:
    return csv_response(review_rows(review), "review.csv")


@_of_a_student
@require_safe
def leave(request: HttpRequest, review: Review, link: ProgressShare, place: str) -> HttpResponse:
    return review_views.leave_for(_page(review, link, Visitor(request).owner, request.GET), place)


@_of_a_student
@forms_and_reads
def collect(request: HttpRequest, review: Review, link: ProgressShare) -> HttpResponse:
    return from_report(request, CoachReport(review, link, Visitor(request).owner))
