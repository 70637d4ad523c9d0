"""Gains at a small fraction of the cost of play.py's, for the iterations between one full outcome and the next.

They only have to move as the true gains do when ranges change, since equilibrium.py adds what they are off by. So
folded cards are ignored, and three-way pots use only the leading traits. That makes a decision's sums linear in the
ranges of each pot, and they can be added up before they are spread over the 169 hands.
"""

from functools import cache

import numpy as np

from ..arrays import Floats
from ..cards.tables import DEALT, ORDERINGS, all_orderings, tables
from .play import SLIP, SLIP_IN, Group, Play, chances_from_logs

_TRAITS = 12
_RARE_DEAL = 0.02  # so few traits cannot tell a deal this unlikely from an impossible one, such as a third pair of aces
_LEAST_CHANCE = 1e-7  # keeps the chances defined for ranges that cannot be dealt together at all


@cache
def _table(size: int) -> Floats:
    """[rival's hand, ordering x first's hand], or for three [both rivals' traits, ordering x first's trait]."""
    if size == 2:
        dealt, wins, ties = tables().two_way
        return np.hstack([ties, wins, dealt - wins - ties])
    table = all_orderings(tables().finishes[:, :_TRAITS, :_TRAITS, :_TRAITS])
    return table.transpose(2, 3, 0, 1).reshape(_TRAITS**2, -1)


@cache
def _views(size: int) -> tuple[list[list[int]], list[list[int]]]:
    """Each member's rivals, and the rows of ORDERINGS as they are seen by a member who moves to the first seat."""
    rivals = [[other for other in range(size) if other != member] for member in range(size)]
    rows = ORDERINGS[size].tolist()
    return rivals, [
        [rows.index([*rest[:member], own, *rest[member:]]) for own, *rest in rows] for member in range(size)
    ]


class _Pots:
    """The showdowns of one size. A holding is one member of one pot, and they are listed pot by pot."""

    def __init__(self, group: Group, baseline: Floats, facing: Floats) -> None:
        self.group, decisions = group, len(baseline)
        rivals, orderings = _views(group.size)
        self.rivals = group.actions[:, rivals].reshape(group.actions.size, -1) - decisions  # [holding, rival]
        self.distinct_rivals, self.rival_rows = np.unique(self.rivals[:, 0], return_inverse=True)
        self.own = group.actions[:, 0] - decisions  # [pot]: the first member's range
        # Where each holding is in a flat [line, seat].
        self.turns = (group.lines[:, None] * group.worth.shape[2] + group.endings.members).reshape(-1, 1, 1)

        # [decision, holding]: 1 where the member went in at that decision.
        self.chosen = (np.arange(decisions)[:, None] + decisions == group.actions.ravel()).astype(np.float32)
        worth = group.members_worth[:, orderings, np.arange(group.size)[:, None]].reshape(len(self.rivals), -1)
        excess, dealt = worth - (baseline @ self.chosen)[:, None], (facing @ self.chosen)[:, None]
        self.amounts = np.stack(np.broadcast_arrays(excess, dealt), axis=1)  # [holding, sum, ordering]
        self.basis = np.ascontiguousarray(tables().basis[:, :_TRAITS])

    def sums(self, ranges: Floats, onward: Floats) -> tuple[Floats, Floats]:
        """Worth above the baseline and weight of the deal [decision, sum, hand], and the pots' worth [pot, seat]."""
        size = self.group.size
        if size == 2:
            results = (ranges[self.distinct_rivals] @ _table(size)).take(self.rival_rows, 0)
        else:
            ranges = ranges @ self.basis
            mixes = ranges.take(self.rivals, 0)
            results = np.einsum("hs,ht->hst", mixes[:, 0], mixes[:, 1]).reshape(len(mixes), -1) @ _table(size)
        results = results.reshape(len(results), len(ORDERINGS[size]), -1)  # [holding, ordering, own hand or trait]
        sums = self.chosen @ ((self.amounts * onward.take(self.turns)) @ results).reshape(len(results), -1)
        if size == 3:
            sums = sums.reshape(-1, _TRAITS) @ self.basis.T

        chances = np.maximum(results[::size] @ ranges.take(self.own, 0)[..., None], _LEAST_CHANCE)  # [pot, ordering, 1]
        worth = (chances.swapaxes(1, 2) @ self.group.worth)[:, 0] / chances.sum(1)
        return sums.reshape(-1, 2, len(DEALT)), worth


class Rough:
    """Holds the parts of the sums that no strategy changes."""

    def __init__(self, play: Play) -> None:
        self.play, tree = play, play.tree
        decisions = len(tree.decisions)
        self.line_worth = np.empty(tree.actions.shape, np.float32)  # [line, seat]; a showdown's is filled in later
        worst = np.empty_like(self.line_worth)
        for group in play.groups:
            self.line_worth[group.lines], worst[group.lines] = group.worth[:, 0], group.worth.min(1)

        # Going in is measured from a baseline. For a player who may take the pot uncontested it is that pot, so the
        # lines without a showdown add nothing, and the hand's cards tell how often it is called. For the others it is
        # the worst result, which holds a hand that can hardly be dealt there still, until a correction values it.
        uncontested = play.after_in * [len(pot) == 1 for pot in tree.pots]  # [decision, line]
        facing = (1 - uncontested.sum(1)).astype(np.float32)
        worst = worst.T[tree.players]
        lowest = np.where(play.after_in, worst, np.inf).min(1, initial=np.inf)
        self.baseline = np.where(facing, lowest, np.vecdot(uncontested, worst)).astype(np.float32)
        self.least_deal = np.where(facing, _RARE_DEAL, 1).astype(np.float32)[:, None]
        self.pots = [_Pots(group, self.baseline, facing) for group in play.groups if group.size > 1]
        self.own_seats = np.arange(decisions) * tree.actions.shape[1] + tree.players  # in a flat [decision, seat]
        self.ranges = np.tile(DEALT, (decisions + 1, 1))  # of going in at each decision, then of having no choice
        self.frequencies = np.ones(2 * decisions + 1, np.float32)  # [action]

    def gain(self, strategy: Floats) -> Floats:
        """[decision, hand], as Outcome.gain."""
        play, decisions = self.play, len(strategy)
        ranges = (strategy + SLIP_IN) * DEALT
        going_in = ranges.sum(1)
        np.divide(ranges, going_in[:, None], out=self.ranges[:decisions])
        self.frequencies[:decisions], self.frequencies[decisions:-1] = np.maximum(1 - going_in, SLIP), going_in
        onward = chances_from_logs(np.log(self.frequencies).take(play.tree.actions) @ play.later)  # [line, seat]

        sums = np.zeros((decisions, 2, len(DEALT)), np.float32)
        for pots in self.pots:
            added, self.line_worth[pots.group.lines] = pots.sums(self.ranges, onward)
            sums += added
        folding = (play.after_fold @ (onward * self.line_worth)).take(self.own_seats)
        gain: Floats = sums[:, 0] / np.maximum(sums[:, 1], self.least_deal) + (self.baseline - folding)[:, None]
        return gain
