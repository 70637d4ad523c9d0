"""The street, kind, position and depth by which decisions are told apart, added up and found."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from django.db.models import Case, Q, QuerySet, Value, When
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from calculators.ranges.streets import STREET_NAMES
from pokercalc.engine.table import Faced

if TYPE_CHECKING:
    from .models import ListedDecision

KIND_NAMES: dict[Faced, Text] = {
    "first_in": _("First in"),
    "limp": _("Facing a limp"),
    "raise": _("Facing a raise"),
    "reraise": _("Facing a re-raise"),
    "all_in": _("Facing an all-in"),
}
ALL_KIND_NAMES: dict[str, Text] = {
    **{str(kind): name for kind, name in KIND_NAMES.items()},
    "first_to_act": _("First to act after the flop"),
    "checked_to": _("Checked to"),
    "facing_bet": _("Facing a bet"),
    "facing_raise": _("Facing a raise after the flop"),
}
ALL_STREET_NAMES: dict[int, Text] = {0: _("Before the flop"), **STREET_NAMES}
DEPTHS = {12: _("Under 12 bb"), 25: _("12 to 25 bb"), 40: _("25 to 40 bb"), float("inf"): _("Over 40 bb")}
POSITIONS = ("UTG", "LJ", "HJ", "CO", "BTN", "SB", "BB")
MISSED_GRADES = ("mistake", "blunder")
MISSED = Q(grade__in=MISSED_GRADES)


def depth_band() -> Case:
    """A decision's key in DEPTHS, as text."""
    *bounded, deepest = DEPTHS
    return Case(*(When(depth__lt=most, then=Value(str(most))) for most in bounded), default=Value(str(deepest)))


def matching(decisions: "QuerySet[ListedDecision]", filters: Mapping[str, str]) -> "QuerySet[ListedDecision]":
    """`filters` are the values chosen in a FilterForm."""
    grade = filters.get("grade", "all")
    if grade == "graded":
        decisions = decisions.exclude(grade="")
    elif grade != "all":
        decisions = decisions.filter(is_made=True, grade="" if grade == "none" else grade)
    if "depth" in filters:
        decisions = decisions.exclude(grade="").alias(band=depth_band()).filter(band=filters["depth"])
    if street := filters.get("street"):
        decisions = decisions.exclude(street=0) if street == "after" else decisions.filter(street=int(street))
    return decisions.filter(**{name: filters[name] for name in ("position", "kind") if name in filters})
