"""What the push/fold calculator is asked, and what it has on show."""

from typing import Annotated

from pydantic import Field

from calculators.core.inputs import Amounts, Index, Inputs, Seats
from calculators.ranges.display import RangesDisplay
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import DecisionNode, Game
from calculators.ranges.inputs import HandInputs, RangesInputs
from calculators.ranges.locks import MAX_LOCKS, read_locked_ranges
from calculators.ranges.navigator import Selection, nearest
from calculators.ranges.push_fold import PushFoldGame
from calculators.ranges.verdicts import Verdict
from calculators.tableforms.inputs import BountyInputs
from calculators.tableforms.played import PlayedMoves
from pokercalc.engine import Lock, Spot
from pokercalc.readers.ranges import MAX_RANGE_LENGTH

from .verdicts import PastedReview, review_verdict


class LockedRange(Inputs):
    player: Index
    all_in: Seats = ()
    range: Annotated[str, Field(max_length=MAX_RANGE_LENGTH)]


class _Locks(Inputs):
    locks: Annotated[tuple[LockedRange, ...], Field(fail_fast=True, max_length=MAX_LOCKS)] = ()

    def engine_locks(self) -> tuple[Lock, ...]:
        ranges = zip(self.locks, read_locked_ranges([[lock.range] for lock in self.locks]), strict=True)
        return tuple(Lock(lock.player, tuple(sorted(lock.all_in)), strategy) for lock, [strategy] in ranges)


class PushFoldQuestion(BountyInputs, _Locks, HandInputs):
    """Stacks are in acting order, the blinds last."""

    other_stacks: Amounts = ()

    def game(self) -> PushFoldGame:
        return PushFoldGame(Spot(**self.model_dump(exclude={"locks"}) | self.future(), locks=self.engine_locks()))


class PushFoldInputs(_Locks, RangesInputs):
    review: PastedReview | None = None

    def played_moves(self) -> PlayedMoves | None:
        return self.review.history if self.review else None

    def game(self) -> PushFoldGame:
        return PushFoldGame(Spot(**self.table(), locks=self.engine_locks()), self.names)

    def verdicts(self, game: Game, worth: EvFormatter) -> list[Verdict]:
        return [review_verdict(game, self.review, worth)] if self.review else []


class PushFoldDisplay(RangesDisplay):
    player: Index = 0  # whose decision is on show
    all_in: Seats = ()  # the earlier seats that are in

    @property
    def selection(self) -> Selection:
        return Selection.all_in(self.player, self.all_in)

    def node(self, game: Game) -> DecisionNode | None:
        return nearest(game, self.selection)
