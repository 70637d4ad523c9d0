"""Where the losses come from, over one tournament or many, in big blinds lost for each 100 hands.

They are added up in big blinds, since tournaments differ in currency and some are graded in chips.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text

from .situations import ALL_KIND_NAMES, ALL_STREET_NAMES, DEPTHS, KIND_NAMES, POSITIONS
from .totals import AXES, WAYS, PackedTotals, Totals

STANDARD_ERRORS = 2  # a smaller difference may well be chance
_COSTLIEST = 3
_TITLES = {
    "street": _("Street"),
    "kind": _("Kind of decision"),
    "position": _("Position"),
    "depth": _("Effective stack"),
}
_NAMES: dict[str, Mapping[str, Text]] = {
    "street": {str(street): name for street, name in ALL_STREET_NAMES.items()},
    "kind": ALL_KIND_NAMES,
    "position": {name: name for name in POSITIONS},
    "depth": {str(most): name for most, name in DEPTHS.items()},
}
_WAY_NAMES = {"tight": _("Too tight"), "loose": _("Too loose")}

# What the drills have that comes nearest: an average stack before the flop and after it, and their situations.
_DRILL_DEPTHS = {"12": (8, 25), "25": (20, 25), "40": (30, 40), "inf": (60, 40)}
_STREET_DRILLS = {
    "flop_bet": ("1", ("first_to_act", "checked_to")),
    "flop_call": ("1", ("facing_bet", "facing_raise")),
    "turn_bet": ("2", ("first_to_act", "checked_to")),
    "river_bet": ("3", ("first_to_act", "checked_to")),
    "river_call": ("3", ("facing_bet", "facing_raise")),
}


def drill_url(situation: Mapping[str, str]) -> str:
    """The page of drills, filled in."""
    street = situation.get("street")
    kind = situation.get("kind")
    is_after_the_flop = street not in (None, "0") or kind not in (None, *KIND_NAMES)
    query: dict[str, object] = {}
    if "depth" in situation:
        query["depth"] = _DRILL_DEPTHS[situation["depth"]][is_after_the_flop]
    if not is_after_the_flop:
        query |= {"kinds": kind or "", "positions": situation.get("position", "")}
        return f"{reverse('drills')}?{urlencode(query)}"
    of_the_kind = [name for name, (_street, kinds) in _STREET_DRILLS.items() if kind in (None, *kinds)]
    on_the_street = [name for name in of_the_kind if street in (None, _STREET_DRILLS[name][0])]
    query["situations"] = on_the_street or of_the_kind
    return f"{reverse('drills-postflop')}?{urlencode(query, doseq=True)}"


class Trend(NamedTuple):
    """The rates in the earlier and the later half of the hands."""

    earlier: float
    later: float
    is_clear: bool


@dataclass(frozen=True)
class Leak:
    leaks: "Leaks"
    situation: Mapping[str, str]
    ways: Sequence[str] = tuple(WAYS)

    @property
    def name(self) -> str:
        way = [_WAY_NAMES[self.ways[0]]] if len(self.ways) == 1 else []
        return " · ".join(map(str, way + [_NAMES[axis][value] for axis, value in self.situation.items()]))

    @cached_property
    def decisions(self) -> int:
        return round(self.leaks.totals.total("decisions", self.situation))

    @property
    def mistakes(self) -> int:
        return round(sum(self.leaks.totals.total(f"{way}_mistakes", self.situation) for way in self.ways))

    def _rate_in(self, totals: Totals) -> float:
        return sum(totals.for_100_hands(f"{way}_loss", self.situation) for way in self.ways)

    @cached_property
    def rate(self) -> float:
        return self._rate_in(self.leaks.totals)

    @cached_property
    def trend(self) -> Trend | None:
        """None unless the situation came up in both halves."""
        halves = self.leaks.halves
        if not all(half.total("decisions", self.situation) for half in halves):
            return None
        earlier, later = map(self._rate_in, halves)
        variance = sum(half.for_100_hands(f"{way}_squares", self.situation, 2) for half in halves for way in self.ways)
        return Trend(earlier, later, abs(later - earlier) > STANDARD_ERRORS * math.sqrt(variance))

    @property
    def query(self) -> str:
        """The filters that list its decisions."""
        return urlencode({"grade": "graded", **self.situation})

    @property
    def drill_url(self) -> str:
        return drill_url(self.situation)


class Leaks:
    def __init__(self, reviews: Sequence[PackedTotals]) -> None:
        """`reviews` are in the order of play."""
        self.totals = Totals.of(reviews)
        so_far = list(accumulate((review.hands for review in reviews), initial=0))
        middle = min(range(len(so_far)), key=lambda count: abs(2 * so_far[count] - self.totals.hands))
        self.halves = Totals.of(reviews[:middle]), Totals.of(reviews[middle:])
        self.overall = Leak(self, {})

    @cached_property
    def costliest(self) -> list[Leak]:
        spots = product(AXES["street"], AXES["kind"], AXES["depth"], WAYS)
        found = [
            Leak(self, {"street": street, "kind": kind, "depth": depth}, [way]) for street, kind, depth, way in spots
        ]
        return sorted((leak for leak in found if leak.rate), key=lambda leak: -leak.rate)[:_COSTLIEST]

    @cached_property
    def tables(self) -> list[tuple[Text, list[Leak]]]:
        by_axis = {axis: [Leak(self, {axis: value}) for value in values] for axis, values in AXES.items()}
        return [(_TITLES[axis], [leak for leak in rows if leak.decisions]) for axis, rows in by_axis.items()]
