"""What the deal calculator is asked."""

from collections.abc import Sequence
from typing import Any

from calculators.core.inputs import Amounts, SomeAmounts
from calculators.tableforms.looking_ahead import AheadQuestion, LookingAhead
from pokercalc.engine import Deal, deal
from pokercalc.engine.pushfold import FutureEquity


class DealQuestion(AheadQuestion):
    left_to_play_for: float = 0
    round_to: float = 0.01
    edges: Amounts = ()
    fixed: SomeAmounts = ()
    tip: float = 0

    def arguments(self) -> dict[str, Any]:
        return self.model_dump(include=set(DealQuestion.model_fields) - {"blinds", "future_hands", "button"})

    def valued(self) -> tuple[Sequence[float], Sequence[float]]:
        plain = deal(**self.arguments())
        return plain.counted_stacks, plain.dealt_prizes

    def deal(self, future: FutureEquity | None = None) -> Deal:
        return deal(**self.arguments(), future_equity=future.equity if future else ())


class DealInputs(DealQuestion, LookingAhead):
    def arguments(self) -> dict[str, Any]:
        return super().arguments() | self.prizes()
