"""Reading a review, changing it and deleting it."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any
from urllib.parse import parse_qsl

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from calculators.core import figures
from calculators.core.calculator import CALCULATORS
from calculators.core.links import write_query
from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other, unlisted
from calculators.core.spreadsheet import csv_response
from calculators.core.wording import word
from calculators.jobs.allowances import client_of
from calculators.jobs.asking import StillWorking, patience
from calculators.jobs.refusals import DATABASE_AWAY, BusyError
from calculators.owners.visitors import Visitor
from pokercalc.engine import InputError

from .copies import count_each_tournament_once
from .forms import HandForm, NoteForm, SettingsForm, noting_mistakes
from .models import Review, new_code
from .moving import WhoseForm, open_question
from .namesakes import pass_on_prizes
from .page import ReviewPage
from .report import Report
from .spreadsheet import review_rows
from .work import keep_grading, move_to_the_front

_PATIENCE = 3  # seconds that one request waits for a solve
_PLACES_BEFORE_THE_FLOP = ("ranges", "rival", "question", "known")
_PLACES_AFTER_THE_FLOP = ("solver", "equity", "bets")


def _of_a_review(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the review that this browser may see at this address."""

    @wraps(view)
    def found(request: HttpRequest, code: str, shared: bool, **path: str) -> HttpResponse:
        wanted = Q(share_code=code) if shared else Q(code=code, owner=Visitor(request).owner)
        if review := Review.objects.filter(wanted).first():
            return view(request, review, shared=shared, **path)
        if HtmxDetails(request):
            return HttpResponseClientRefresh()
        return render(request, "reviews/missing.html", status=404)

    return unlisted(found)


def render_page(request: HttpRequest, page: ReviewPage, status: int = 200, **context: Any) -> HttpResponse:
    review = page.report.review
    is_poll = bool(HtmxDetails(request))
    context |= {"page": page, "report": page.report, "review": review, "in_reviews": True, "swap_slots": is_poll}
    if not page.report.length:
        return render(request, "reviews/no_hands.html", context)
    context["share_link"] = request.build_absolute_uri(review.share_url)
    return render(request, "reviews/poll.html" if is_poll else "reviews/review.html", context, status=status)


def hasten(request: HttpRequest, review: Review) -> BusyError | None:
    """Keeps the grading going, with the open hand first. It returns what holds that up, if anything does."""
    if not review.pending().exists():
        return None
    if "hand" in request.GET and not HtmxDetails(request):
        opened = Report(review, shared=True).entry(request.GET["hand"], "")
        with suppress(*DATABASE_AWAY):  # the page can still be read
            if opened:
                move_to_the_front(opened.row)
    return keep_grading(review.client)


