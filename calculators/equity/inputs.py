"""What the equity calculator is asked."""

from typing import Annotated

from django.utils.translation import gettext
from pydantic import Field

from calculators.core.inputs import Display
from calculators.ranges.equities import computed_equities, equities_estimate
from calculators.ranges.showdown import ShowdownInputs
from pokercalc.engine.cards import MAX_RANGES, Equities

_SUMMARY_LENGTH = 24  # of each range


class EquityInputs(ShowdownInputs):
    def summary(self) -> list[str]:
        parts = [f"{text[:_SUMMARY_LENGTH]}…" if len(text) > _SUMMARY_LENGTH else text for text in self.ranges]
        if self.board:
            parts.append(gettext("board: {cards}").format(cards=self.board))
        return parts

    def estimate(self) -> str:
        return equities_estimate(self.weights(), self.cards("board"), self.cards("dead"))

    def equities(self) -> Equities:
        return computed_equities(self.weights(), self.cards("board"), self.cards("dead"))


class EquityDisplay(Display):
    player: Annotated[int, Field(ge=0, lt=MAX_RANGES)] | None = None  # by default, the first who has a range
