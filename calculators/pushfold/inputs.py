"""What the push/fold calculator is asked."""

from typing import Annotated, Literal

from pydantic import Field

from calculators.core.inputs import Amounts, Bounties, HandName, Index, Seats, TableInField
from calculators.ranges.locks import MAX_LOCKS, LockedRange, engine_locks
from calculators.tableforms.bounties import BountyInputs
from calculators.tableforms.played import Review
from pokercalc.engine import MAX_AMOUNT, Spot


class PushFoldQuestion(Bounties, TableInField):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    model: Literal["icm", "chips"] = "icm"
    locks: Annotated[tuple[LockedRange, ...], Field(fail_fast=True, max_length=MAX_LOCKS)] = ()

    def spot(self) -> Spot:
        given = self.model_dump(include=set(PushFoldQuestion.model_fields))
        given["other_stacks"] = self.everyone_else()
        given["locks"] = engine_locks(self.locks)
        return Spot(**given)


class PushFoldInputs(PushFoldQuestion, BountyInputs):
    first_row: Index = 0  # the row of the form that holds the first seat to act
    player: Index = 0  # whose decision is on show
    all_in: Seats = ()  # the earlier seats that chose to go in
    hand: HandName = ""
    review: Review | None = None
    min_gain: Annotated[float, Field(ge=0, le=MAX_AMOUNT)] = 0  # in money, or in big blinds under chip EV
    min_gain_share: Annotated[float, Field(ge=0, le=1)] = 0  # of the prizes

    @property
    def asks_who_is_left(self) -> bool:
        return self.model == "icm" and super().asks_who_is_left
