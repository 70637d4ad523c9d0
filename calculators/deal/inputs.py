"""What the deal calculator is asked."""

from calculators.core.inputs import Amounts, SomeAmounts
from calculators.tableforms.inputs import KeptBlinds, Table
from pokercalc.engine import Deal, deal


class DealQuestion(Table):
    left_to_play_for: float = 0
    round_to: float = 0.01
    edges: Amounts = ()
    fixed: SomeAmounts = ()
    tip: float = 0

    def deal(self) -> Deal:
        return deal(**dict(self))


class DealInputs(DealQuestion, KeptBlinds):
    def deal(self) -> Deal:
        return deal(**self.model_dump(include=set(DealQuestion.model_fields)) | self.prizes())
