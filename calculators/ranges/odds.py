"""The equity that a hand has for a call and the equity that it needs, in words."""

from collections.abc import Sequence

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine.cards import HAND_INDEX, players_range_text
from pokercalc.engine.preflop import CallOdds, rival_ranges

from .equities import equity_url
from .game import DecisionNode, Game


def have_and_need(odds: CallOdds | None, hand: str, gains: Sequence[float]) -> str:
    """`gains` are those of each move with the hand, so that this agrees with a verdict made from them."""
    if odds is None:
        return ""
    have = odds.equity[HAND_INDEX[hand]]
    need = odds.needed(HAND_INDEX[hand], gains[odds.move] - gains[0])
    if need is None:
        sentence = gettext("Equity to call: you have {have}, but winning is worth no more than losing.")
        return sentence.format(have=figures.percent(have, 0))
    if need > 1:
        return gettext("Equity to call: you have {have}, and none would be enough.").format(
            have=figures.percent(have, 0)
        )
    decimals = next((each for each in range(3) if figures.percent(have, each) != figures.percent(need, each)), 0)
    sentence = gettext("Equity to call: you have {have}, you need {need}.")
    if not odds.is_all_in:
        sentence = gettext("Equity to call: you have {have}, you need {need} given how much of it is realised.")
    return sentence.format(have=figures.percent(have, decimals), need=figures.percent(need, decimals))


def equity_link(game: Game, node: DecisionNode, hand: str) -> str:
    """The hand against the ranges that it calls. Empty where there is no call."""
    call = game.call_at(node)
    if not call:
        return ""
    # Only proportions count, and a range that is rarely played would be rounded away.
    ranges = (each / each.max() for each in rival_ranges(*game.tree_at(node), call).values())
    return equity_url([hand, *map(players_range_text, ranges)])
