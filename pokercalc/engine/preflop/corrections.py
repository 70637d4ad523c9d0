"""The full evaluation. It counts what the compiled loops leave out, and stores the difference for them to add.

That is: ties, exact three-way showdowns, crowding, the cards that were folded, play after the flop, and what a player's
own cards do to the worth of his fold.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.crowds import crowding
from ..cards.dead_cards import SPARE_RANKS, show_down_with_dead_cards
from ..cards.tables import ORDERINGS
from . import passes
from .evaluator import Evaluator
from .flops import Flops
from .pots import PotGroup
from .tree import NOBODY, Indices

_CHUNK = 128  # showdowns at once, which bounds their memory


def _chunks(is_chosen: NDArray[np.bool_]) -> list[Indices]:
    chosen = np.flatnonzero(is_chosen)
    return [chosen[start : start + _CHUNK] for start in range(0, len(chosen), _CHUNK)]


class Corrector:
    """The `groups` of two and of three players must have every ordering as an outcome."""

    def __init__(self, evaluator: Evaluator, groups: Sequence[PotGroup], flops: Flops | None) -> None:
        self.evaluator = evaluator
        self.groups = groups
        self.flops = flops
        self.chances = [np.ones(group.payoff.shape[:2]) for group in groups]  # [terminal, outcome]
        self.per_dead_card = np.zeros(
            (*evaluator.tree.is_in.shape, SPARE_RANKS.shape[1]), np.float32
        )  # [node, seat, rank]

        self._in_use = self._last_change = evaluator.corrections.by_hand.copy()
        self._corrections = 0

        # A showdown of up to three is valued from the tables. Any other pot goes by each claim's own crowding.
        self.is_exact = evaluator.tree.is_in.sum(1) <= max(ORDERINGS)  # [node]
        if flops:
            self.is_exact &= ~flops.is_played
        rows = evaluator.corrections.crowding_row
        table = evaluator.corrections.crowding
        is_own = np.zeros(len(rows), bool)
        for group in groups:
            is_own[group.claims[~self.is_exact[group.terminals]]] = group.layering.contenders > 2
        rows[is_own] = len(table) + np.arange(is_own.sum())
        table = np.vstack([table, np.tile(table[-1], (is_own.sum(), 1))])
        evaluator.corrections = evaluator.corrections._replace(crowding=table)

    def evaluate(self, strategy: Floats, *, in_full: bool = True) -> None:
        """Short of `in_full`, only what follows the ranges closely is corrected: the crowding and the flops."""
        evaluator = self.evaluator
        evaluator.spread_ranges(strategy, 0)
        for group in self.groups:
            self._count_crowding(group)
        if self.flops:
            self.flops.update()
        evaluator.value_terminals()
        if in_full:
            for group, chances in zip(self.groups, self.chances, strict=True):
                chances[:] = group.chances(evaluator.shares)
                for part in _chunks(self.is_exact[group.terminals] & (group.members.shape[1] > 1)):
                    chances[part] = self._show_down(group.terminals[part], group.members[part], group.payoff[part])
            evaluator.value_terminals()
            self._value_folds_by_hand(strategy)
        evaluator.gather(strategy)

    def damp(self) -> None:
        """For learning on. A correction that undoes the last one goes half way, or ranges could swing for ever."""
        by_hand = self.evaluator.corrections.by_hand
        change = by_hand - self._in_use
        if self._corrections > 1:  # the first is the whole gap between quick and true values, and says nothing of this
            change[np.vecdot(change, self._last_change) < 0] /= 2
        self._in_use += change
        by_hand[:] = self._in_use
        self._last_change = change
        self._corrections += 1

    def _count_crowding(self, group: PotGroup) -> None:
        evaluator = self.evaluator
        contenders = group.layering.contenders
        for players in np.unique(contenders[contenders > 2]):  # each pot has fewer than the one before
            for part in _chunks(~self.is_exact[group.terminals]):
                claims = group.claims[part][:, contenders == players]
                actions = evaluator.tree.last_action[group.terminals[part, None], evaluator.pots.claimant[claims]]
                rows = evaluator.corrections.crowding_row[claims]
                evaluator.corrections.crowding[rows] = crowding(evaluator.ranges.held, actions)

    def _show_down(self, terminals: Indices, members: Indices, payoff: Floats) -> Floats:
        """Corrects these terminals, and gives the chance of each ordering."""
        tree = self.evaluator.tree
        ranges = self.evaluator.ranges
        values = self.evaluator.values
        actions = tree.last_action[terminals[:, None], members]
        folded_removal = ranges.all_removal[terminals] / ranges.removal[actions].prod(1)
        in_pot = ranges.held[actions] * folded_removal[:, None]
        in_pot /= in_pot.sum(2, keepdims=True)
        folds = tree.last_action[terminals][~tree.is_in[terminals]].reshape(len(terminals), -1)
        dead = ranges.held[folds].sum(1) @ SPARE_RANKS
        own_payoff = np.take_along_axis(payoff, members[:, None], 2).astype(np.float32)
        (rounded, by_hand), per_dead_card = show_down_with_dead_cards(in_pot, own_payoff, dead)
        # Compression can take a hand that is all but dead a little below what losing pays.
        by_hand = by_hand.clip(own_payoff.min(1)[..., None], own_payoff.max(1)[..., None])

        chances: Floats = rounded / rounded.sum(1, keepdims=True, dtype=float)  # so that no money is lost
        views = values.views[terminals[:, None], members]
        self.evaluator.corrections.by_seat[terminals] += (chances[:, None] @ payoff)[:, 0] - values.by_seat[terminals]
        self.evaluator.corrections.by_hand[views] += by_hand - values.by_hand[views]
        self.per_dead_card[terminals] = (per_dead_card @ payoff).swapaxes(1, 2)
        return chances

    def _value_folds_by_hand(self, strategy: Floats) -> None:
        """A player who folds still cares what the others do and who wins, and his cards have a say in both."""
        evaluator = self.evaluator
        tree = evaluator.tree
        ranges = evaluator.ranges
        values = evaluator.values
        passes.gather_by_seat(tree, ranges, values.by_seat)
        view = np.repeat(np.arange(len(strategy))[:, None], tree.is_in.shape[1], 1)
        after_fold = values._replace(views=view, by_hand=np.empty_like(strategy))
        for seat, has_folded in enumerate(~tree.is_in.T & (tree.last_action.T > 0)):
            terminals = np.flatnonzero(has_folded & (tree.player == NOBODY))
            slopes = self.per_dead_card[terminals, seat]
            # His own cards are dead in place of his range's.
            of_range = ranges.held[tree.last_action[terminals, seat]] @ SPARE_RANKS
            mean = values.by_seat[terminals, seat] - np.vecdot(slopes, of_range)
            after_fold.by_hand[terminals] = mean.astype(np.float32)[:, None] + slopes @ SPARE_RANKS.T
            decisions = np.flatnonzero(has_folded & (tree.player != NOBODY))
            viewers = np.column_stack([decisions, np.full(len(decisions), seat)])
            passes.gather_by_hand(tree, viewers, strategy, ranges, after_fold, evaluator.plays_as_given)
            own = evaluator.folds[tree.player[tree.parent[evaluator.folds]] == seat]
            by_hand = after_fold.by_hand[own] - values.by_seat[own, seat, None].astype(np.float32)
            evaluator.corrections.by_hand[values.views[own, seat]] = by_hand
