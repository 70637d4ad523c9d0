"""The opponents whom a player has met most, and the list of them all. Their names are never shown to his coach."""

from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from calculators.core.fields import text_field
from calculators.core.forms import NotedForm
from calculators.core.responses import unlisted
from calculators.reviews.models import Sighting
from calculators.reviews.opponents import OpponentTotals, ShownHand, added_up, latest_shown, sightings_in

from .scope import Scope

MAX_SHOWN = 100  # hands with an opponent's cards, on his own page
_ON_THE_PAGE = 3
_PAGE_LENGTH = 20
_SHOWN_IN_A_LIST = 3


class ListedOpponent(NamedTuple):
    totals: OpponentTotals
    room: str
    shown: list[ShownHand]
    url: str
    hands_url: str


class OpponentsForm(NotedForm):
    name = text_field(_("Name"))
    opponent = text_field("")  # a key, which only a link gives

    def found_in(self, scope: Scope) -> QuerySet[Sighting]:
        """Only for a valid form."""
        sightings = sightings_in(scope.reviews)
        if key := self.cleaned_data["opponent"]:
            return sightings.filter(key=key)
        return sightings.filter(plain_name__contains=(self.cleaned_data["name"] or "").casefold())


def _listed(scope: Scope, rows: list[dict[str, Any]], most_shown: int) -> list[ListedOpponent]:
    keys = [row["key"] for row in rows]
    sightings = sightings_in(scope.reviews)
    rooms = dict(sightings.filter(key__in=keys).values_list("key", "review__room").distinct())
    shown = latest_shown(sightings, keys, most_shown, scope.history.url_of)
    return [
        ListedOpponent(
            totals=OpponentTotals.of(row),
            room=rooms.get(key, ""),
            shown=shown.get(key, []),
            url=scope.url("progress-opponents", opponent=key),
            hands_url=scope.url("progress-hands", opponent=key),
        )
        for key, row in zip(keys, rows, strict=True)
    ]


def opponents_context(scope: Scope) -> dict[str, Any]:
    if not scope.history.shows_opponents or scope.form.errors:
        return {}
    most_seen = list(added_up(sightings_in(scope.reviews))[:_ON_THE_PAGE])
    return {"opponents": _listed(scope, most_seen, _SHOWN_IN_A_LIST), "opponents_url": scope.url("progress-opponents")}


@unlisted
@require_safe
def opponents(request: HttpRequest) -> HttpResponse:
    scope = Scope(request)
    if not scope.history.shows_opponents:
        raise Http404
    form = OpponentsForm(request.GET)
    context = {"scope": scope, "form": form, "progress_url": scope.url(), "all_url": scope.url("progress-opponents")}
    if form.errors or scope.form.errors:
        return render(request, "progress/opponent_list.html", context | {"has_errors": True}, status=422)
    page = Paginator(added_up(form.found_in(scope)), _PAGE_LENGTH).get_page(request.GET.get("page"))
    search = {"name": form.typed("name")} if form.typed("name") else {}
    context |= {
        "page": page,
        "opponents": _listed(scope, list(page), MAX_SHOWN if form.typed("opponent") else _SHOWN_IN_A_LIST),
        "previous_url": scope.url("progress-opponents", **search, page=page.number - 1),
        "next_url": scope.url("progress-opponents", **search, page=page.number + 1),
    }
    return render(request, "progress/opponent_list.html", context)
