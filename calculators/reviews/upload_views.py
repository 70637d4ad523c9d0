"""Starting a review, and the list of those that a visitor has."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from calculators.core import figures
from calculators.core.calculator import CALCULATORS
from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other, unlisted
from calculators.core.wording import word
from calculators.jobs.allowances import client_of
from calculators.jobs.refusals import DATABASE_AWAY, BusyError, naming_outages
from calculators.owners.visitors import Visitor
from calculators.tableforms.hand_list import word_duplicates, word_unread
from pokercalc.engine import InputError, blaming
from pokercalc.readers.histories import Histories, TextFile, read_tournaments

from .copies import count_each_tournament_once
from .forms import UploadForm, noting_mistakes
from .intake import Intake
from .listing import LATEST_PLAYED, listed
from .models import Review
from .moving import open_question
from .pasted import pasted_tournament, take_prizes
from .players import PlayerForm
from .work import keep_grading

_PAGE_LENGTH = 30


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    with suppress(*DATABASE_AWAY):  # storing then says so, and keeps what was pasted
        form.offer_students_of(Visitor(request).owner)
    if form.is_valid():
        with noting_mistakes(form), blaming("history"):
            files = form.texts()
            if not files:
                raise InputError("required")
            hero = form.typed("hero")
            found = read_tournaments([file.text for file in files], hero)
            if hero in found.asks_hero:
                found.asks_hero = ()
            return take(request, found, files, form)
    return start_page(request, form)


def holding(files: Sequence[TextFile]) -> UploadForm:
    """A browser can't be handed a file back. One text waits in the box, where several would run together."""
    return UploadForm(initial={"history": files[0].text if len(files) == 1 else ""})


def take(request: HttpRequest, found: Histories, files: Sequence[TextFile], form: UploadForm) -> HttpResponse:
    """Stores a review for each tournament. `form` is what to show again where none can be made."""
    if found.asks_hero:
        held = holding(files)
        held.initial.update({name: form.typed(name) for name in PlayerForm.base_fields})
        return start_page(request, held, heroes=found.asks_hero, uploads_again=len(files) > 1)
    visitor = Visitor(request)
    notes = word_unread(found, files) + word_duplicates(found)
    try:
        intake = Intake(visitor.claim(), client_of(request), form.answer(visitor.owner))
    except DATABASE_AWAY as outage:
        busy = BusyError.of(outage)
        return busy.mark(start_page(request, form, refusals=[busy.not_saved]))
    intake.take(found.tournaments, files)
    if not intake.reviews:
        response = visitor.remember(start_page(request, form, refusals=intake.notes + notes))
        return intake.busy.mark(response) if intake.busy else response
    with suppress(*DATABASE_AWAY):
        count_each_tournament_once(intake.owner)  # the same files may have come twice at the same moment
    read = gettext("Hands read: {hands}. Tournaments: {tournaments}.")
    counts = {"hands": figures.amount(len(found.hands)), "tournaments": figures.amount(len(found.tournaments))}
    if notes or len(found.tournaments) > 1:
        notes.insert(0, read.format(**counts))
    for sentence in notes + intake.notes:
        messages.info(request, sentence)
    with suppress(*DATABASE_AWAY):
        _say_whose_the_first_is(request, intake)
    keep_grading(intake.client)  # should that fail, each review's own page says so
    if len(intake.reviews) == 1:
        return visitor.remember(see_other(intake.reviews[0].get_absolute_url()))
    return visitor.remember(see_other(reverse("reviews")))


def _say_whose_the_first_is(request: HttpRequest, intake: Intake) -> None:
    """A first upload is taken to be the visitor's own without asking, since most visitors are no coach."""
    review = intake.reviews[0]
    earlier = Review.objects.filter(owner=intake.owner).exclude(upload=intake.upload)
    if intake.told or review.asks_player or earlier.exists():
        return
    link = format_html(
        '{} <a id="not-mine" href="{}">{}</a>',
        gettext("These hands count in your own progress."),
        reverse("review-player", args=[review.code]),
        gettext("Are they a student’s?"),
    )
    messages.info(request, link)


def is_from_another_site(request: HttpRequest) -> bool:
    """Such a post comes without the owner's cookie, which a new review would then replace."""
    origin = request.headers.get("Origin")
    return bool(origin and not origin.endswith(f"//{request.get_host()}"))


@csrf_exempt  # so that the page of ranges needs no cookie
@require_POST
def from_ranges(request: HttpRequest) -> HttpResponse:
    """Makes a review of the pasted hand in the link to /preflop/ that is this request's query."""
    if is_from_another_site(request):
        return see_other(reverse("reviews"))
    page = CalculatorPage(CALCULATORS["preflop"])
    visitor = Visitor(request)
    page.open(request.GET)
    try:
        if page.inputs is None:
            raise InputError("no_whole_hand")
        tournament = pasted_tournament(page.inputs)
        with naming_outages():
            intake = Intake(visitor.claim(), client_of(request))
        intake.take([tournament], [])
        for review in intake.reviews:
            with transaction.atomic():
                take_prizes(review, page.inputs, intake.client)
    except InputError as error:
        return visitor.remember(start_page(request, UploadForm(), refusals=[word(error)]))
    if not intake.reviews:
        return start_page(request, UploadForm(), refusals=intake.notes)
    keep_grading(intake.client)
    return visitor.remember(see_other(intake.reviews[0].get_absolute_url()))


@unlisted
def _with_reviews(request: HttpRequest, context: dict[str, Any], status: int) -> HttpResponse:
    return render(request, "reviews/start.html", context, status=status)


def start_page(request: HttpRequest, form: UploadForm, **context: Any) -> HttpResponse:
    status = 422 if form.errors or "refusals" in context else 200
    context |= {"form": form, "in_reviews": True}
    with suppress(*DATABASE_AWAY):
        owner = Visitor(request).owner
        form.offer_students_of(owner)
        context["question"] = open_question(owner)
        reviews = Review.objects.filter(owner=owner)
        latest_first = reviews.order_by(*LATEST_PLAYED).values_list("pk", flat=True)
        if page := Paginator(latest_first, _PAGE_LENGTH).get_page(request.GET.get("page")):
            rows = listed(reviews.filter(pk__in=list(page)))
            context |= {"reviews": page, "rows": rows, "is_grading": any(row.waiting for row in rows)}
            return _with_reviews(request, context=context, status=status)
    return render(request, "reviews/start.html", context, status=status)
