"""What a play was worth, as a grade and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.text import Text
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import Doubt, Grade, GradedMove, UngradedReason, doubts, grade_move
from pokercalc.engine.preflop import CallOdds, PreflopSpot
from pokercalc.engine.table import read_line

from .cards import Card, cards_of_hand, hole_cards
from .ev_formatter import EvFormatter
from .game import DecisionNode, Game, LabelledMove
from .odds import have_and_need

_AS_GOOD = 0.01  # big blinds
GRADE_NAMES: dict[Grade, Text] = {
    "best": _("Best play"),
    "close": _("Close"),
    "mistake": _("Mistake"),
    "blunder": _("Blunder"),
}
OFF_THE_BOOK = _("An opponent made a move that the solution hardly makes, so his range is a guess.")
UNGRADED: dict[UngradedReason, Text] = {
    "against_the_rules": _("Someone folded when a check was free, which the model doesn’t allow."),
    "no_choice": _("In the model you have no decision here: no more chips could go in."),
    "three_or_more": _("Three or more players are still in, and after the flop the solver takes two."),
}
_DOUBTS: dict[Doubt, Text] = {
    "crowded_flop": _("Three or more would see the flop."),
    "deep_stacks": _("The stacks are above 100 big blinds."),
}


@dataclass(frozen=True)
class Verdict:
    title: str
    reason: str
    grade: Grade | None = None
    cards: list[Card] = field(default_factory=list)
    odds: str = ""  # the figures behind it: before the flop, only where a call is on offer
    doubts: list[str] = field(default_factory=list)  # why it is less certain


def no_verdict(reason: str) -> Verdict:
    return Verdict(gettext("No verdict"), reason)


def verdict(game: Game, node: DecisionNode, hand: str, move: int, worth: EvFormatter) -> Verdict:
    solved = game.with_odds_at(node)
    return worded(game, node, grade_move(node.state, solved, hand, move), hand, worth, solved.odds)


def worded(
    game: Game, node: DecisionNode, graded: GradedMove, hand: str, worth: EvFormatter, odds: CallOdds | None
) -> Verdict:
    found = titled(node.moves, graded, hand, cards_of_hand(hand), worth)
    return replace(found, odds=have_and_need(odds, hand, graded.values), doubts=_doubts(game, node, graded))


def word_play(
    game: Game, node: DecisionNode, graded: GradedMove, held: str, worth: EvFormatter, odds: CallOdds | None
) -> Verdict:
    """On a move that was really made with the cards `held`. It needs no solve, so it also serves a stored grade."""
    found = worded(game, node, graded, hand_of(held), worth, odds)
    return replace(found, reason=f"{game.title(node)}. {found.reason}", cards=hole_cards(held))


def titled(
    moves: Sequence[LabelledMove], graded: GradedMove, hand: str, cards: list[Card], worth: EvFormatter
) -> Verdict:
    """The grade and its reason, on any street."""
    grade = GRADE_NAMES[graded.grade]
    if graded.grade == "best":
        title = f"{grade}: {moves[graded.move].label}"
    else:
        title = gettext("{grade}: {move} is best").format(grade=grade, move=moves[graded.best].label)
    return Verdict(title, _reason(moves, graded, hand, worth), graded.grade, cards)


def _doubts(game: Game, node: DecisionNode, graded: GradedMove) -> list[str]:
    if not isinstance(game.spot, PreflopSpot):
        return []
    typical = gettext("For “{move}”, {player} is given a typical player’s range, and not the solution’s.")
    found = [
        typical.format(player=game.who(earlier.player), move=move.label)
        for earlier, move in node.entries
        if game.is_typical(earlier) and not game.known_player(earlier.player)
    ]
    known = gettext("{player} plays by his own frequencies, and not the solution’s (hands: {hands}).")
    for seat in node.state.still_in:
        player = game.known_player(seat)
        if player:
            found.append(known.format(player=game.who(seat), hands=figures.amount(player.hands)))
    forced = gettext("The solution hardly has {player} play “{move}”, so it is taken as the only way to play on.")
    for *before, code in map(read_line, game.spot.only):
        rare = game.stored_node(tuple(before), (code,))
        found.append(forced.format(player=game.who(rare.player), move=rare.moves[0].label))
    codes = tuple(move.code for move in node.moves)
    return found + [str(_DOUBTS[doubt]) for doubt in doubts(node.state, codes, graded)]


def _reason(moves: Sequence[LabelledMove], graded: GradedMove, hand: str, worth: EvFormatter) -> str:
    made = moves[graded.move].label
    if graded.mixed_share:
        sentence = gettext("With {hand}, the solution plays “{move}” {share} of the time.")
        return sentence.format(hand=hand, move=made, share=figures.percent(graded.mixed_share, 0))
    other = max((each for each in range(len(moves)) if each != graded.move), key=graded.values.__getitem__)
    if not graded.loss and graded.lead < _AS_GOOD * worth.big_blind:
        sentence = gettext("With {hand}, {move} is as good as {other}.")
    elif graded.loss:
        sentence = gettext("With {hand}, {move} costs {amount} against {other}.")
    else:
        sentence = gettext("With {hand}, {move} is worth {amount} more than {other}.")
    return sentence.format(hand=hand, move=made, amount=worth.in_words(abs(graded.lead)), other=moves[other].label)
