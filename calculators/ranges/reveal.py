"""A range with one hand marked and the value of each of its moves, for templates/ranges/reveal.html."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import format_html_join

from pokercalc.engine.cards import HAND_INDEX, HANDS
from pokercalc.engine.grading import NodeStrategy

from . import grids
from .ev_formatter import EvFormatter
from .game import LabelledMove


@dataclass(frozen=True)
class Option:
    label: str
    colour: str
    value: str
    share: float  # of the times that the solution has this hand
    range_share: float
    was_played: bool


class Held(NamedTuple):
    """The player's own cards, and how they are played."""

    name: str
    shares: Sequence[float]  # by move
    gains: Sequence[float]


class Reveal:
    def __init__(
        self,
        moves: Sequence[LabelledMove],
        solved: NodeStrategy,
        hand: str,
        played: int,
        worth: EvFormatter,
        combo: Held | None = None,
    ) -> None:
        """After the flop the values are those of one `combo`, since the others of its cell may differ."""
        held = combo or Held(hand, *(rows[:, HAND_INDEX[hand]].tolist() for rows in (solved.strategy, solved.gain)))
        self.hand = held.name
        self.unit = worth.unit
        self.picture = grids.picture(moves, solved)
        cells = zip(HANDS, grids.label_classes(moves, solved), strict=True)
        marked = ((f"{classes} held" if each == hand else classes, each) for each, classes in cells)
        self.cells = format_html_join("", '<i class="{}">{}</i>', marked)
        self.options = [
            Option(move.label, colour, worth.gain(held.gains[at]), held.shares[at], solved.shares[at], at == played)
            for at, (move, colour) in enumerate(zip(moves, grids.colours(moves), strict=True))
        ]