@_of_a_review
@require_safe
@vary_on_headers("HX-Request")
def show(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    held_up = hasten(request, review)
    return render_page(request, ReviewPage(Report(review, shared=shared), request.GET), held_up=held_up)


def _keep(review: Review, action: str, *, shows_names: bool) -> None:
    if action == "share":
        review.share_code = review.share_code or new_code()
        review.shows_names = shows_names
    elif action == "unshare":
        review.share_code = ""
    review.is_saved |= action == "save"
    review.save(update_fields=["share_code", "shows_names", "is_saved"])


def _pass_on(request: HttpRequest, review: Review) -> None:
    if count := pass_on_prizes(review, client_of(request)):
        sentence = gettext("Other tournaments of this name in the same upload that changed with it: {count}.")
        messages.info(request, sentence.format(count=figures.amount(count)))


def _press(request: HttpRequest, page: ReviewPage, action: str | None) -> None:
    """A button that needs no form. One that is no longer on the page does nothing."""
    review = page.report.review
    if action == "again":
        with transaction.atomic():
            review.grade_again(client_of(request))
    elif action == "streets":
        with transaction.atomic():
            review.grade_offered(client_of(request))
    elif offer := next((each for each in page.offers if action == f"offer-{each.key}"), None):
        try:
            with transaction.atomic():
                offer.take(review, client_of(request))
        except InputError as error:
            messages.info(request, word(error))
        else:
            if offer.key.startswith("namesake"):  # a deal or an estimate is for one tournament alone
                _pass_on(request, review)


@_of_a_review
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    page = ReviewPage(Report(review, shared=shared), request.GET)
    action = request.POST.get("do")
    back = f"{page.report.url}?{page.query}"
    form: SettingsForm | HandForm | NoteForm
    if not page.report.length:
        return see_other(page.report.url)
    if action == "settings":
        form = page.settings_form = SettingsForm(Review.objects.get(pk=review.pk), request.POST)
    elif action == "hand" and page.chosen:
        form = page.hand_form = page.hand_form_with(request.POST)
    elif action == "note" and page.chosen:
        form = page.note_form = NoteForm(page.chosen.row, request.POST)
    elif action in ("save", "share", "unshare"):
        _keep(review, action, shows_names="shows_names" in request.POST)
        return see_other(f"{page.report.url}?{page.list_query}#keeping")
    else:
        _press(request, page, action)
        return see_other(back)
    if form.is_valid():
        with noting_mistakes(form), transaction.atomic():
            form.save()
    if isinstance(form, NoteForm) and HtmxDetails(request):
        return render(request, "reviews/note_reply.html", {"form": form, "swap_slots": True})
    if form.errors:
        return render_page(request, page, 422)
    if isinstance(form, SettingsForm):
        for sentence in form.notices:
            messages.info(request, sentence)
        _pass_on(request, form.review)
    return see_other(f"{back}#note-saved" if action == "note" else back)


@_of_a_review
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    if request.method != "POST":
        return render(request, "reviews/delete.html", {"review": review, "in_reviews": True})
    review.delete()
    count_each_tournament_once(review.owner)
    messages.info(request, gettext("The review is deleted, with its hands and notes."))
    return see_other(reverse("reviews"))


@_of_a_review
@require_http_methods(["GET", "HEAD", "POST"])
def change_player(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    form = WhoseForm(review, request.POST if request.method == "POST" else None)
    if form.is_valid():
        is_alone = not form.others
        moved = form.save()
        if moved.player:
            messages.info(request, gettext("These hands count in the progress of {name}.").format(name=moved.player))
        else:
            messages.info(request, gettext("These hands count in your own progress."))
        is_done = is_alone and not open_question(moved.owner)
        return see_other(moved.get_absolute_url() if is_done else reverse("reviews"))
    return render(request, "reviews/move.html", {"form": form, "in_reviews": True}, status=422 if form.errors else 200)


@_of_a_review
@require_safe
def download(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    return csv_response(review_rows(review), "review.csv")


@_of_a_review
@require_safe
def leave(request: HttpRequest, review: Review, shared: bool, place: str) -> HttpResponse:
    return leave_for(ReviewPage(Report(review, shared=shared), request.GET), place)


def leave_for(page: ReviewPage, place: str) -> HttpResponse:
    """The link is made only now, since a table too long for an address must be stored."""
    if place not in (*_PLACES_BEFORE_THE_FLOP, *_PLACES_AFTER_THE_FLOP):
        raise Http404
    if page.panel and page.panel.street and (url := page.panel.street.url_of(place)):
        return HttpResponseRedirect(url)
    if not (page.panel and page.panel.solved and place in _PLACES_BEFORE_THE_FLOP):
        return HttpResponseRedirect(f"{page.report.url}?{page.query}")
    target = CalculatorPage(CALCULATORS["preflop"])
    values = page.panel.solved.on_ranges("ranges" if place == "known" else place)
    if place == "known" and page.panel.opponents.known:
        values = page.panel.opponents.on_ranges(values)
    target.open(dict(parse_qsl(write_query(values))))
    if place == "question":
        return HttpResponseRedirect(f"{reverse('save', args=['preflop'])}?{target.query}&ask")
    return HttpResponseRedirect(target.url)


@_of_a_review
@require_safe
@vary_on_headers("HX-Request")
def against(request: HttpRequest, review: Review, shared: bool) -> HttpResponse:
    """The second line of a verdict: the best move against how the opponents have played."""
    page = ReviewPage(Report(review, shared=shared), request.GET)
    context: dict[str, Any] = {"page": page, "in_reviews": True}
    if page.panel and page.panel.opponents.known:
        opponents = page.panel.opponents
        try:
            with patience(_PATIENCE):
                better = opponents.better_move()
            context["sentence"] = better and opponents.in_words(better)
        except StillWorking:
            context["is_solving"] = True
        except InputError as error:
            context["failure"] = word(error)
        except BusyError as error:
            context["failure"] = error.advice
    elif not HtmxDetails(request):
        return see_other(f"{page.report.url}?{page.query}")
    return render(request, "reviews/against.html" if HtmxDetails(request) else "reviews/against_page.html", context)
