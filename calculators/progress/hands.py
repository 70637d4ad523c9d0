"""Finding a player's decisions among all his tournaments, as a list or a spreadsheet."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from django import forms
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet, Sum
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from calculators.core import figures
from calculators.core.fields import TypedField, number_field
from calculators.core.forms import NotedForm
from calculators.core.responses import unlisted
from calculators.core.spreadsheet import Rows, csv_response
from calculators.core.text import Text
from calculators.ranges.cards import Card, cards_at
from calculators.ranges.verdicts import GRADE_NAMES
from calculators.reviews.forms import FilterForm
from calculators.reviews.models import ListedDecision, Review
from calculators.reviews.sightings import opponent_name, with_opponent
from calculators.reviews.situations import ALL_KIND_NAMES, ALL_STREET_NAMES, MISSED, matching
from pokercalc.engine.cards import COMBO_CARDS
from pokercalc.readers.cards import write_cards
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_combos

from .scope import Scope

MAX_FOUND = 5000  # decisions that the pages and the spreadsheet hold
_PAGE_LENGTH = 25
_ORDERS = {
    "": ("-loss_bb", "-review_id", "number", "index"),
    "latest": ("-review__played", "-review_id", "-number", "index"),
    "pot": ("-pot", "-review_id", "number", "index"),
}
_UNOPENED = ("first_to_act", "checked_to")
_LOOKUPS = {"cards": "combo__in", "least_pot": "pot__gte", "most_pot": "pot__lte"}


def _read_cards(text: str) -> list[int]:
    return np.flatnonzero(read_combos(text)).tolist()


class SearchForm(NotedForm, FilterForm):
    cards = TypedField(
        _("Cards"), _read_cards, limit=MAX_RANGE_LENGTH, widget=forms.TextInput({"placeholder": "AKs, 99+, AhQd"})
    )
    grade = forms.ChoiceField(
        label=_("Grade"),
        required=False,
        choices=[
            ("", _("Any")),
            ("graded", _("With a verdict")),
            *reversed(GRADE_NAMES.items()),
            ("none", _("No verdict")),
        ],
    )
    least_pot = number_field(_("Pot from (bb)"))
    most_pot = number_field(_("Pot up to (bb)"))
    order = forms.ChoiceField(
        label=_("Order"),
        required=False,
        choices=[("", _("Costliest first")), ("latest", _("Latest first")), ("pot", _("Largest pot first"))],
    )
    field_order = ["cards"]

    def __init__(self, data: QueryDict, scope: Scope) -> None:
        """An opponent is chosen in the list of opponents. A coach who was given a link may not ask who was there."""
        super().__init__(data)
        if key := data.get("opponent"):
            choices = [("", gettext("Any"))]
            reviews = Review.objects.filter(scope.history.condition)
            name = opponent_name(reviews, key) if key.isalnum() and scope.history.shows_opponents else None
            if name is not None:
                choices.append((key, name))
            self.fields["opponent"] = forms.ChoiceField(label=_("Opponent"), required=False, choices=choices)

    @property
    def query(self) -> dict[str, str]:
        return {name: self.typed(name) for name in self.fields if self.typed(name)}

    def found_in(self, scope: Scope) -> QuerySet[ListedDecision]:
        """Only for a valid form."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}
        decisions = matching(_decisions(scope), chosen)
        if "opponent" in chosen:
            decisions = with_opponent(decisions, chosen["opponent"])
        return decisions.filter(**{lookup: chosen[name] for name, lookup in _LOOKUPS.items() if name in chosen})


def _decisions(scope: Scope) -> QuerySet[ListedDecision]:
    return ListedDecision.objects.filter(review__in=scope.reviews).exclude(position="")


def worst_decisions(scope: Scope, count: int) -> list[ListedDecision]:
    """The mistakes and blunders that cost the most big blinds, the worst first."""
    return list(_decisions(scope).filter(MISSED).order_by(*_ORDERS[""])[:count])


@dataclass(frozen=True)
class FoundDecision:
    listed: ListedDecision
    review: Review
    review_url: str

    @property
    def url(self) -> str:
        return f"{self.review_url}?hand={self.review.link_number(self.listed.number)}&decision={self.listed.index}"

    @property
    def cards(self) -> list[Card]:
        return [] if self.listed.combo is None else cards_at(COMBO_CARDS[self.listed.combo])

    @property
    def street(self) -> Text:
        return ALL_STREET_NAMES[self.listed.street]

    @property
    def kind(self) -> Text:
        return ALL_KIND_NAMES.get(self.listed.kind, "")

    @property
    def grade(self) -> Text:
        return next((name for grade, name in GRADE_NAMES.items() if grade == self.listed.grade), _("No verdict"))

    @property
    def move(self) -> str:
        return self._label(self.listed.move)

    @property
    def best(self) -> str:
        return self._label(self.listed.best)

    def _label(self, move: str) -> str:
        """The kind of decision tells a check from a call, and a bet from a raise, with no need to read the hand."""
        kind = self.listed.kind
        if move == "C":
            if kind in _UNOPENED or (kind, self.listed.position) == ("limp", "BB"):
                return gettext("Check")
            return gettext("Limp") if kind in ("first_in", "limp") else gettext("Call")
        if move.startswith("R"):
            label = gettext("Bet {size}") if kind in _UNOPENED else gettext("Raise {size}")
            return label.format(size=figures.amount(round(float(move[1:]), 2)))
        return gettext("Fold") if move == "F" else gettext("All-in")


