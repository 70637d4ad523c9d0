"""The grade of one move with one hand. Reviews, pasted hands, questions, drills and homework all get theirs here."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from ..arrays import Floats
from ..cards.hands import HAND_INDEX
from ..postflop import LOSE, WIN, PostflopBetting, PostflopSolution, PostflopSpot, player_of, pot_payoffs
from ..table.notation import Line
from ..table.situation import is_call_all_in
from ..table.spot import big_blind_worth
from ..table.state import HandState
from .strategy import NodeStrategy

Grade: TypeAlias = Literal["best", "close", "mistake", "blunder"]

MIXED = 0.1  # of the times that the solution has a hand; less is what is left of its first guesses
_BEST, _CLOSE, _MISTAKE = 0.01, 0.1, 1  # the big blinds that a move of each grade may lose
_CLOSE_SHARE = 0.03  # of a pot that goes to the flop: about what the model of later play can tell apart
_SHARES_OF_THE_POT = 0.01, 0.05, 0.2  # after the flop, of the pot's worth: what the three better grades may lose


class Limits(NamedTuple):
    """The losses at which the three worse grades start, in big blinds."""

    close: float = _BEST
    mistake: float = _CLOSE
    blunder: float = _MISTAKE


_PLAIN = Limits()


def limits_before_the_flop(state: HandState) -> Limits:
    if is_call_all_in(state):
        return _PLAIN
    pot = state.pot + state.total("C") - state.put_in[state.seat]
    return Limits(mistake=min(max(_CLOSE, _CLOSE_SHARE * pot / state.table.big_blind), _MISTAKE))


def limits_after_the_flop(spot: PostflopSpot, line: Line) -> Limits:
    """The pot's worth to the player to act counts the bets of this street."""
    state = PostflopBetting(spot).reached(line)
    matched = np.minimum(np.array([state.put_in[state.seat], state.price]) * spot.big_blind, spot.effective_stack)
    own, rivals = pot_payoffs(spot, matched)[:, player_of(state)]
    worth = float(rivals[WIN] - own[LOSE]) / big_blind_worth(spot.table(spot.big_blind))
    return Limits(*(max(share * worth, least) for share, least in zip(_SHARES_OF_THE_POT, _PLAIN, strict=True)))


def grade_of_loss(loss: float, limits: Limits = _PLAIN) -> Grade:
    """In big blinds."""
    if loss < limits.close:
        return "best"
    if loss < limits.mistake:
        return "close"
    return "mistake" if loss < limits.blunder else "blunder"


@dataclass(frozen=True)
class GradedMove:
    move: int  # among the moves of its decision
    values: tuple[float, ...]  # of each move with the hand, against the first, in prize units or chips
    loss_bb: float
    grade: Grade
    mixed_share: float = 0  # how often the solution makes the move, where that is what makes it right

    @property
    def loss(self) -> float:
        return 0 if self.grade == "best" else max(self.values) - self.values[self.move]

    @property
    def lead(self) -> float:
        """By how much the move beats the next best. Below 0 where it loses."""
        others = [value for move, value in enumerate(self.values) if move != self.move]
        return self.values[self.move] - max(others)

    @property
    def best(self) -> int:
        return self.values.index(max(self.values)) if self.loss else self.move


def grade_values(values: Floats, strategy: Floats, move: int, big_blind: float, limits: Limits) -> GradedMove:
    """From one hand's column of a decision. `big_blind` is what one is worth, in the unit of the values.

    A move that the solution mixes is right, if it seems to lose so little that the solver's error may be why.
    """
    gains = (values - values[0]).tolist()
    share = float(strategy[move])
    loss_bb = (max(gains) - gains[move]) / big_blind
    grade = grade_of_loss(loss_bb, limits)
    if share >= MIXED and loss_bb > 0 and grade in ("best", "close"):
        gains[move] = max(gains)
        return GradedMove(move, tuple(gains), 0, "best", share)
    return GradedMove(move, tuple(gains), 0 if grade == "best" else loss_bb, grade)


def grade_move(state: HandState, solved: NodeStrategy, hand: str, move: int) -> GradedMove:
    """Before the flop."""
    column = HAND_INDEX[hand]
    limits = limits_before_the_flop(state)
    return grade_values(solved.gain[:, column], solved.strategy[:, column], move, big_blind_worth(state.table), limits)


def grade_combo(solution: PostflopSolution, line: Line, combo: int, move: str) -> GradedMove:
    """After the flop. `combo` is among the 1,326, and in the range of the player to act."""
    spot = solution.spot
    decision = solution.decisions["-".join(line)]
    column = solution.place_of(decision.player, combo)
    big_blind = big_blind_worth(spot.table(spot.big_blind))
    limits = limits_after_the_flop(spot, line)
    action = decision.actions.index(move)
    return grade_values(decision.value[:, column], decision.strategy[:, column], action, big_blind, limits)
