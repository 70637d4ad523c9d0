"""Big blinds lost for each decision, by kind and by day."""

from dataclasses import dataclass
from itertools import groupby, islice
from statistics import fmean
from typing import Any

from django.db.models import Avg, Count, QuerySet
from django.utils import timezone

from calculators.reviews.situations import ALL_KIND_NAMES, MISSED

from .models import Attempt

_DAYS = 14
_FIGURES = {
    "decisions": Count("pk"),
    "missed": Count("pk", filter=MISSED),
    "loss": Avg("loss_bb"),
}


@dataclass(frozen=True)
class DrillProgress:
    total: dict[str, Any]
    by_kind: list[dict[str, Any]]
    by_day: list[dict[str, Any]]  # the latest days of play, oldest first

    @property
    def worst_day(self) -> float:
        return float(max(day["loss"] for day in self.by_day))


def _by_day(answered: QuerySet[Attempt]) -> list[dict[str, Any]]:
    """In the current time zone. The database is not asked for it, since its list of zones may lack the browser's."""
    latest_first = answered.only("answered", "grade", "loss_bb", "round").order_by("-answered").iterator()
    days = []
    for day, of_the_day in islice(groupby(latest_first, lambda each: timezone.localdate(each.answered)), _DAYS):
        attempts = list(of_the_day)
        missed = sum(each.is_missed for each in attempts)
        loss = fmean(each.loss_bb for each in attempts)
        days.append({"day": day, "decisions": len(attempts), "missed": missed, "loss": loss})
    return days[::-1]


def progress(attempts: QuerySet[Attempt]) -> DrillProgress | None:
    answered = attempts.exclude(move="").order_by()
    total = answered.aggregate(**_FIGURES)
    if not total["decisions"]:
        return None
    kinds = {row["kind"]: row for row in answered.values("kind").annotate(**_FIGURES)}
    by_kind = [{**kinds[kind], "name": name} for kind, name in ALL_KIND_NAMES.items() if kind in kinds]
    return DrillProgress(total, by_kind, _by_day(answered))
