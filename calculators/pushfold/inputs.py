"""What the push/fold calculator is asked."""

from typing import Annotated, Literal

from pydantic import Field

from calculators.shared.inputs import Amounts, Index, NamedTable, Table
from pokercalc.engine import Spot
from pokercalc.engine.hands import HANDS
from pokercalc.engine.limits import MAX_SEATS


class PushFoldQuestion(Table):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    model: Literal["icm", "chips"] = "icm"

    def spot(self) -> Spot:
        return Spot(**self.model_dump(include=set(PushFoldQuestion.model_fields)))


class PushFoldInputs(PushFoldQuestion, NamedTable):
    first_row: Index = 0  # the row of the form that holds the first seat to act
    player: Index = 0  # whose decision is on show
    all_in: Annotated[tuple[Index, ...], Field(max_length=MAX_SEATS)] = ()  # the earlier seats that chose to go in
    hand: Annotated[str, Field(pattern=f"^({'|'.join(HANDS)})?$")] = ""
