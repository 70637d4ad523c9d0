"""One hand at one decision, as a question that gives nothing away."""

from dataclasses import dataclass

from django.utils.translation import gettext

from pokercalc.engine.cards import players_range_text
from pokercalc.engine.table import Table

from . import grids
from .cards import cards_of_hand
from .display import RangesDisplay
from .game import Game, Move, Turn
from .inputs import RangesInputs
from .navigator import steps_to
from .table_picture import TablePicture, table_picture
from .verdicts import Verdict, verdict
from .worth import Worth

# Links name these two by word.
_ANSWERS = {"F": "fold", "A": "all-in"}


@dataclass(frozen=True)
class Question:
    spot: Table
    player: str
    sentence: str
    table: TablePicture
    answers: list[tuple[str, Move, str]]  # as a link names it, the move, and its colour
    prizes: list[float]
    currency: str
    players_left: int
    average_stack: float
    shortest_elsewhere: list[float]  # the known stacks at other tables, shortest first
    locks: list[tuple[str, str]]  # what the student is told of the others' ranges


def _answers(turn: Turn) -> list[str]:
    return [_ANSWERS.get(move.code, move.code) for move in turn.moves]


def action_so_far(game: Game, turn: Turn) -> str:
    moves = [
        f"{game.who(earlier.player)}: {move.label}" for earlier, move in steps_to(game, turn) if move.kind != "fold"
    ]
    if moves:
        return ". ".join(moves) + "."
    return gettext("It is folded to you.") if turn.player else gettext("You are first to act.")


def question(inputs: RangesInputs, display: RangesDisplay) -> Question | None:
    """None for a hand in which nobody has a decision."""
    game = inputs.game()
    game.check()
    if (turn := display.turn(game)) is None:
        return None
    player, prizes = game.who(turn.player), Worth(game.spot).prizes
    sentence = gettext("You are {player} with {hand}. {action}")
    return Question(
        spot=game.spot,
        player=player,
        sentence=sentence.format(player=player, hand=display.hand, action=action_so_far(game, turn)),
        table=table_picture(game, turn, cards_of_hand(display.hand), inputs.currency),
        answers=list(zip(_answers(turn), turn.moves, grids.colours(turn.moves), strict=True)),
        prizes=[prize for prize in prizes if prize],
        currency=inputs.currency,
        players_left=len(prizes),
        average_stack=game.spot.chips / (len(inputs.stacks) + inputs.other_players),
        shortest_elsewhere=sorted(inputs.other_stacks),
        locks=[
            (f"{game.title(locked)} · {move.label}", players_range_text(hands))
            for locked, strategy in game.locked_turns()
            if locked.player != turn.player
            for move, hands in zip(locked.moves[1:], strategy[1:], strict=True)
        ],
    )


def judge_answer(inputs: RangesInputs, display: RangesDisplay, answer: str) -> Verdict | None:
    game = inputs.game()
    if (turn := display.turn(game)) is None:
        return None
    return verdict(game, turn, display.hand, _answers(turn).index(answer), Worth(game.spot, inputs.currency))
