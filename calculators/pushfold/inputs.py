"""What the push/fold calculator is asked."""

from typing import Annotated, Literal

from pydantic import Field

from calculators.core.inputs import Amounts, Index
from calculators.ranges.locks import MAX_LOCKS, LockedRange, engine_locks
from calculators.tableforms.inputs import Blinds, Bounties, Table, Tournament
from calculators.tableforms.played import Review
from pokercalc.engine import Spot


class _Hand(Blinds, Table):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    model: Literal["icm", "chips"] = "icm"
    locks: Annotated[tuple[LockedRange, ...], Field(fail_fast=True, max_length=MAX_LOCKS)] = ()


class PushFoldQuestion(Bounties, _Hand):
    """Stacks are in acting order, the blinds last."""

    other_stacks: Amounts = ()

    def spot(self) -> Spot:
        return Spot(**self.model_dump(exclude={"locks"}), locks=engine_locks(self.locks))


class PushFoldInputs(_Hand, Tournament):
    first_row: Index = 0  # the row of the form that holds the first seat to act
    review: Review | None = None

    @property
    def asks_who_is_left(self) -> bool:
        return self.model == "icm" and super().asks_who_is_left

    def level(self) -> Blinds:
        return Blinds(**self.model_dump(include=set(Blinds.model_fields)))

    def spot(self) -> Spot:
        return Spot(
            stacks=self.stacks,
            other_stacks=self.everyone_else(),
            model=self.model,
            locks=engine_locks(self.locks),
            **self.prizes(),
            **dict(self.level()),
            **dict(self.whole_bounties()),
        )
