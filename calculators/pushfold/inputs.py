"""What the push/fold calculator is asked."""

from typing import Literal

from calculators.histories.played import Review
from calculators.shared.inputs import Amounts, HandName, Index, Seats, TableInField
from calculators.shared.rest_of_field import FieldInputs
from pokercalc.engine import Spot


class PushFoldQuestion(TableInField):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    model: Literal["icm", "chips"] = "icm"

    def spot(self) -> Spot:
        given = self.model_dump(include=set(PushFoldQuestion.model_fields))
        given["other_stacks"] = self.everyone_else()
        return Spot(**given)


class PushFoldInputs(PushFoldQuestion, FieldInputs):
    first_row: Index = 0  # the row of the form that holds the first seat to act
    player: Index = 0  # whose decision is on show
    all_in: Seats = ()  # the earlier seats that chose to go in
    hand: HandName = ""
    review: Review | None = None

    @property
    def asks_who_is_left(self) -> bool:
        return self.model == "icm" and super().asks_who_is_left
