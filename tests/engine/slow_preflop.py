"""The equations of docs/preflop-equations.md, as one recursion over the betting, for pots of up to three."""

from math import prod
from typing import NamedTuple

import numpy as np

from pokercalc.engine.cards.tables import DEALT, RANK_COUNTS
from pokercalc.engine.preflop import ActionAbstraction, PushOrFold
from pokercalc.engine.preflop.hand_abstraction import TREMBLES
from pokercalc.engine.table.spot import big_blind_worth
from tests.engine.slow_flops import played_flop
from tests.engine.slow_showdowns import DEAL, Showdown, payoff_by_ordering

ONES = np.ones(169)


class Worth(NamedTuple):
    equity: np.ndarray  # [seat]
    played: np.ndarray  # [seat, hand]
    best: np.ndarray  # the same, when that seat takes its best actions from here on


def scaled(weights):
    return weights / weights.sum()


class SlowEvaluation:
    """From {line: strategy [action, hand]}: `values` and `reach` by line, each seat's `equity`, and `error_mbb`."""

    def __init__(self, spot, strategies, abstraction=ActionAbstraction):
        self.abstraction, self.strategies = abstraction(spot), strategies
        self.values, self.reach, self.gains = {}, {}, np.zeros(len(spot.stacks))
        self.equity = self.visit(self.abstraction.root, (), [DEALT.astype(float)] * len(spot.stacks), set(), 1).equity
        self.error_mbb = 1000 * self.gains.max() / big_blind_worth(spot)

    def visit(self, state, line, ranges, moved, reach):
        if state.player is None:
            return self.end(state, ranges)
        if self.abstraction.is_skipped(state):
            return self.visit(state.after("F"), (*line, "F"), ranges, moved, reach)
        return self.decide(state, line, ranges, moved, reach)

    def end(self, state, ranges):
        if self.abstraction.spot.flop == "played" and sum(not state.is_all_in(seat) for seat in state.still_in) > 1:
            equity, played = played_flop(state, ranges)
            return Worth(equity, played, played)
        pot, folded = state.still_in, [held for seat, held in enumerate(ranges) if seat not in state.still_in]
        in_pot = [scaled(ranges[seat] * prod(DEAL @ held for held in folded)) for seat in pot]
        dead = sum(((held - DEALT) @ RANK_COUNTS for held in folded), np.zeros(13))
        showdown = Showdown(pot, payoff_by_ordering(state.table, pot, state.put_in), in_pot, dead)
        equity = showdown.chances @ showdown.payoff
        played = np.empty((len(ranges), 169))
        for seat, held in enumerate(ranges):
            # The cards of a player who has folded are dead in place of his range's.
            chances = showdown.chances + (RANK_COUNTS - held @ RANK_COUNTS) @ showdown.per_dead_card
            played[seat] = showdown.hand_values.get(seat, chances @ showdown.payoff[:, seat])
        return Worth(equity, played, played)

    def decide(self, state, line, ranges, moved, reach):
        player, text, actions = state.player, "-".join(line), self.abstraction.actions(state, line)
        strategy = np.asarray(self.strategies[text], float)
        seen = scaled(ranges[player] * prod(DEAL @ held for seat, held in enumerate(ranges) if seat != player))

        after, weights = [], []
        for action, taken in zip(actions, strategy, strict=True):
            is_all_in = action != "F" and state.total(action) >= state.effective_stake - 1e-6
            held = scaled(ranges[player] * (taken + TREMBLES[int(is_all_in)]))
            onward = [held if seat == player else each for seat, each in enumerate(ranges)]
            after.append(
                self.visit(state.after(action), (*line, action), onward, moved | {player}, reach * seen @ taken)
            )
            weights.append([seen @ taken * (DEAL @ held) / (viewer @ DEAL @ held) for viewer in ranges])
        weights = np.array(weights)  # [action, seat, hand]
        weights[:, player] = strategy

        equity = sum(seen @ taken * each.equity for taken, each in zip(strategy, after, strict=True))
        played = np.average([each.played for each in after], 0, weights)
        best = np.average([each.best for each in after], 0, weights)
        if line not in self.abstraction.locks:
            best[player] = np.max([each.best[player] for each in after], 0)
        if player not in moved:
            self.gains[player] += reach * seen @ (best[player] - played[player])
        self.values[text], self.reach[text] = np.array([each.played[player] for each in after]), reach
        return Worth(equity, played, best)


def slow_push_fold(solution):
    """The gains by decision, each seat's equity, and the error in mbb."""
    lines = {decision: "-".join(decision.line) for decision in solution.decisions}
    strategies = {line: (1 - decision.strategy, decision.strategy) for decision, line in lines.items()}
    slow = SlowEvaluation(solution.spot, strategies, PushOrFold)
    return (
        {decision: np.diff(slow.values[line], axis=0)[0] for decision, line in lines.items()},
        slow.equity,
        slow.error_mbb,
    )
