"""Gains at a small fraction of the cost of evaluator.py's, for the iterations between one full evaluation and the next.

They only have to move as the true gains do when ranges change, since equilibrium.py adds what they are off by. So
folded cards are ignored, and three-way pots use only the leading components. That makes a decision's sums linear in the
ranges of each pot, and they can be added up before they are spread over the 169 hands.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.coarse import COARSE_COMPONENTS, by_pot_seat, coarse_table
from ..cards.tables import DEALT, ORDERINGS, tables
from .evaluator import SLIP, SLIP_IN, Evaluator, Group, chances_from_logs

# So few components cannot tell a deal this unlikely from an impossible one, such as a third pair of aces.
_RARE_DEAL = 0.02
_LEAST_CHANCE = 1e-7  # keeps the chances defined for ranges that cannot be dealt together at all


@cache
def _table(size: int) -> tuple[NDArray[np.intp], Floats]:
    """The rows of ORDERINGS that are told apart, and their coarse table. Three-way ties are broken at random."""
    places, table = ORDERINGS[size], coarse_table(size)
    if size == 2:
        return np.arange(len(places)), table
    rows = np.flatnonzero((np.sort(places) == np.arange(size)).all(1))
    ahead = places[..., None] < places[:, None]  # [ordering, member, rival]
    agrees = (ahead[:, None] <= ahead[rows]).all((2, 3))  # [ordering, untied ordering]
    shares = (agrees / agrees.sum(1, keepdims=True)).astype(np.float32)
    return rows, (shares.T @ table.reshape(len(table), len(places), -1)).reshape(len(table), -1)


class _Pots:
    """The showdowns of one size. A pot seat is one member of one pot, and they are listed pot by pot."""

    def __init__(self, group: Group, baseline: Floats, facing: Floats) -> None:
        self.group, decisions = group, len(baseline)
        kept, self.table = _table(group.size)
        self.payoff = group.payoff[:, kept]
        self.rivals, payoff = by_pot_seat(group.actions - decisions, group.member_payoff)
        self.distinct_rivals, self.rival_rows = np.unique(self.rivals[:, 0], return_inverse=True)
        self.own = group.actions[:, 0] - decisions  # [pot]: the first member's range
        # Where each pot seat is in a flat [line, seat].
        self.turns = (group.lines[:, None] * group.payoff.shape[2] + group.endings.members).reshape(-1, 1, 1)

        # [decision, pot seat]: 1 where the member went in at that decision.
        chosen = (np.arange(decisions)[:, None] + decisions == group.actions.ravel()).astype(np.float32)
        # The decisions that lead to such a pot. A slice is quicker to add to.
        self.decisions = slice(None) if 2 * chosen.any(1).sum() > decisions else np.flatnonzero(chosen.any(1))
        self.chosen = chosen[self.decisions]
        excess, dealt = payoff.take(kept, 1) - (baseline @ chosen)[:, None], (facing @ chosen)[:, None]
        self.amounts = np.stack(np.broadcast_arrays(excess, dealt), axis=1)  # [pot seat, sum, ordering]
        self.basis = np.ascontiguousarray(tables().basis[:, :COARSE_COMPONENTS])

    def sums(self, ranges: Floats, continuation_reach: Floats) -> tuple[Floats, Floats]:
        """Worth above the baseline and weight of the deal [sum, decision, hand], and the pots' worth [pot, seat]."""
        size = self.group.size
        if size == 2:
            results = (ranges.take(self.distinct_rivals, 0) @ self.table).take(self.rival_rows, 0)
        else:
            ranges = ranges @ self.basis
            first, second = ranges.T.take(self.rivals.T, 1).swapaxes(0, 1)  # [component, pot seat]
            results = (first[:, None] * second).reshape(COARSE_COMPONENTS**2, -1).T @ self.table
        # [pot seat, ordering, own hand or component]
        results = results.reshape(len(results), self.amounts.shape[2], -1)
        sums = self.chosen @ ((self.amounts * continuation_reach.take(self.turns)) @ results).swapaxes(0, 1)
        if size == 3:
            sums = sums @ self.basis.T

        chances = np.maximum(results[::size] @ ranges.take(self.own, 0)[..., None], _LEAST_CHANCE)  # [pot, ordering, 1]
        payoff = (chances.swapaxes(1, 2) @ self.payoff)[:, 0] / chances.sum(1)
        return sums, payoff


class ApproximateEvaluator:
    """Holds the parts of the sums that no strategy changes."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, tree = evaluator, evaluator.tree
        decisions = len(tree.decisions)
        self.line_payoff = np.empty(tree.actions.shape, np.float32)  # [line, seat]; a showdown's is filled in later
        worst = np.empty_like(self.line_payoff)
        for group in evaluator.groups:
            self.line_payoff[group.lines], worst[group.lines] = group.payoff[:, 0], group.payoff.min(1)

        # Going in is measured from a baseline. For a player who may take the pot uncontested it is that pot, so the
        # lines without a showdown add nothing, and the hand's cards tell how often it is called. For the others it is
        # the worst result, which holds a hand that can hardly be dealt there still, until a correction values it.
        uncontested = evaluator.after_in * [len(pot) == 1 for pot in tree.pots]  # [decision, line]
        facing = (1 - uncontested.sum(1)).astype(np.float32)
        worst = worst.T[tree.players]
        lowest = np.where(evaluator.after_in, worst, np.inf).min(1, initial=np.inf)
        self.baseline = np.where(facing, lowest, np.vecdot(uncontested, worst)).astype(np.float32)
        self.least_deal = np.where(facing, _RARE_DEAL, 1).astype(np.float32)[:, None]
        self.pots = [_Pots(group, self.baseline, facing) for group in evaluator.groups if group.size > 1]
        self.own_seats = np.arange(decisions) * tree.actions.shape[1] + tree.players  # in a flat [decision, seat]
        self.ranges = np.tile(DEALT, (decisions + 1, 1))  # of going in at each decision, then of having no choice
        self.frequencies = np.ones(2 * decisions + 1, np.float32)  # [action]

    def gain(self, strategy: Floats) -> Floats:
        """[decision, hand], as Evaluation.gain."""
        evaluator, decisions = self.evaluator, len(strategy)
        ranges = np.add(strategy, SLIP_IN, out=self.ranges[:decisions])
        going_in = ranges @ DEALT
        ranges *= DEALT
        ranges *= 1 / going_in[:, None]
        self.frequencies[:decisions], self.frequencies[decisions:-1] = np.maximum(1 - going_in, SLIP), going_in
        log_chances = np.log(self.frequencies).take(evaluator.tree.actions)
        continuation_reach = chances_from_logs(log_chances @ evaluator.later)  # [line, seat]

        sums = np.zeros((2, decisions, len(DEALT)), np.float32)
        for pots in self.pots:
            added, self.line_payoff[pots.group.lines] = pots.sums(self.ranges, continuation_reach)
            sums[:, pots.decisions] += added
        folding = (evaluator.after_fold @ (continuation_reach * self.line_payoff)).take(self.own_seats)
        gain: Floats = sums[0] / np.maximum(sums[1], self.least_deal, out=sums[1])
        gain += (self.baseline - folding)[:, None]
        return gain
