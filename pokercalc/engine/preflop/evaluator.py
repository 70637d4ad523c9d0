"""What a strategy for every decision leads to. docs/preflop.md has the equations.

Strategies are [row, hand]. A full evaluation also refreshes what the quick ones hold still: the cards that have been
folded, what a fold is worth, and the corrections of the showdowns.
"""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.dead_cards import SPARE_RANKS
from ..cards.tables import DEALT, removal_factors
from ..table.spot import big_blind_worth
from .flops import Flops
from .pots import Pots, Ranges
from .spot import PreflopSpot
from .tree import Indices, Tree
from .views import Views

TREMBLE = 1e-4  # every move is made at least this often, so that each line has ranges


@dataclass(frozen=True, eq=False)
class Evaluation:
    strategy: Floats
    values: Floats  # [row, hand]: to the player after the move, in big blinds above the baseline
    equity: Floats  # [seat], likewise
    reach: Floats  # [decision]: the chance that the hand comes to it
    seen: Floats  # [decision, hand]: how often its player holds the hand there; each row adds up to 1
    error_mbb: float


def _product(factors: Floats, rows: Indices) -> Floats:
    """[point, hand], from the rows [point, seat] of each point. The last row stands for a factor of 1."""
    product = np.ones((len(rows), factors.shape[1]), np.float32)
    for column in rows.T:
        named = np.flatnonzero(column < len(factors) - 1)
        product[named] *= factors[column[named]]
    return product


