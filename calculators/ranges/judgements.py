"""The grading of a real decision with raises, in words."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.text import Text
from pokercalc.engine.cards import hand_of
from pokercalc.engine.preflop import Judgement, Unheld
from pokercalc.engine.table import CallOdds, read_line

from .cards import hole_cards
from .game import Turn
from .preflop import PreflopGame
from .verdicts import Verdict, worded
from .worth import Worth

UNHELD: dict[Unheld, Text] = {
    "fourth_player": _("Three players had already entered the pot, and the model stops at three."),
    "against_the_rules": _("Someone folded when a check was free, which the model doesn’t allow."),
    "no_choice": _("In the model you have no decision here: no more chips could go in."),
}


def word_judgement(judgement: Judgement, held: str, names: tuple[str, ...], worth: Worth) -> Verdict:
    """`held` is the hero's cards."""
    game = PreflopGame(judgement.spot, names)
    turn = game.turn(read_line(judgement.line))
    assert turn is not None
    move = judgement.moves.index(judgement.move)
    return word_play(game, turn, judgement.values, move, judgement.effective_stack, held, worth, judgement.odds)


def word_play(
    game: PreflopGame,
    turn: Turn,
    values: Sequence[float],
    move: int,
    depth: float,
    held: str,
    worth: Worth,
    odds: CallOdds | None,
) -> Verdict:
    """It needs no solve, so it also serves a grade that was stored."""
    found = worded(turn.moves, values, move, hand_of(held), depth, worth, odds)
    sentences = [f"{game.title(turn)}.", found.reason]
    for *before, code in map(read_line, game.spot.only):
        if rare := game.turn(tuple(before)):
            sentence = gettext(
                "The solution hardly has {player} play “{move}”, so it is taken as the only way to play on."
            )
            sentences.append(sentence.format(player=game.who(rare.player), move=rare.moves[rare.move(code) or 0].label))
    return replace(found, reason=" ".join(sentences), cards=hole_cards(held))