class Search:
    def __init__(self, scope: Scope, form: SearchForm) -> None:
        self._scope = scope
        self._order = form.cleaned_data["order"]
        self._decisions = form.found_in(scope)
        groups = list(self._decisions.values_list("review").annotate(Count("pk"), Sum("loss_bb")))
        self._counts = {review: count for review, count, _lost in groups}
        self.count = sum(self._counts.values())
        self.lost = math.fsum(lost for _review, _count, lost in groups)

    def _latest_reviews(self, decisions: int) -> list[int]:
        """As many as hold that many of the decisions. It spares the database from sorting all the rest."""
        latest = []
        for review in self._scope.reviews.order_by("-played", "-pk").values_list("pk", flat=True):
            if decisions > 0 and review in self._counts:
                latest.append(review)
                decisions -= self._counts[review]
        return latest

    def between(self, start: int, end: int) -> list[FoundDecision]:
        decisions = self._decisions
        if self._order == "latest":
            decisions = decisions.filter(review__in=self._latest_reviews(end))
        listed = list(decisions.order_by(*_ORDERS[self._order])[start:end])
        reviews = Review.objects.filter(pk__in={each.review_id for each in listed})
        reviews = reviews.defer("facts", "settings", "basis", "unread")
        places = {review.pk: (review, self._scope.history.url_of(review)) for review in reviews}
        # A review may have been deleted just now.
        return [FoundDecision(each, *places[each.review_id]) for each in listed if each.review_id in places]


def _rows(found: list[FoundDecision], site: str) -> Rows:
    yield [
        *(gettext("Date"), gettext("Tournament"), gettext("Hand"), gettext("Cards"), gettext("Position")),
        *(gettext("Street"), gettext("Pot"), gettext("Grade"), gettext("Kind of decision"), gettext("Effective stack")),
        *(gettext("Played"), gettext("Best play"), gettext("Big blinds lost"), gettext("Link")),
    ]
    # Translated once, and not for each of thousands of rows.
    streets = {street: str(name) for street, name in ALL_STREET_NAMES.items()}
    kinds = {kind: str(name) for kind, name in ALL_KIND_NAMES.items()}
    grades = {"": gettext("No verdict")} | {grade: str(name) for grade, name in GRADE_NAMES.items()}
    for each in found:
        listed = each.listed
        cards = "" if listed.combo is None else write_cards(COMBO_CARDS[listed.combo])
        verdict: list[str | float] = [""] * 5
        if listed.grade:
            verdict = [kinds[listed.kind], round(listed.depth, 1), listed.move, listed.best, round(listed.loss_bb, 3)]
        place: list[str | float] = [each.review.played.isoformat(), str(each.review), listed.number]
        spot: list[str | float] = [cards, listed.position, streets[listed.street], listed.pot]
        yield [*place, *spot, grades[listed.grade], *verdict, site + each.url]


def _page(request: HttpRequest, scope: Scope, form: SearchForm) -> dict[str, Any]:
    search = Search(scope, form)
    page = Paginator(range(min(search.count, MAX_FOUND)), _PAGE_LENGTH).get_page(request.GET.get("page"))
    start = (page.number - 1) * _PAGE_LENGTH
    return {
        "count": search.count,
        "lost": search.lost,
        "page": page,
        "found": search.between(start, start + _PAGE_LENGTH),
        "most": MAX_FOUND,
        "previous_url": scope.url("progress-hands", **form.query, page=page.number - 1),
        "next_url": scope.url("progress-hands", **form.query, page=page.number + 1),
        "csv_url": scope.url("progress-hands-csv", **form.query),
    }


def _in_words(field: forms.BoundField) -> tuple[Text, Text]:
    names = {str(value): name for value, name in getattr(field.field, "choices", ())}
    return field.label, names.get(field.value(), field.value())


@unlisted
@require_safe
def hands(request: HttpRequest, *, as_csv: bool = False) -> HttpResponse:
    scope = Scope(request)
    form = SearchForm(request.GET, scope)
    context = {"scope": scope, "form": form, "progress_url": scope.url()}
    if form.errors or scope.form.errors:
        return render(request, "progress/hands.html", context | {"has_errors": True}, status=422)
    if as_csv:
        found = Search(scope, form).between(0, MAX_FOUND)
        return csv_response(_rows(found, request.build_absolute_uri("/").removesuffix("/")), "hands.csv")
    chosen = [_in_words(field) for field in (*form, *scope.form) if field.value()]
    return render(request, "progress/hands.html", context | _page(request, scope, form) | {"chosen": chosen})
