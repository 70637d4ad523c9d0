"""A verdict on every decision that the hero of a pasted hand made before the flop."""

from django.utils.translation import gettext

from calculators.ranges.game import Game
from calculators.ranges.judgements import UNHELD, word_judgement
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.verdicts import Verdict, no_verdict
from calculators.ranges.worth import Worth
from calculators.tableforms.played import PlayedMoves
from pokercalc.engine import InputError
from pokercalc.engine.cards import hand_of
from pokercalc.engine.preflop import Step, judge, steps_of


def played_verdicts(game: Game, played: PlayedMoves, worth: Worth) -> list[Verdict]:
    steps = [step for step in steps_of(game.spot, played.moves) if step.seat == played.hero]
    if not steps:
        return [no_verdict(gettext("You had no decision in this hand."))]
    if not played.cards:
        return [no_verdict(gettext("The history doesn’t show your cards. Tap them in the grid."))]
    return [_verdict(game, step, played.cards, worth) for step in steps]


def _verdict(game: Game, step: Step, cards: str, worth: Worth) -> Verdict:
    if step.unheld:
        return no_verdict(str(UNHELD[step.unheld]))
    try:
        found = judge(
            game.spot, "-".join(step.line), step.move, hand_of(cards), lambda spot: PreflopGame(spot).solution
        )
    except InputError:
        return no_verdict(gettext("The moves that were really made are no longer all on offer."))
    return word_judgement(found, cards, game.names, worth)
