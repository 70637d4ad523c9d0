"""What a play was worth, as a grade and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from pokercalc.engine.cards import HAND_INDEX
from pokercalc.engine.table import CallOdds, Grade, grade

from .cards import Card, cards_of_hand
from .game import Game, Move, Turn
from .odds import have_and_need
from .worth import Worth

GRADE_NAMES: dict[Grade, Text] = {
    "best": _("Best play"),
    "close": _("Close"),
    "mistake": _("Mistake"),
    "blunder": _("Blunder"),
}


@dataclass(frozen=True)
class Verdict:
    title: str
    reason: str
    grade: Grade | None = None
    cards: list[Card] = field(default_factory=list)
    odds: str = ""  # where a call is on offer


def no_verdict(reason: str) -> Verdict:
    return Verdict(gettext("No verdict"), reason)


def verdict(game: Game, turn: Turn, hand: str, move: int, worth: Worth) -> Verdict:
    gains = game.range_at(turn).gain[:, HAND_INDEX[hand]].tolist()
    return worded(turn.moves, gains, move, hand, game.effective_stack(turn), worth, game.odds_at(turn))


def worded(
    moves: Sequence[Move],
    gains: Sequence[float],
    move: int,
    hand: str,
    depth: float,
    worth: Worth,
    odds: CallOdds | None,
) -> Verdict:
    """`gains` are those of each move with the hand, and `depth` is the effective stack."""
    best, second = sorted(range(len(moves)), key=lambda each: -gains[each])[:2]
    loss, labels = gains[best] - gains[move], [each.label for each in moves]
    graded = grade(loss / worth.big_blind, depth)
    if graded == "best":
        title = f"{GRADE_NAMES[graded]}: {labels[move]}"
    else:
        title = gettext("{grade}: {move} is best").format(grade=GRADE_NAMES[graded], move=labels[best])
    if move == best:
        sentence, amount = (
            gettext("With {hand}, {move} is worth {amount} more than {other}."),
            gains[best] - gains[second],
        )
    else:
        sentence, amount = gettext("With {hand}, {move} costs {amount} against {other}."), loss
    other = labels[second if move == best else best]
    reason = sentence.format(hand=hand, move=labels[move], amount=worth.in_words(amount), other=other)
    return Verdict(title, reason, graded, cards_of_hand(hand), have_and_need(odds, hand, gains))
