"""The moves of a hand's earlier streets, in a form that can be stored and told in any language."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine import PreflopSpot
from pokercalc.engine.grading import RealMove, states_of

from .streets import STREET_NAMES, StreetNode


class EarlierMove(NamedTuple):
    street: int  # 0 is before the flop
    seat: int
    kind: Literal["fold", "check", "call", "bet", "raise"]
    size: float  # in big blinds

    @property
    def label(self) -> str:
        labels = {
            "fold": gettext("Fold"),
            "check": gettext("Check"),
            "call": gettext("Call"),
            "bet": gettext("Bet {size}"),
            "raise": gettext("Raise {size}"),
        }
        return labels[self.kind].format(size=figures.amount(self.size))


def earlier_moves(table: PreflopSpot, streets: Sequence[Sequence[RealMove]]) -> tuple[EarlierMove, ...]:
    """Folds before the flop are left out."""
    return tuple(
        EarlierMove(
            street,
            real.seat,
            "bet" if real.kind == "raise" and street and not state.raisers else real.kind,
            round(real.total / table.big_blind, 2),
        )
        for street, (moves, states) in enumerate(zip(streets, states_of(table, streets), strict=True))
        for real, state in zip(moves, states, strict=False)
        if street or real.kind != "fold"
    )


def hand_so_far(node: StreetNode, earlier: Iterable[EarlierMove] = ()) -> str:
    """A sentence for each street. `earlier` are the moves before the first street of the node's own path."""
    moves = [(move.street, move.seat, move.label) for move in earlier]
    moves += [(end.game.spot.street, step.seat, move.label) for end in node.streets for step, move in end.steps]
    names = {0: gettext("Before the flop"), **STREET_NAMES}
    sentences = []
    for street, own in groupby(moves, lambda move: move[0]):
        played = ", ".join(f"{node.game.positions[seat]} {label}" for _street, seat, label in own)
        sentences.append(f"{names[street]}: {played}.")
    if not node.line:
        sentences.append(gettext("You are first to act."))
    return " ".join(sentences)
