"""What the deal calculator is asked."""

from typing import Annotated

from pydantic import Field

from calculators.core.inputs import Amounts, Name, SomeAmounts
from calculators.tableforms.inputs import KeptBlinds, Table
from pokercalc.engine import Deal, deal

MAX_CURRENCY_LENGTH = 8


class DealQuestion(Table):
    left_to_play_for: float = 0
    round_to: float = 0.01
    edges: Amounts = ()
    fixed: SomeAmounts = ()
    tip: float = 0

    def deal(self) -> Deal:
        return deal(**dict(self))


class DealInputs(DealQuestion, KeptBlinds):
    currency: Annotated[Name, Field(max_length=MAX_CURRENCY_LENGTH)] = ""

    def deal(self) -> Deal:
        return deal(**self.model_dump(include=set(DealQuestion.model_fields)) | self.prizes())
