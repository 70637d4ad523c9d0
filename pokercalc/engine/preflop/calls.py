"""The equity that a hand has when it calls, and the equity that it needs. docs/calls-and-bets.md has the method."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..cards.crowds import crowd_equities
from ..cards.showdowns import show_down
from ..cards.tables import DEALT, ORDERINGS
from ..table.notation import Line
from .walking import SolvedTree, choice_at, folded_round, reaches

_NOISE = 1e-6  # of the amounts, which a solution may keep in float32


@dataclass(frozen=True)
class CallOdds:
    move: int  # the call, among the moves of its decision
    equity: tuple[float, ...]  # [hand]: its share of the main pot, if those behind fold
    at_risk: float  # a fold less a loss
    swing: float  # a win less a loss; 0 where winning is worth no more
    is_all_in: bool  # someone is, so all of the equity is realised

    def needed(self, hand: int, gain: float) -> float | None:
        """The equity at which a call that gains so much would be worth a fold. None where equity doesn't decide.

        It can be above 1, where none is enough. The hand has more than this exactly when the gain is above 0.
        """
        if not self.swing:
            return None
        if self.is_all_in or self.at_risk <= 0:
            return max(self.equity[hand] - gain / self.swing, 0)
        taken = self.at_risk + gain  # from the pot, by the equity that is realised
        return self.equity[hand] * (self.at_risk / taken) if taken > 0 else np.inf


def rival_ranges(tree: SolvedTree, line: Line, call: str) -> dict[int, Floats]:
    """By seat, how often each hand is in the pot that the call makes if those behind fold."""
    end, ending = folded_round(tree, (*line, call))
    reach = reaches(tree, end)
    player = choice_at(tree, line).player
    return {seat: reach[seat] for seat in ending.members if seat != player}


def call_odds(tree: SolvedTree, line: Line, call: str) -> CallOdds:
    choice = choice_at(tree, line)
    end, pot = folded_round(tree, (*line, call))
    member = pot.members.index(choice.player)
    is_best = pot.outcomes == 0
    shares = is_best / is_best.sum(1, keepdims=True)  # [outcome, member]
    ranges = DEALT * reaches(tree, end)[list(pot.members)]
    ranges = (ranges / ranges.sum(1, keepdims=True)).astype(np.float32)
    if len(pot.members) in ORDERINGS:
        equities = show_down(ranges[None], shares[None].astype(np.float32)).hand_values[0]
    else:
        equities = crowd_equities(ranges)

    payoff = pot.payoff[:, choice.player]
    weights = pot.chances + _NOISE
    is_won = shares[:, member] == 1
    is_lost = shares[:, member] == 0
    win = float(np.average(payoff[is_won], weights=weights[is_won]))
    lose = float(np.average(payoff[is_lost], weights=weights[is_lost]))
    _end, folded = folded_round(tree, (*line, choice.moves[0]))
    fold = float(folded.payoff[:, choice.player].mean())
    swing = win - lose if win - lose > _NOISE * np.ptp(pot.payoff, axis=0).max() else 0
    equity = tuple(equities[member].astype(float).round(4).tolist())
    return CallOdds(choice.moves.index(call), equity, fold - lose, swing, pot.is_all_in)
