"""Profit, return on buy-ins, cashes and all-in luck. Each currency has figures of its own."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from django.db.models import Count, F, Sum
from django.utils.functional import cached_property

from calculators.reviews.models import Review, ReviewedHand
from calculators.reviews.results import Result
from pokercalc.engine import MAX_PLAYERS
from pokercalc.engine.icm import usual_payouts

from .result_forms import ResultForm
from .scope import Scope

FEWEST_FOR_A_MARGIN = 5  # tournaments
_MOST_ASKED = 3
_MOST_POINTS = 400  # on the graph


class Played(NamedTuple):
    pk: int
    day: date
    result: Result
    entries: int | None = None  # in the whole tournament


class ProfitGraph(NamedTuple):
    """Both axes run from 0 to 100."""

    line: str
    zero: str
    most: float
    least: float


def _t_value(freedom: int) -> float:
    """Student's, for 95%, by its series in the normal value. It is within 1% from four degrees of freedom."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


@cache
def _usual_variance(entries: int) -> float:
    """Of the prize in buy-ins, for a player who is as likely to take one place as another on the usual ladder."""
    pool = 100 * entries  # large enough that rounding to the cent loses nothing
    mean_square = math.fsum((prize / 100) ** 2 for prize in usual_payouts(entries, pool)) / entries
    return mean_square - 1


def _variance_of_the_field(played: Played) -> float:
    """In money. Where the entries are not known, there were at least as many as the place that was taken."""
    entries = min(played.entries or played.result.place or 0, MAX_PLAYERS)
    if entries < 2:
        return 0
    rounded = int(float(f"{entries:.2g}"))  # so that a year's tournaments share a few ladders
    return (played.result.paid or 0) ** 2 * _usual_variance(rounded)


class Winnings:
    """Of tournaments in one currency whose results lack nothing, the earliest first."""

    def __init__(self, currency: str, played: Sequence[Played]) -> None:
        self.currency = currency
        self._played = played
        self._results = [each.result for each in played]
        self.count = len(played)
        self.first_day = played[0].day
        self.last_day = played[-1].day
        self.paid = math.fsum(each.paid or 0 for each in self._results)
        self.won = math.fsum(each.won for each in self._results)
        self.profit = round(self.won - self.paid, 6)
        self.roi = self.profit / self.paid if self.paid else None
        known = [each.is_cash for each in self._results if each.is_cash is not None]
        self.cashes = sum(known)
        self.cash_sample = len(known)
        self.cash_rate = self.cashes / self.cash_sample if known else None

    @cached_property
    def margin(self) -> float | None:
        """Of the return, at 95%. It is a ratio of two sums, so a dearer tournament weighs more.

        Most of a large field's variance lies in prizes that a player has yet to win, so his own results show too
        little of it. It is taken to be at least an average player's.
        """
        if self.count < FEWEST_FOR_A_MARGIN or not (self.paid and self.won):
            return None
        ratio = self.won / self.paid
        squares = math.fsum((each.won - ratio * (each.paid or 0)) ** 2 for each in self._results)
        seen = squares * self.count / (self.count - 1)
        usual = math.fsum(map(_variance_of_the_field, self._played))
        return _t_value(self.count - 1) * math.sqrt(max(seen, usual)) / self.paid

    @cached_property
    def graph(self) -> ProfitGraph:
        """By date. The tournaments of one day share its width."""
        by_day: defaultdict[date, list[float]] = defaultdict(list)
        for each in self._played:
            by_day[each.day].append(each.result.profit)
        days = (self.last_day - self.first_day).days + 1
        across = [
            ((day - self.first_day).days + turn / len(profits)) / days
            for day, profits in by_day.items()
            for turn in range(1, len(profits) + 1)
        ]
        totals = list(accumulate((each.profit for each in self._results), initial=0.0))
        points = list(zip([0.0, *across], totals, strict=True))
        most, least = max(totals), min(totals)
        step = math.ceil(len(points) / _MOST_POINTS)
        drawn = sorted({*range(0, len(points), step), len(points) - 1, totals.index(most), totals.index(least)})

        def height(total: float) -> str:
            return f"{100 * (most - total) / (most - least):.1f}" if most > least else "50"

        line = " ".join(f"{100 * points[at][0]:.2f},{height(points[at][1])}" for at in drawn)
        return ProfitGraph(line, height(0), most, least)


@dataclass(frozen=True)
class AllInLuck:
    all_ins: int
    big_blinds: float


class Results:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        sources = ("settings__entrants", "facts__all_entries", "facts__entrants")  # the surest first
        rows = scope.reviews.order_by("played", "pk").values_list("pk", "played", "result", *sources)
        self.played = [
            Played(pk, day, Result.model_validate(result), next(filter(None, entries), None))
            for pk, day, result, *entries in rows
        ]
        counted = [each for each in self.played if not each.result.is_left_out]
        self.lacking = [each for each in counted if each.result.lacking]
        by_currency: defaultdict[str, list[Played]] = defaultdict(list)
        for each in counted:
            if not each.result.lacking:
                by_currency[each.result.currency].append(each)
        self.winnings = sorted((Winnings(*each) for each in by_currency.items()), key=lambda each: -each.count)

    @cached_property
    def luck(self) -> AllInLuck:
        all_ins = ReviewedHand.objects.filter(review__in=self._scope.reviews.values("pk"), luck__isnull=False)
        sums = all_ins.aggregate(all_ins=Count("luck"), big_blinds=Sum(F("luck") / F("big_blind"), default=0.0))
        return AllInLuck(**sums)

    @cached_property
    def questions(self) -> list[ResultForm]:
        """For the latest few that lack something."""
        if self._scope.history.is_shared:
            return []
        latest = Review.objects.filter(pk__in=[each.pk for each in self.lacking[-_MOST_ASKED:]])
        return [ResultForm(review) for review in latest.order_by("-played", "-pk")]

    @property
    def url(self) -> str:
        return self._scope.url("progress-tournaments")

    @property
    def lacking_url(self) -> str:
        return self._scope.url("progress-tournaments", lacking=1)
