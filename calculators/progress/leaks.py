"""A player's leaks over many tournaments, and how often he makes each move beside how often the solution does."""

import math
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from calculators.reviews.leaks import STANDARD_ERRORS, Leaks
from calculators.reviews.models import ReviewTotals
from calculators.reviews.totals import PackedTotals, Totals

from .scope import Scope

_HABITS = (
    (_("Open when first in"), "first_in", "raise"),
    (_("Limp when first in"), "first_in", "call"),
    (_("Raise over a limp"), "limp", "raise"),
    (_("Fold to a raise"), "raise", "fold"),
    (_("Call a raise"), "raise", "call"),
    (_("Re-raise"), "raise", "raise"),
    (_("Fold to a re-raise"), "reraise", "fold"),
    (_("Fold to an all-in"), "all_in", "fold"),
    (_("Bet when first to act"), "first_to_act", "raise"),
    (_("Bet when checked to"), "checked_to", "raise"),
    (_("Fold to a bet"), "facing_bet", "fold"),
    (_("Call a bet"), "facing_bet", "call"),
    (_("Raise a bet"), "facing_bet", "raise"),
    (_("Fold to a raise after the flop"), "facing_raise", "fold"),
)
# A gap counts only from so many decisions, and so large a share of them. The solver's own error may explain less.
_LEAST_GAP = 3
_LEAST_SHARE = 0.01


class MoveFrequency(NamedTuple):
    name: Text
    kind: str
    decisions: int
    own: float
    solution: float  # with the cards that he held
    is_clear: bool  # the gap is more than the solution's own mixing would leave

    @property
    def query(self) -> str:
        return urlencode({"grade": "graded", "kind": self.kind})


def leaks_of(scope: Scope) -> Leaks:
    stored = ReviewTotals.objects.filter(review__in=scope.reviews).order_by("review__played", "review_id")
    return Leaks([PackedTotals(*row) for row in stored.values_list(*PackedTotals._fields)])


def frequencies(totals: Totals) -> list[MoveFrequency]:
    found = []
    for name, kind, action in _HABITS:
        if decisions := round(totals.total("decisions", {"kind": kind})):
            made = totals.total(f"{action}_made", {"kind": kind})
            expected = totals.total(f"{action}_expected", {"kind": kind})
            error = math.sqrt(max(totals.total(f"{action}_variance", {"kind": kind}), 0))
            is_clear = abs(made - expected) >= max(STANDARD_ERRORS * error, _LEAST_GAP, _LEAST_SHARE * decisions)
            found.append(MoveFrequency(name, kind, decisions, made / decisions, expected / decisions, is_clear))
    return found


def leaks_context(scope: Scope) -> dict[str, object]:
    leaks = leaks_of(scope)
    hands_url = scope.url("progress-hands")
    return {
        "leaks": leaks,
        "frequencies": frequencies(leaks.totals),
        "all_hands_url": hands_url,
        "hands_url": hands_url + ("&" if scope.query else "?"),  # to which filters are added
    }
