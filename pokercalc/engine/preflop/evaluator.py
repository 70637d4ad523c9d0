"""What a strategy for every decision leads to. docs/preflop-equations.md has the equations."""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from . import passes
from .hand_abstraction import HandAbstraction
from .passes import Corrections, Ranges, Values
from .pots import Pots
from .tree import NOBODY, Tree

ONE_RIVAL, MORE_RIVALS = range(2)  # the first rows of `Corrections.crowding`


class Evaluator:
    """Holds the arrays of passes.py, and runs its loops in order."""

    def __init__(self, tree: Tree, pots: Pots, hands: HandAbstraction) -> None:
        self.tree = tree
        self.pots = pots
        self.hands = hands
        nodes, seats = tree.is_in.shape
        count = len(hands.dealt)

        # A seat needs a view from its first decision until it folds.
        is_root = tree.parent == NOBODY
        is_acting = tree.player[:, None] == np.arange(seats)
        is_viewer = tree.is_in & (is_acting | ~is_root[tree.last_action] | (tree.player == NOBODY)[:, None])
        has_just_folded = is_acting[tree.parent] & ~tree.is_in & ~is_root[:, None]
        self.folds = np.flatnonzero(has_just_folded.any(1))  # the nodes that they lead to
        self._viewers = np.ascontiguousarray(np.argwhere(is_viewer & (tree.player != NOBODY)[:, None]))
        has_view = is_viewer | has_just_folded
        view = np.where(has_view, has_view.cumsum().reshape(nodes, seats) - 1, NOBODY)
        self.values = Values(view, np.zeros((has_view.sum(), count), np.float32), np.zeros((nodes, seats)))
        self.shares = np.zeros(len(pots.claimant))  # [claim]
        self.totals = np.ones(len(pots.claimant))  # [claim]

        self.ranges = Ranges(
            held=np.ones((nodes, count), np.float32),
            removal=np.ones((nodes, count), np.float32),
            odds=np.ones((nodes, count), np.float32),
            all_removal=np.ones((nodes, count), np.float32),
            frequency=np.ones(nodes),
            chance=np.ones(nodes),
            reach=np.ones(nodes),
            is_visited=np.ones(nodes, bool),
        )
        self.ranges.held[is_root] = hands.dealt

        self.corrections = Corrections(
            by_hand=np.zeros(self.values.by_hand.shape, np.float32),
            by_seat=np.zeros((nodes, seats)),
            crowding_row=np.where(pots.contenders == 2, ONE_RIVAL, MORE_RIVALS),
            crowding=np.array([np.ones_like(hands.crowding), hands.crowding]),
            realisation_row=np.zeros(len(pots.claimant), np.intp),
            realisation=np.ones((1, count), np.float32),
        )
        self.plays_as_given = np.zeros(nodes, bool)

    def evaluate(self, strategy: Floats, least_reach: float = 0) -> None:
        """Decisions that are rarer than `least_reach` keep the values that they have."""
        self.spread_ranges(strategy, least_reach)
        self.value_terminals()
        self.gather(strategy)

    def spread_ranges(self, strategy: Floats, least_reach: float) -> None:
        passes.spread_ranges(self.tree, strategy, self.hands, float(least_reach), self.ranges)
        actions = passes.showing_down(self.tree, self.ranges)
        passes.set_odds(actions, self.ranges.held.take(actions, 0) @ self.hands.equity, self.ranges)

    def value_terminals(self) -> None:
        passes.value_terminals(
            self.tree, self.pots, self.ranges, self.corrections, self.values, self.shares, self.totals
        )

    def gather(self, strategy: Floats) -> None:
        passes.gather_by_seat(self.tree, self.ranges, self.values.by_seat)
        passes.value_folds(self.tree, self.folds, self.ranges, self.corrections, self.values)
        passes.gather_by_hand(self.tree, self._viewers, strategy, self.ranges, self.values, self.plays_as_given)

    def action_values(self) -> Floats:
        """[node, hand]: what the action that leads to the node is worth to its player."""
        players = self.tree.player[self.tree.parent]
        return self.values.by_hand[self.values.views[np.arange(len(players)), players]]

    def error(self, strategy: Floats, is_free: NDArray[np.bool_]) -> float:
        """The most that one seat gains by its best actions wherever `is_free` [node]."""
        tree = self.tree
        best = self.values._replace(by_hand=self.values.by_hand.copy())
        passes.gather_by_hand(tree, self._viewers, strategy, self.ranges, best, is_free)
        # A seat's gain is the sum over its first decisions, whose values hold all that follows.
        start = tree.is_held.sum()
        decisions = start + np.flatnonzero(tree.children[start:])
        first = decisions[tree.last_action[decisions, tree.player[decisions]] <= start]
        gains = passes.mean_gains(tree, first, self.ranges, self.values, best.by_hand)
        return float(np.bincount(tree.player[first], gains * self.ranges.reach[first]).max(initial=0))
