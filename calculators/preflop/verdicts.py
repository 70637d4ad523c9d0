"""A verdict on every decision that the hero of a pasted hand made before the flop."""

from django.utils.translation import gettext

from calculators.jobs.asking import computed
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.verdicts import UNGRADED, Verdict, no_verdict, word_play
from calculators.tableforms.played import PlayedMoves
from pokercalc.engine import InputError
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import Step, judge, steps_of


def played_verdicts(game: PreflopGame, played: PlayedMoves, worth: EvFormatter) -> list[Verdict]:
    steps = {at: step for at, step in enumerate(steps_of(game.spot, played.moves)) if step.seat == played.hero}
    if not steps:
        return [no_verdict(gettext("You had no decision in this hand."))]
    if not played.cards:
        return [no_verdict(gettext("The history doesn’t show your cards. Tap them in the grid."))]
    return [_verdict(game, played, at, step, worth) for at, step in steps.items()]


def _verdict(game: PreflopGame, played: PlayedMoves, at: int, step: Step, worth: EvFormatter) -> Verdict:
    if step.ungraded:
        return no_verdict(str(UNGRADED[step.ungraded]))
    try:
        found = computed(judge, game.asked, played.moves, at, hand_of(played.cards))
    except InputError:
        return no_verdict(gettext("The moves that were really made are no longer all on offer."))
    game.adopt(step.line, found)
    judged = PreflopGame(found.spot, game.names)
    node = judged.stored_node(found.line, found.moves)
    return word_play(judged, node, found.graded, played.cards, worth, found.solved.odds)
