"""Starting a round, and playing it."""

import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from calculators.core.calculator import CALCULATORS
from calculators.core.fields import one_line
from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other, unlisted
from calculators.core.views import opened, render_page
from calculators.core.wording import word
from calculators.jobs.allowances import client_of
from calculators.jobs.asking import StillWorking, patience
from calculators.owners.visitors import Visitor
from calculators.postflop.inputs import PostflopInputs
from calculators.ranges.inputs import RangesInputs
from pokercalc.engine import InputError

from . import mistakes, rounds
from .forms import ChoiceForm, StreetChoiceForm
from .models import BYTES_PER_ROW, ROWS, Attempt, Homework, Mistake, Round
from .pages import forms_and_reads
from .progress import progress
from .spots import StoredTable
from .stages import MISTAKES, OWN, TABLES, Choice

PATIENCE_SECONDS = 2.5
_RECENT_ROUNDS = 20  # in which the form looks for the last choice
_POLL_SECONDS = 0.3  # the waiting page stands still for as long as its request does


def with_a_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the page of ranges that the query describes. A mistake in that is shown there."""

    @wraps(view)
    def found(request: HttpRequest, slug: str) -> HttpResponse:
        if not isinstance(CALCULATORS[slug].example, RangesInputs | PostflopInputs):
            raise Http404
        page = opened(request, slug)
        page.holds_back = True
        if not page.has_answer:
            if page.busy and request.method == "POST":
                raise page.busy  # the page of ranges would drop what was posted
            return render_page(request, page)
        return view(request, page)

    return found


def table_of(page: CalculatorPage) -> StoredTable:
    inputs = page.inputs
    if not isinstance(inputs, RangesInputs):
        raise Http404
    spot = inputs.game().spot
    return StoredTable.of(spot, inputs.currency, inputs.other_stacks, in_percent=inputs.has_results_in_percent)


def _begin(request: HttpRequest, choice: Choice) -> HttpResponse:
    visitor = Visitor(request)
    stored = choice.model_dump(mode="json")
    ROWS.spend(client_of(request), 1 + len(repr(stored)) // BYTES_PER_ROW)
    drill = Round.objects.create(owner=visitor.claim(), choice=stored, seed=secrets.randbelow(TABLES))
    to_homework = "homework" in request.POST
    return visitor.remember(see_other(reverse("collect-round" if to_homework else "round", args=[drill.code])))


def _asked_for(request: HttpRequest) -> dict[str, Any]:
    """A leak's link fills in the form. Its ticks take the place of all those of the last round."""
    ticks = ("positions", "kinds", "situations")
    asked: dict[str, Any] = {}
    if any(name in request.GET for name in ticks):
        asked = {name: request.GET.getlist(name) for name in ticks}
    if "depth" in request.GET:
        asked["depth"] = request.GET["depth"]
    return asked


def _choose(
    request: HttpRequest, table: StoredTable | None, *, after_the_flop: bool = False, **context: Any
) -> HttpResponse:
    owner = Visitor(request).owner
    recent = Round.objects.filter(owner=owner).exclude(choice__stage__in=(OWN, MISTAKES))[:_RECENT_ROUNDS]
    alike = (each.choice for each in recent if bool(each.chosen.situations) == after_the_flop)
    initial = None if table else next(alike, None)
    initial = (initial or {}) | _asked_for(request)
    posted = request.POST if request.method == "POST" else None
    form = StreetChoiceForm(posted, initial=initial) if after_the_flop else ChoiceForm(posted, table, initial=initial)
    if form.is_valid():
        return _begin(request, form.choice)
    context |= {
        "form": form,
        "after_the_flop": after_the_flop,
        "due": mistakes.due(owner).count(),
        "progress": progress(Attempt.objects.filter(round__owner=owner)),
        "unfinished": rounds.unfinished(owner)[:5],
        "sets": Homework.objects.filter(owner=owner).labelled()[:5],
    }
    return render(request, "drills/start.html", context, status=422 if form.errors else 200)


@forms_and_reads
def start(request: HttpRequest) -> HttpResponse:
    return _choose(request, None)


@forms_and_reads
def start_after_the_flop(request: HttpRequest) -> HttpResponse:
    return _choose(request, None, after_the_flop=True)


@unlisted
@forms_and_reads
@with_a_page
def own_table(request: HttpRequest, page: CalculatorPage) -> HttpResponse:
    return _choose(request, table_of(page), own=page)


@require_POST
def my_mistakes(request: HttpRequest) -> HttpResponse:
    mistakes.gather_from_reviews(Visitor(request).owner, client_of(request), one_line(request.POST.get("review", "")))
    return _begin(request, Choice(stage=MISTAKES))


def _summary(request: HttpRequest, drill: Round) -> HttpResponse:
    attempts = drill.attempts.all()
    context = {
        "drill": drill,
        "progress": progress(attempts),
        "missed": [each for each in attempts.select_related("spot").order_by("-loss_bb") if each.is_missed],
        "next_due": Mistake.objects.filter(owner=drill.owner).first(),
    }
    return render(request, "drills/summary.html", context)


@unlisted
@forms_and_reads
def play(request: HttpRequest, code: str) -> HttpResponse:
    """A post answers a hand, `?hand=3` shows one that has been answered, and anything else asks the next."""
    drill = get_object_or_404(Round, code=code, owner=Visitor(request).owner)
    client = client_of(request)
    if "again" in request.POST:
        return _begin(request, drill.chosen)
    given = request.POST or request.GET
    marked = None
    attempt = next((each for each in drill.attempts.all() if str(each.number) == given.get("hand")), None)
    move = request.POST.get("answer", attempt.move if attempt else "")
    if attempt and move in attempt.spot.solved.moves:
        marked = rounds.answer(attempt, move)
    else:
        is_poll = request.headers.get("HX-Trigger") == "waiting"
        try:
            with patience(_POLL_SECONDS if is_poll else PATIENCE_SECONDS):
                attempt = rounds.open_attempt(drill, client)
        except StillWorking as working:
            return render(request, "drills/waiting.html", {"drill": drill, "job": working.job})
        except InputError as error:
            return render(request, "drills/waiting.html", {"drill": drill, "refusal": word(error)})
    if attempt is None:
        return _summary(request, drill)
    rounds.solve_ahead(drill, client)
    context = {
        "heading": drill,
        "url": drill.get_absolute_url(),
        "number": attempt.number,
        "length": None if drill.chosen.stage == MISTAKES else rounds.LENGTH,
        "token": attempt.number,
        "question": attempt.spot.solved.question(attempt.hand),
        "marked": marked,
        "recorded": "",
    }
    return render(request, "drills/play.html", context)
