"""The opponents in a review's open hand, and what their play changes. Only the review's owner sees any of it."""

from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext
from pydantic import TypeAdapter

from calculators.core import figures
from calculators.jobs.asking import computed
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import BetterMove, better_move, steps_of
from pokercalc.engine.preflop import Opponent
from pokercalc.engine.table import positions

from .grades import PreflopGrade
from .models import Review
from .opponents import OpponentTotals, added_up, known_players, sightings_in
from .report import Entry
from .sightings import opponent_keys

FEWEST_HANDS = 30  # with fewer, an opponent is not solved against
_SECONDS_TO_SOLVE = 2
_OPPONENTS = TypeAdapter(tuple[Opponent, ...])


class SeatedOpponent(NamedTuple):
    seat: int
    position: str
    totals: OpponentTotals
    url: str


def _doing(better: BetterMove) -> str:
    if better.kind == "raise":
        return gettext("raising to {size} bb").format(size=figures.amount(round(float(better.move[1:]), 2)))
    return {
        "fold": gettext("folding"),
        "check": gettext("checking"),
        "limp": gettext("limping"),
        "call": gettext("calling"),
        "all-in": gettext("going all-in"),
    }[better.kind]


class OpponentsPanel:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        review = entry.report.review
        self._keys = {} if entry.report.shared else opponent_keys(entry.row, entry.hand)
        history = Review.objects.filter(owner=review.owner, player=review.player_id, counted_in=None)
        self._sightings = sightings_in(history).filter(key__in=self._keys.values())

    @cached_property
    def seated(self) -> list[SeatedOpponent]:
        if not self._keys:
            return []
        totals = {row["key"]: OpponentTotals.of(row) for row in added_up(self._sightings)}
        player = self._entry.report.review.player
        whose = {"player": player.code} if player else {}
        names = positions(len(self._entry.hand.stacks))
        listing = reverse("progress-opponents")
        return [
            SeatedOpponent(seat, names[seat], totals[key], f"{listing}?{urlencode(whose | {'opponent': key})}")
            for seat, key in self._keys.items()
            if key in totals
        ]

    @cached_property
    def _move_number(self) -> int | None:
        """Of the open decision among the hand's moves, where it is a graded one before the flop."""
        decision = self._entry.decision
        task = self._entry.task
        if not (isinstance(decision, PreflopGrade) and decision.grade and task.played):
            return None
        steps = steps_of(task.spot, task.played.moves)
        return [at for at, step in enumerate(steps) if step.seat == task.played.hero][self._entry.index]

    @cached_property
    def known(self) -> list[SeatedOpponent]:
        """Those who are still in at the open decision, and have been seen often enough."""
        if not self.seated or self._move_number is None:
            return []
        folded = {action.seat for action in self._entry.hand.preflop[: self._move_number] if action.kind == "fold"}
        return [each for each in self.seated if each.seat not in folded and each.totals.hands >= FEWEST_HANDS]

    def _in_place_of(self, others: tuple[Opponent, ...]) -> tuple[Opponent, ...]:
        players = known_players(self._sightings.filter(key__in=[each.totals.key for each in self.known]))
        opponents = list(others or [None] * len(self._entry.hand.stacks))
        for each in self.known:
            opponents[each.seat] = players.get(each.totals.key)
        return tuple(opponents)

    def on_ranges(self, values: dict[str, Any]) -> dict[str, Any]:
        """The values of a link to /preflop/, with the known players in their seats. It holds nobody's name."""
        opponents = _OPPONENTS.dump_python(self._in_place_of(values.get("opponents", ())), mode="json")
        return {name: value for name, value in values.items() if name != "names"} | {"opponents": opponents}

    def better_move(self) -> BetterMove | None:
        """Only where some are `known`. It waits for a solve, and raises what `computed` does."""
        task = self._entry.task
        decision = self._entry.decision
        assert task.played
        assert decision
        table = replace(task.table(), opponents=self._in_place_of(()))
        asked = (table, task.played.moves, self._move_number, hand_of(task.played.cards), decision.best_move)
        return computed(better_move, *asked, seconds=_SECONDS_TO_SOLVE)

    def in_words(self, better: BetterMove) -> str:
        if len(self.known) == 1:
            sentence = gettext("Against how he has played ({hands} hands), {doing} gains {gain} bb.")
            hands = figures.amount(self.known[0].totals.hands)
        else:
            sentence = gettext("Against how they have played (hands: {hands}), {doing} gains {gain} bb.")
            hands = ", ".join(f"{each.position}\u00a0{figures.amount(each.totals.hands)}" for each in self.known)
        return sentence.format(hands=hands, doing=_doing(better), gain=figures.fixed(better.gain_bb, 1))
