"""Spots of earlier format versions, which may offer a raise that the rules forbid, and lack some keys."""

from dataclasses import replace
from typing import Any

import numpy as np
from django.db import transaction

from calculators.core.payouts import is_about_100
from calculators.reviews.upgrades import GRID_DEFAULTS

from .models import FORMAT_VERSION, Answer, Attempt, Mistake, Round, Spot
from .spots import SpotBeforeTheFlop
from .stages import OWN


def _with_unit(table: dict[str, Any]) -> dict[str, Any]:
    """Bare prizes that make 100 were shown as percentages."""
    is_money = table["currency"] or table["spot"]["prize_pool"] is not None
    return table | {"in_percent": not is_money and is_about_100(table["spot"]["payouts"])}


def _without_raises(spot: SpotBeforeTheFlop) -> SpotBeforeTheFlop:
    """As at the table, such a raise stands as a call."""
    folds = spot.grid.strategy[0]
    grid = replace(spot.grid, strategy=np.array([folds, 1 - folds]), gain=spot.grid.gain[:2])
    return spot.model_copy(update={"moves": ("F", "C"), "grid": grid})


def _mark_again(given: Answer | Attempt, solved: SpotBeforeTheFlop, hand: str) -> None:
    given.move = "F" if given.move == "F" else "C"
    marked = solved.marked(hand, given.move)
    given.grade = marked.verdict.grade or ""
    given.loss_bb = marked.loss_bb
    given.save()


def _upgrade(spot: Spot) -> None:
    spot.data["grid"] = GRID_DEFAULTS | spot.data["grid"]
    spot.data["table"] = _with_unit(spot.data["table"])
    stored = SpotBeforeTheFlop.model_validate(spot.data)
    _game, node = stored.opened()
    if not node.state.may_raise and any(map(node.state.is_raise, stored.moves)):
        solved = _without_raises(stored)
        spot.data = solved.model_dump(mode="json")
        for attempt in Attempt.objects.filter(spot=spot).exclude(move=""):
            _mark_again(attempt, solved, attempt.hand)
        for answer in Answer.objects.filter(question__spot=spot):
            _mark_again(answer, solved, answer.question.hand)
        Mistake.objects.filter(spot=spot).delete()  # it may never have been one
    Spot.objects.filter(pk=spot.pk).update(data=spot.data, version=FORMAT_VERSION)


def upgrade_drills() -> None:
    for key in list(Spot.objects.filter(version__lt=FORMAT_VERSION).values_list("pk", flat=True)):
        with transaction.atomic():
            _upgrade(Spot.objects.get(pk=key))
    # A round at the player's own table holds that table too.
    for drill in Round.objects.filter(choice__stage=OWN).exclude(choice__own__has_key="in_percent"):
        drill.choice["own"] = _with_unit(drill.choice["own"])
        drill.save(update_fields=["choice"])