class Evaluator:
    def __init__(self, spot: PreflopSpot, tree: Tree, locked: NDArray[np.bool_]) -> None:
        """`locked` is [decision]."""
        self.tree, self.big_blind, decisions = tree, big_blind_worth(spot), len(tree.decisions)
        sizes = groupby(range(len(tree.endings)), lambda ending: len(tree.endings[ending].betting.still_in))
        self.groups = [Pots(spot, tree, list(endings)) for _size, endings in sizes]
        self.baseline = self.groups[0].payoff[0, 0].copy()  # [seat]
        for pots in self.groups:
            pots.measure_from(self.baseline, self.big_blind)
        self.views = Views(tree, self.groups)
        self.flops = Flops(spot, tree, self.views.index, self.big_blind)

        own = np.arange(tree.folded.shape[1]) == tree.player[:, None]  # [decision, seat]
        self.earlier = tree.last_move[:decisions][own]  # [decision]: its player's move before it
        self.rivals_moves = np.where(own, tree.rows, tree.last_move[:decisions])
        self.folds = np.where(tree.folded, tree.last_move, tree.rows)  # [point, seat]
        self.live_rivals = np.where(tree.folded[:decisions], tree.rows, self.rivals_moves)
        self.maximising = np.append(np.zeros(tree.rows, bool), ~locked[tree.decision_of])
        # The rows of players' second moves, of their third, and so on, each with the row of the move before.
        self.later_moves: list[tuple[Indices, Indices]] = []
        before = self.earlier[tree.decision_of]
        known = np.flatnonzero(before == tree.rows)
        while (known := np.flatnonzero(np.isin(before, known))).size:
            self.later_moves.append((known, before[known]))

        self.left = np.tile(DEALT, (decisions, 1))  # [decision, hand]: how often it is dealt, given the folds so far
        self.chances = np.empty((2 * tree.rows, len(DEALT)), np.float32)
        self.ranges = Ranges(*np.ones((3, tree.rows + 1, len(DEALT)), np.float32))
        self.ranges.held[-1] = DEALT
        self.frequency = np.ones(tree.rows + 1, np.float32)  # [row]: of the player's moves up to it

    def _spread(self, strategy: Floats) -> None:
        """The ranges of every row, and the chances of every move."""
        tree, rows = self.tree, self.tree.rows
        reach, held, removal = (part[:rows] for part in self.ranges)
        self.chances[rows:] = strategy
        np.add(strategy, np.float32(TREMBLE), out=reach)
        for later, before in self.later_moves:
            reach[later] *= reach[before]
        tree.apply(np.multiply, reach, self.left, held)
        np.matmul(held, np.ones_like(DEALT), out=self.frequency[:rows])
        removal_factors(held, removal)
        tree.apply(np.divide, removal, tree.per_decision(removal), self.chances)
        scale = 1 / self.frequency[:rows, None]
        held *= scale
        removal *= scale

    def regrets(self, strategy: Floats) -> tuple[Floats, Floats]:
        """Each move's value over the strategy's [row, hand], and how often the rivals play to each decision."""
        self._spread(strategy)
        views = self.views
        for pots, rows in zip(self.groups, views.pot_seats, strict=True):
            pots.quick_values(self.ranges, views.table[rows])
        self.flops.add_values(self.ranges, views.table)
        views.gather(self.chances)
        values = views.table.take(views.result, 0)
        weights = self.frequency[self.rivals_moves].prod(1, dtype=float)
        return self.tree.apply(np.subtract, values, views.table.take(views.own, 0), values), weights

    def evaluate(self, strategy: Floats) -> Evaluation:
        tree, views, ranges, decisions = self.tree, self.views, self.ranges, len(self.tree.decisions)
        self._spread(strategy)
        left = DEALT * _product(ranges.removal, self.folds)  # [point, hand]
        left /= left.sum(1, keepdims=True)
        self.left = left[:decisions]
        self._spread(strategy)

        payoffs, spare = np.zeros(tree.folded.shape), ranges.held @ SPARE_RANKS
        for pots, rows in zip(self.groups, views.pot_seats, strict=True):
            in_pot = ranges.reach[pots.rows] * left[pots.points, None]
            in_pot /= in_pot.sum(2, keepdims=True)
            dead = spare[self.folds[pots.points]].sum(1)
            payoffs[pots.points] = pots.show_down(ranges, in_pot, dead, views.table[rows])
        self.flops.add_values(ranges, views.table)
        self.flops.add_payoffs(ranges, payoffs)
        seen = self.left * _product(ranges.removal, self.live_rivals) * ranges.reach[self.earlier]
        seen /= seen.sum(1, keepdims=True)
        reach = self._follow_chances(np.vecdot(strategy, seen[tree.decision_of]), payoffs)
        views.table[views.folds] = payoffs[tree.child[:decisions], tree.player, None]

        views.gather(self.chances, self.maximising)
        best = views.table[views.own]
        views.gather(self.chances)
        gains = reach * np.vecdot(best - views.table[views.own], seen) * (self.earlier == tree.rows)
        error = 1000 * float(np.bincount(tree.player, gains).max(initial=0))
        return Evaluation(strategy, views.table[views.result], payoffs[tree.depth.argmin()], reach, seen, error)

    def realisation(self, strategy: Floats) -> dict[int, Floats]:
        """By decision, for each hand: how much of its equity a call realises, if the others fold to a two-way flop."""
        self._spread(strategy)
        tree, shares, found = self.tree, self.flops.realisation(self.ranges), {}
        for at, decision in enumerate(tree.decisions):
            if "C" in decision.moves:
                point = tree.child[tree.rows_at(at)[decision.moves.index("C")]]
                while point < len(tree.decisions):
                    point = tree.child[point]  # its first move
                if (key := (int(point), decision.betting.seat)) in shares:
                    found[at] = shares[key]
        return found

    def _follow_chances(self, chances: Floats, payoffs: Floats) -> Floats:
        """Fills in each decision's `payoffs` [point, seat] from the `chances` [row], and gives its reach."""
        tree, reach = self.tree, np.ones(len(self.tree.depth))
        chances = chances / tree.per_decision(chances.astype(float))[tree.decision_of]
        levels = [np.flatnonzero(tree.depth[tree.decision_of] == depth) for depth in range(tree.depth.max())]
        for rows in levels:
            reach[tree.child[rows]] = reach[tree.decision_of[rows]] * chances[rows]
        for rows in reversed(levels):
            np.add.at(payoffs, tree.decision_of[rows], chances[rows, None] * payoffs[tree.child[rows]])
        return reach[: len(tree.decisions)]
