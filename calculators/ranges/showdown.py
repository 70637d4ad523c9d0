"""Hands or ranges on a board, as one page hands them to another."""

from typing import Annotated

import numpy as np
from pydantic import Field

from calculators.core.inputs import Inputs
from pokercalc.engine import Floats, blaming
from pokercalc.engine.cards import COMBO_CARDS, MAX_RANGES
from pokercalc.readers.cards import read_cards, write_cards
from pokercalc.readers.ranges import read_combos

from .equities import CardsText, RangeText


class ShowdownInputs(Inputs):
    ranges: Annotated[tuple[RangeText, ...], Field(fail_fast=True, max_length=MAX_RANGES)]
    board: CardsText = ""
    dead: CardsText = ""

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

    def hand_and_range(self) -> tuple[str, str] | None:
        """The first exact hand and its one rival's range. None where those and the board are not the whole story."""
        if len(self.ranges) != 2 or self.cards("dead"):
            return None
        for player, weights in enumerate(self.weights()):
            if np.count_nonzero(weights) == 1:
                return write_cards(COMBO_CARDS[weights.argmax()].tolist()), self.ranges[1 - player]
        return None
