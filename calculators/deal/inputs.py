"""What the deal calculator is asked."""

from typing import Annotated

from pydantic import Field

from calculators.core.inputs import Amounts, Name, NamedTable, Table
from pokercalc.engine import MAX_PLAYERS, Deal, deal

MAX_CURRENCY_LENGTH = 8


class DealQuestion(Table):
    left_to_play_for: float = 0
    round_to: float = 0.01
    edges: Amounts = ()
    fixed: Annotated[tuple[float | None, ...], Field(fail_fast=True, max_length=MAX_PLAYERS)] = ()
    tip: float = 0

    def deal(self) -> Deal:
        return deal(**self.model_dump(include=set(DealQuestion.model_fields)))


class DealInputs(DealQuestion, NamedTable):
    currency: Annotated[Name, Field(max_length=MAX_CURRENCY_LENGTH)] = ""
