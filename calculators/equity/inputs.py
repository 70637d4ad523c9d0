"""What the equity calculator is asked."""

from typing import Annotated

from django.utils.translation import gettext
from pydantic import Field

from calculators.core.inputs import Display, Inputs
from calculators.ranges.equities import CardsText, RangeText, computed_equities, equities_estimate
from pokercalc.engine import Floats, blaming
from pokercalc.engine.cards import MAX_RANGES, Equities
from pokercalc.readers.cards import read_cards
from pokercalc.readers.ranges import read_combos

_SUMMARY_LENGTH = 24  # of each range


class EquityInputs(Inputs):
    ranges: Annotated[tuple[RangeText, ...], Field(fail_fast=True, max_length=MAX_RANGES)]
    board: CardsText = ""
    dead: CardsText = ""

    def summary(self) -> list[str]:
        parts = [text[:_SUMMARY_LENGTH] + "…" * (len(text) > _SUMMARY_LENGTH) for text in self.ranges]
        return parts + [gettext("board: {cards}").format(cards=self.board)] * bool(self.board)

    def weights(self) -> list[Floats]:
        """[player][combo]"""
        weights = []
        for player, text in enumerate(self.ranges):
            with blaming("ranges", player):
                weights.append(read_combos(text))
        return weights

    def cards(self, field: str) -> tuple[int, ...]:
        with blaming(field):
            return read_cards(getattr(self, field))

    def estimate(self) -> str:
        return equities_estimate(self.weights(), self.cards("board"), self.cards("dead"))

    def equities(self) -> Equities:
        return computed_equities(self.weights(), self.cards("board"), self.cards("dead"))


class EquityDisplay(Display):
    player: Annotated[int, Field(ge=0, lt=MAX_RANGES)] | None = None  # by default, the first who has a range
