"""Gains at a small fraction of the cost of evaluator.py's, for the iterations between one full evaluation and the next.

They only have to move as the true gains do when ranges change, since equilibrium.py adds what they are off by. So
folded cards are ignored, and three-way pots use only the leading components. That makes a decision's sums linear in the
ranges of each pot, and they can be added up before they are spread over the 169 hands.
"""

import numpy as np

from ..arrays import Floats
from ..cards.coarse import COARSE_COMPONENTS, coarse_table, member_views
from ..cards.tables import DEALT, ORDERINGS, tables
from .evaluator import SLIP, SLIP_IN, Evaluator, Group, chances_from_logs

_RARE_DEAL = (
    0.02  # so few components cannot tell a deal this unlikely from an impossible one, such as a third pair of aces
)
_LEAST_CHANCE = 1e-7  # keeps the chances defined for ranges that cannot be dealt together at all


class _Pots:
    """The showdowns of one size. A pot seat is one member of one pot, and they are listed pot by pot."""

    def __init__(self, group: Group, baseline: Floats, facing: Floats) -> None:
        self.group, decisions = group, len(baseline)
        rivals, orderings = member_views(group.size)
        self.rivals = group.actions[:, rivals].reshape(group.actions.size, -1) - decisions  # [pot seat, rival]
        self.distinct_rivals, self.rival_rows = np.unique(self.rivals[:, 0], return_inverse=True)
        self.own = group.actions[:, 0] - decisions  # [pot]: the first member's range
        # Where each pot seat is in a flat [line, seat].
        self.turns = (group.lines[:, None] * group.payoff.shape[2] + group.endings.members).reshape(-1, 1, 1)

        # [decision, pot seat]: 1 where the member went in at that decision.
        self.chosen = (np.arange(decisions)[:, None] + decisions == group.actions.ravel()).astype(np.float32)
        payoff = group.member_payoff[:, orderings, np.arange(group.size)[:, None]].reshape(len(self.rivals), -1)
        excess, dealt = payoff - (baseline @ self.chosen)[:, None], (facing @ self.chosen)[:, None]
        self.amounts = np.stack(np.broadcast_arrays(excess, dealt), axis=1)  # [pot seat, sum, ordering]
        self.basis = np.ascontiguousarray(tables().basis[:, :COARSE_COMPONENTS])

    def sums(self, ranges: Floats, continuation_reach: Floats) -> tuple[Floats, Floats]:
        """Worth above the baseline and weight of the deal [decision, sum, hand], and the pots' worth [pot, seat]."""
        size = self.group.size
        if size == 2:
            results = (ranges[self.distinct_rivals] @ coarse_table(size)).take(self.rival_rows, 0)
        else:
            ranges = ranges @ self.basis
            coefficients = ranges.take(self.rivals, 0)
            results = np.einsum("hs,ht->hst", coefficients[:, 0], coefficients[:, 1]).reshape(
                len(coefficients), -1
            ) @ coarse_table(size)
        results = results.reshape(len(results), len(ORDERINGS[size]), -1)  # [pot seat, ordering, own hand or component]
        sums = self.chosen @ ((self.amounts * continuation_reach.take(self.turns)) @ results).reshape(len(results), -1)
        if size == 3:
            sums = sums.reshape(-1, COARSE_COMPONENTS) @ self.basis.T

        chances = np.maximum(results[::size] @ ranges.take(self.own, 0)[..., None], _LEAST_CHANCE)  # [pot, ordering, 1]
        payoff = (chances.swapaxes(1, 2) @ self.group.payoff)[:, 0] / chances.sum(1)
        return sums.reshape(-1, 2, len(DEALT)), payoff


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
        ranges = (strategy + SLIP_IN) * DEALT
        going_in = ranges.sum(1)
        np.divide(ranges, going_in[:, None], out=self.ranges[:decisions])
        self.frequencies[:decisions], self.frequencies[decisions:-1] = np.maximum(1 - going_in, SLIP), going_in
        continuation_reach = chances_from_logs(
            np.log(self.frequencies).take(evaluator.tree.actions) @ evaluator.later
        )  # [line, seat]

        sums = np.zeros((decisions, 2, len(DEALT)), np.float32)
        for pots in self.pots:
            added, self.line_payoff[pots.group.lines] = pots.sums(self.ranges, continuation_reach)
            sums += added
        folding = (evaluator.after_fold @ (continuation_reach * self.line_payoff)).take(self.own_seats)
        gain: Floats = sums[:, 0] / np.maximum(sums[:, 1], self.least_deal) + (self.baseline - folding)[:, None]
        return gain
