"""One hand at one decision, as a question that gives nothing away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Inputs
from pokercalc.engine.cards import HANDS, moves_range_texts
from pokercalc.engine.table import Table

from . import grids
from .cards import cards_of_hand
from .coming_hands import coming_hands, hands_ahead
from .display import RangesDisplay
from .ev_formatter import EvFormatter
from .game import DecisionNode, Game, LabelledMove
from .inputs import RangesInputs
from .table_picture import TablePicture, table_picture
from .verdicts import Verdict, verdict

# Links name these two by word.
_ANSWERS = {"F": "fold", "A": "all-in"}
_SHORT_LADDER = 12


@dataclass(frozen=True)
class PosedQuestion:
    spot: Table
    player: str
    sentence: str
    table: TablePicture
    answers: list[tuple[str, LabelledMove, str]]  # as a link names it, the move, and its colour
    prizes: str
    paid: int
    currency: str
    players_left: int
    average_stack: float
    shortest_elsewhere: list[float]  # the known stacks at other tables, shortest first
    locks: list[tuple[str, str]]  # what the student is told of the others' ranges
    typical: list[str]  # the players whose first decision is a typical one
    known: list[tuple[str, int]]  # those who make it by their own frequencies, each with his number of hands
    future: str  # how far the answer looks ahead, and to what


def answer_names(moves: Sequence[LabelledMove]) -> list[str]:
    return [_ANSWERS.get(move.code, move.code) for move in moves]


def answers(moves: Sequence[LabelledMove]) -> list[tuple[str, LabelledMove, str]]:
    return list(zip(answer_names(moves), moves, grids.colours(moves), strict=True))


def action_so_far(game: Game, node: DecisionNode) -> str:
    moves = [f"{game.who(earlier.player)}: {move.label}" for earlier, move in node.entries]
    if moves:
        return ". ".join(moves) + "."
    return gettext("It is folded to you.") if node.player else gettext("You are first to act.")


# A page that can ask first registers its inputs with these three.
@singledispatch
def hands_to_ask(_inputs: Inputs, _display: Any) -> dict[str, str]:
    """Each value of the display's `hand` that a question can be about, with its name. The likeliest comes first."""
    return {}


@singledispatch
def question(_inputs: Inputs, _display: Any) -> PosedQuestion | None:
    return None


@singledispatch
def judge_answer(_inputs: Inputs, _display: Any, _answer: str) -> Verdict | None:
    return None


@hands_to_ask.register
def _hands_before_the_flop(inputs: RangesInputs, display: RangesDisplay) -> dict[str, str]:
    if not question(inputs, display):
        return {}
    return {hand: hand for hand in sorted(HANDS, key=lambda hand: hand != display.hand)}


@question.register
def _question_before_the_flop(inputs: RangesInputs, display: RangesDisplay) -> PosedQuestion | None:
    """None for a hand in which nobody has a decision."""
    game = inputs.game()
    game.check()
    node = display.node(game)
    if node is None:
        return None
    return question_at(game, node, display.hand, inputs.currency, inputs.other_stacks)


def prize_ladder(prizes: list[float]) -> str:
    """A long one goes by its steps. Of very many, the top shows and the lowest, which are the next to be paid."""
    if len(prizes) <= _SHORT_LADDER:
        return figures.amounts(prizes)
    steps = []
    for prize, same in groupby(enumerate(prizes, 1), itemgetter(1)):
        places = [place for place, _prize in same]
        span = "–".join(figures.amount(place) for place in dict.fromkeys((places[0], places[-1])))
        steps.append(f"{span}:\u00a0{figures.amounts([prize])}")
    if len(steps) > 3 * _SHORT_LADDER:
        steps[_SHORT_LADDER : -2 * _SHORT_LADDER] = ["…"]
    return " / ".join(steps)


def tournament_terms(table: Table, currency: str, known_elsewhere: Sequence[float]) -> dict[str, Any]:
    """The fields of a question that say what is played for."""
    prizes = EvFormatter(table).prizes
    paid = [prize for prize in prizes if prize]
    return {
        "spot": table,
        "prizes": prize_ladder(paid),
        "paid": len(paid),
        "currency": currency,
        "players_left": len(prizes),
        "average_stack": table.chips / (len(table.stacks) + len(table.other_stacks)),
        "shortest_elsewhere": sorted(known_elsewhere),
    }


def question_at(
    game: Game, node: DecisionNode, hand: str, currency: str, known_elsewhere: Sequence[float]
) -> PosedQuestion:
    player = game.who(node.player)
    ahead = game.spot.future_hands
    known_players = [game.known_player(seat) for seat in range(len(game.spot.stacks))]
    sentence = gettext("You are {player} with {hand}. {action}")
    return PosedQuestion(
        **tournament_terms(game.spot, currency, known_elsewhere),
        player=player,
        sentence=sentence.format(player=player, hand=hand, action=action_so_far(game, node)),
        table=table_picture(game, node, cards_of_hand(hand), currency),
        answers=answers(node.moves),
        future=f"{hands_ahead(ahead)}: {coming_hands(game)}" if ahead else "",
        typical=[game.who(seat) for seat, kind in enumerate(getattr(game.spot, "opponents", ())) if kind == "typical"],
        known=[(game.who(seat), known.hands) for seat, known in enumerate(known_players) if known],
        locks=[
            (f"{game.title(locked)} · {move.label}", hands)
            for locked, strategy in game.locked_nodes()
            if locked.player != node.player
            for move, hands in zip(locked.moves[1:], moves_range_texts(strategy[1:]), strict=True)
        ],
    )


@judge_answer.register
def _judge_before_the_flop(inputs: RangesInputs, display: RangesDisplay, answer: str) -> Verdict | None:
    game = inputs.game()
    node = display.node(game)
    if node is None:
        return None
    return verdict(
        game,
        node,
        display.hand,
        answer_names(node.moves).index(answer),
        EvFormatter(game.spot, inputs.currency, in_percent=inputs.has_results_in_percent),
    )
