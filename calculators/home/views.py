"""The home page."""

from contextlib import suppress
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from calculators.core.calculator import CALCULATORS
from calculators.core.page import CalculatorPage
from calculators.core.responses import see_other
from calculators.core.views import render_page
from calculators.jobs.refusals import DATABASE_AWAY
from calculators.owners.visitors import Visitor
from calculators.ranges.equities import equity_url
from calculators.reviews import upload_views as reviews
from calculators.reviews.models import Review
from calculators.scenarios.models import Scenario

from .forms import BoxForm, Kind, final_table_in, hands_to_review, kinds_of, ranges_in

_MOST_RECENT = 6


class _Destination(NamedTuple):
    """Where a kind of text is read."""

    slug: str  # of the page
    part: str  # of its form
    field: str
    button: str


_DESTINATIONS: dict[Kind, _Destination] = {
    "history": _Destination("preflop", part="history", field="history", button="history"),
    "stacks": _Destination("icm", part="players", field="paste", button="read_list"),
    "prizes": _Destination("icm", part="prizes", field="payouts", button="prizes"),
}


@csrf_exempt  # so that the page needs no cookie
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    form = BoxForm(request.POST, request.FILES) if request.method == "POST" else BoxForm()
    return _read(request, form) if form.is_valid() else _home_page(request, form)


def _home_page(request: HttpRequest, form: BoxForm, *, asks_the_kind: bool = False) -> HttpResponse:
    context: dict[str, Any] = {"form": form, "asks_the_kind": asks_the_kind}
    with suppress(*DATABASE_AWAY):  # the box and the calculators work without it
        owner = Visitor(request).owner
        context["recent"] = list(Scenario.objects.filter(owner=owner).defer("inputs", "note")[:_MOST_RECENT])
        context["reviews"] = Review.objects.recent(owner)
    return render(request, "home/page.html", context, status=422 if form.errors else 200)


def _read(request: HttpRequest, form: BoxForm) -> HttpResponse:
    """Hands what is in the box to the page that it is for."""
    files = form.texts()
    if histories := hands_to_review(files):
        upload_form = reviews.holding(files)
        if reviews.is_from_another_site(request):
            return reviews.start_page(request, upload_form)
        return reviews.take(request, histories, files, upload_form)
    if len(files) > 1:  # only histories come in several files
        return _open(request, {"history": ""}, {"history-history_file": request.FILES.getlist("file")})
    text = form.pasted()
    if ranges := ranges_in(text):
        return see_other(equity_url(ranges))
    if table := final_table_in(text):
        return _open(request, {"stacks": table.stacks, "prizes": table.prizes})
    kinds = kinds_of(text)
    for kind in kinds:
        if len(kinds) == 1 or kind == request.POST.get("kind"):
            return _open(request, {kind: text})
    return _ask_again(request, text, is_ambiguous=bool(kinds))


def _ask_again(request: HttpRequest, text: str, *, is_ambiguous: bool) -> HttpResponse:
    if is_ambiguous:
        reason = gettext("These could be stacks or prizes. Which are they?")
    else:
        reason = gettext("No history, cards, stacks or prizes were recognised in this. Check it, or open a tool below.")
    form = BoxForm({"anything": text})  # a browser can't be handed its file back
    form.add_error("anything", reason)
    return _home_page(request, form, asks_the_kind=is_ambiguous)


def _open(request: HttpRequest, pasted: dict[Kind, str], files: dict[str, list[Any]] | None = None) -> HttpResponse:
    """As if each text had been pasted into its page's example, and its button pressed. They all go to one page."""
    destinations = {kind: _DESTINATIONS[kind] for kind in pasted}
    [slug] = {destination.slug for destination in destinations.values()}
    page = CalculatorPage(CALCULATORS[slug])
    typed = page.calculator.form.initial_from(*page.defaults())
    for kind, destination in destinations.items():
        typed.setdefault(destination.part, {})[destination.field] = pasted[kind]
    if "history" in pasted:  # a real hand is never priced at the example's prizes
        typed["prizes"] |= {"payouts": "", "prize_pool": "", "currency": ""}
        typed["other"]["one_table"] = "on"
    form = page.calculator.form.bound_to(typed, MultiValueDict(files or {}))
    for destination in destinations.values():
        form = form.pressed(destination.button)
    page.submit(form)
    if list(pasted) == ["prizes"]:
        page.form.notices.append(gettext("The prizes are yours. The stacks are an example, so put in your own."))
    unfolded = "history" not in pasted or "hero_choices" in page.form.extra_context
    return render_page(request, page, address=page.url, unfolded=unfolded)
