"""Big blinds lost for each decision, by kind and by day."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Avg, Count, Q, QuerySet
from django.db.models.functions import TruncDate

from calculators.reviews.leaks import KIND_NAMES

from .models import Attempt

_DAYS = 14
_FIGURES = {
    "decisions": Count("pk"),
    "missed": Count("pk", filter=Q(grade__in=("mistake", "blunder"))),
    "loss": Avg("loss_bb"),
}


@dataclass(frozen=True)
class Progress:
    total: dict[str, Any]
    by_kind: list[dict[str, Any]]
    by_day: list[dict[str, Any]]  # the latest days of play, oldest first

    @property
    def worst_day(self) -> float:
        return float(max(day["loss"] for day in self.by_day))


def progress(attempts: QuerySet[Attempt]) -> Progress | None:
    answered = attempts.exclude(move="").order_by()
    if not (total := answered.aggregate(**_FIGURES))["decisions"]:
        return None
    kinds = {row["kind"]: row for row in answered.values("kind").annotate(**_FIGURES)}
    days = answered.values(day=TruncDate("answered")).annotate(**_FIGURES).order_by("-day")[:_DAYS]
    by_kind = [{**kinds[kind], "name": name} for kind, name in KIND_NAMES.items() if kind in kinds]
    return Progress(total, by_kind, [dict(day) for day in days][::-1])
