"""Adding spots to a set: from a page of ranges, from a review, or as a drill deals them."""

from collections.abc import Callable
from itertools import cycle, islice, zip_longest
from random import Random
from typing import Any, TypeAlias

from django.db import transaction
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other, unlisted
from calculators.core.wording import word
from calculators.drills import dealing, mistakes, rounds
from calculators.drills.models import MAX_QUESTIONS, MAX_SETS, ROWS, Homework, Question, Round, Spot
from calculators.drills.pages import forms_and_reads
from calculators.drills.spots import SolvedSpot, SpotBeforeTheFlop, read_hand
from calculators.drills.stages import MISTAKES
from calculators.drills.street_spots import SpotAfterTheFlop, SpotToSolve, StreetQuestion, read_combo
from calculators.drills.tables import RoundTable
from calculators.drills.views import table_of, with_a_page
from calculators.jobs.allowances import client_of
from calculators.jobs.asking import StillWorking, patience
from calculators.owners.visitors import Visitor
from calculators.postflop.inputs import PostflopDisplay, PostflopInputs
from calculators.postflop.questions import hands_to_ask, node_on_show, rivals_locks
from calculators.reviews.models import Review
from calculators.reviews.report import Report
from pokercalc.engine import InputError

from .finding import sets_to_add_to
from .forms import CollectForm

Source: TypeAlias = Callable[[dict[str, Any]], list[tuple[SolvedSpot, str]]]  # from the form's values

_PATIENCE_SECONDS = 20
_QUESTIONS_TO_A_TABLE = 8
_MOST_TABLES = 6  # each is a solve


def new_set(owner: str, title: str) -> Homework:
    if Homework.objects.filter(owner=owner).count() >= MAX_SETS:
        raise InputError("too_many_sets", limit=MAX_SETS)
    return Homework.objects.create(owner=owner, title=title)


@transaction.atomic
def _add(found: list[tuple[SolvedSpot, str]], form: CollectForm, owner: str, client: str) -> Homework:
    values = form.cleaned_data
    homework = form.chosen and Homework.objects.select_for_update().filter(pk=form.chosen.pk).first()
    if homework is None:
        homework = new_set(owner, values["title"] or "")
    if homework.is_closed:
        raise InputError("set_closed")
    count = homework.questions.count()
    if count + len(found) > MAX_QUESTIONS:
        raise InputError("set_full", limit=MAX_QUESTIONS, count=count)
    ROWS.spend(client, len(found))
    last = homework.questions.aggregate(last=Max("place", default=0))["last"]
    Question.objects.bulk_create(
        Question(
            homework=homework, spot=Spot.objects.keep(spot, client), hand=hand, note=values.get("note") or "", place=at
        )
        for at, (spot, hand) in enumerate(found, last + 1)
    )
    return homework


def collect(
    request: HttpRequest, about: object, hand: str | None, source: Source, read: Callable[[str], str] = read_hand
) -> HttpResponse:
    visitor = Visitor(request)
    form = CollectForm(request.POST if request.method == "POST" else None, sets_to_add_to(request), hand, read)
    is_solving = False
    if form.is_valid():
        try:
            with patience(_PATIENCE_SECONDS):
                found = source(form.cleaned_data)
            homework = _add(found, form, visitor.claim(), client_of(request))
            return visitor.remember(see_other(homework.private_url))
        except InputError as error:
            form.add_error("hand" if error.field == "hand" else None, word(error))
        except StillWorking:
            is_solving = True
    context = {"form": form, "about": about, "is_solving": is_solving}
    response = render(request, "drills/collect.html", context, status=422 if form.errors else 200)
    return visitor.remember(response)


def _collect_a_combo(
    request: HttpRequest, about: str, hand: str, solve: Callable[[], SpotAfterTheFlop]
) -> HttpResponse:
    def source(given: dict[str, Any]) -> list[tuple[SolvedSpot, str]]:
        spot = solve()
        return [(spot, spot.read_hand(given["hand"]))]

    return collect(request, about, hand, source, read_combo)


def _from_postflop(request: HttpRequest, inputs: PostflopInputs, display: PostflopDisplay) -> HttpResponse:
    point = node_on_show(inputs, display)
    asked = StreetQuestion.at(
        point,
        currency=inputs.currency,
        known_elsewhere=inputs.other_stacks,
        in_percent=inputs.has_results_in_percent,
        rival_range=inputs.ranges[1 - point.player],
        locks=rivals_locks(inputs, point),
    )
    hand = next(iter(hands_to_ask(inputs, display)), "")
    return _collect_a_combo(request, point.title, hand, lambda: SpotAfterTheFlop.of(asked, point.game.solution))


@unlisted
@forms_and_reads
@with_a_page
def from_ranges(request: HttpRequest, page: CalculatorPage) -> HttpResponse:
    if isinstance(page.inputs, PostflopInputs):
        if len(node_on_show(page.inputs, page.display).moves) == 1:
            return see_other(page.url)  # there is nothing to ask
        return _from_postflop(request, page.inputs, page.display)
    table = table_of(page)
    game = page.inputs.game()
    if (node := page.display.node(game)) is None:
        return see_other(page.url)  # which says that nobody has a decision

    def source(given: dict[str, Any]) -> list[tuple[SolvedSpot, str]]:
        return [(SpotBeforeTheFlop.of(table, game, node), given["hand"])]

    return collect(request, game.title(node), page.display.hand, source)


@unlisted
@forms_and_reads
def from_review(request: HttpRequest, code: str) -> HttpResponse:
    """A coach usually has a student's shared link."""
    review = Review.objects.filter(share_code=code).first()
    report = Report(review or get_object_or_404(Review, code=code, owner=Visitor(request).owner), shared=bool(review))
    return from_report(request, report)


def from_report(request: HttpRequest, report: Report) -> HttpResponse:
    entry = report.entry(request.GET.get("hand", ""), request.GET.get("decision", ""))
    if not (entry and entry.grade):
        return see_other(report.url)
    spot, hand = mistakes.from_review(entry)
    if isinstance(spot, SpotToSolve):
        return _collect_a_combo(request, spot.asked.point.title, hand, spot.solved)
    game, node = spot.opened()
    return collect(request, game.title(node), hand, lambda given: [(spot, given["hand"])])


def _decisions(drill: Round, count: int) -> list[SolvedSpot]:
    """As many different ones as are asked for, or else all that the tables have."""
    tables = [rounds.spots(drill)]
    for number in range(1, 1 if drill.chosen.own else _MOST_TABLES):
        if sum(min(len(spots), _QUESTIONS_TO_A_TABLE) for spots in tables) >= count:
            break
        tables.append(RoundTable(drill.chosen, drill.seed + drill.table + number).spots())
    in_turn = [spot for one_of_each in zip_longest(*tables) for spot in one_of_each if spot]
    return in_turn[:count]


def _dealt(drill: Round, count: int) -> list[tuple[SolvedSpot, str]]:
    random = Random(drill.code)
    found: list[tuple[SolvedSpot, str]] = []
    for spot in islice(cycle(_decisions(drill, count)), count):
        asked = frozenset(hand for each, hand in found if each is spot)
        found.append((spot, dealing.deal(spot, random, asked)))
    return found


@unlisted
@forms_and_reads
def from_round(request: HttpRequest, code: str) -> HttpResponse:
    drill = get_object_or_404(Round, code=code, owner=Visitor(request).owner)
    if drill.chosen.stage == MISTAKES:
        raise Http404
    return collect(request, drill, None, lambda given: _dealt(drill, given["count"]))
