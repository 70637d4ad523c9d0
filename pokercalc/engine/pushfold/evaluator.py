"""What a strategy for every decision leads to: how likely each line is, and what each choice is worth with each hand.

Cards come from one deck. That is accounted for a pair of players at a time: the chance of a line is the product of
its actions' chances and, for each two of them, of how much likelier they are together than apart.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.dead_cards import SPARE_RANKS, show_down_with_dead_cards
from ..cards.hands import HAND_INDEX
from ..cards.showdowns import Showdown
from ..cards.tables import DEALT, tables
from .tree import Endings, Tree

# Those who face an action that is never taken must still put a range on it. It is taken by a rare slip: a fold with
# any hand, or going in with a premium one.
SLIP = 1e-6
SLIP_IN = np.zeros(len(DEALT), np.float32)
SLIP_IN[[HAND_INDEX[hand] for hand in ("AA", "KK", "QQ", "AKs", "AKo")]] = 1, 0.5, 0.25, 0.25, 0.1
SLIP_IN *= SLIP


@dataclass(frozen=True, eq=False)
class Evaluation:
    gain: Floats  # [decision, hand]: going in minus folding, in big blinds, given that the decision is reached
    seen: Floats  # [decision, hand]: in proportion to how often the decision is met with the hand
    line_chances: Floats  # [line]
    ordering_chances: list[Floats]  # for each group of endings, [pot, ordering]


class Group:
    """Endings as the sums need them: in big blinds, and with the actions of those in and out of each pot."""

    def __init__(self, endings: Endings, tree: Tree, common: Floats, big_blind_worth: float) -> None:
        self.endings, self.lines, self.size = endings, endings.lines, endings.members.shape[1]
        self.payoff = ((endings.payoff - common) / big_blind_worth).astype(np.float32)  # [pot, ordering, seat]
        self.member_payoff = np.take_along_axis(self.payoff, endings.members[:, None], axis=2)
        actions = tree.actions[self.lines]
        self.actions = np.take_along_axis(actions, endings.members, axis=1)  # [pot, member]
        self.folds = np.where(actions < len(tree.decisions), actions, tree.no_choice)  # [pot, seat]


def chances_from_logs(log_chances: Floats) -> Floats:
    """Rarer lines count as no rarer than this, so that products of chances stay within float32."""
    chances: Floats = np.exp(np.maximum(log_chances, -40))
    return chances


class Evaluator:
    """Holds the parts of the sums that no strategy changes. Strategies are [decision, hand], actions as in Tree."""

    def __init__(self, tree: Tree, endings: list[Endings], big_blind_worth: float) -> None:
        self.tree = tree
        # Only differences matter, and float32 keeps them only once what is common has been taken off.
        self.groups = [Group(group, tree, endings[0].payoff[0, 0], big_blind_worth) for group in endings]
        seats = np.arange(tree.actions.shape[1])
        self.later = (seats[:, None] > seats).astype(np.float32)  # [seat, seat]: the first acts after the second

        decisions = np.arange(len(tree.decisions))[:, None]
        taken = tree.actions.T[tree.players]  # [decision, line]: the action of the decision's player
        self.after_fold = (taken == decisions).astype(np.float32)
        self.after_in = (taken == decisions + len(decisions)).astype(np.float32)

        # A pot seat is one member of one pot. Those that follow from a choice are listed decision by decision.
        actions = np.concatenate([group.actions for group in self.groups], axis=None)
        decision, self.pot_seats = np.nonzero(actions == decisions + len(decisions))
        self.first_pot_seats = np.searchsorted(decision, decisions[:, 0])
        self.pot_seat_lines = np.concatenate([group.lines.repeat(group.size) for group in self.groups])[self.pot_seats]
        self.pot_seat_players = tree.players[decision]

    def evaluate(self, strategy: Floats) -> Evaluation:
        tree = self.tree
        ranges, log_frequency, removal_factor = self._actions(strategy)
        line_removal = removal_factor[tree.actions.T].prod(0)
        log_pairs = np.log(removal_factor[tree.actions] @ ranges[tree.actions].swapaxes(1, 2))  # [line, seat, seat]
        log_pairs = log_pairs.sum(2) - log_pairs.diagonal(axis1=1, axis2=2)  # [line, seat]: the pairs that it is in
        log_all_pairs = log_pairs.sum(1, keepdims=True) / 2
        continuation_reach = chances_from_logs(log_frequency @ self.later + log_all_pairs - log_pairs)

        spare_ranks = ranges @ SPARE_RANKS  # [action, rank]
        showdowns, dead_card_values = [], np.empty((*tree.actions.shape, spare_ranks.shape[1]), np.float32)
        for group in self.groups:
            in_pot = ranges[group.actions] * removal_factor[group.folds].prod(1, keepdims=True)
            dead = spare_ranks[group.folds].sum(1)
            showdown, per_rank = show_down_with_dead_cards(in_pot, group.member_payoff, dead)
            showdowns.append(showdown)
            dead_card_values[group.lines] = (per_rank @ group.payoff).swapaxes(1, 2)  # [line, seat, rank]
        # A seat that folds may care who wins, and has a say in it: its own cards, not its range's, are dead.
        after_fold = self.after_fold * continuation_reach.T[tree.players]
        weights = after_fold[:, None] * dead_card_values.transpose(1, 2, 0)[tree.players]
        own_dead_cards = -(spare_ranks[: len(strategy), None] @ weights)[:, 0] @ line_removal
        by_rank = np.tensordot(weights, line_removal, 1)  # [decision, rank, hand]
        own_dead_cards += np.einsum("drh,rh->dh", by_rank, np.ascontiguousarray(SPARE_RANKS.T))

        line_chances = np.exp(log_frequency.sum(1, dtype=float) + log_all_pairs[:, 0])
        return Evaluation(
            gain=self._gain(continuation_reach, line_removal, showdowns, own_dead_cards),
            seen=DEALT * removal_factor[tree.history].prod(1),
            line_chances=line_chances / line_chances.sum(),
            ordering_chances=[showdown.chances for showdown in showdowns],
        )

    def _actions(self, strategy: Floats) -> tuple[Floats, Floats, Floats]:
        """Each action's range [action, hand], log chance [line, seat] and removal factor [action, hand].

        The removal factor is how much likelier the action is when another seat holds the hand.
        """
        ranges = DEALT * np.vstack([1 - strategy + SLIP, strategy + SLIP_IN, np.ones_like(DEALT)])
        frequency = ranges.sum(1)
        ranges /= frequency[:, None]
        return ranges, np.log(frequency)[self.tree.actions], ranges @ tables().together

    def _gain(
        self, continuation_reach: Floats, line_removal: Floats, showdowns: list[Showdown], own_dead_cards: Floats
    ) -> Floats:
        """Each choice is the mean of the lines after it, weighted by `continuation_reach` times `line_removal`.

        `continuation_reach` [line, seat] is the chance of the line once the seat has acted, and `line_removal`
        [line, hand] the product of its removal factors. That includes the seat's own, which is the same in every line
        of the mean and cancels.
        """
        players, line_payoff = self.tree.players, np.empty_like(continuation_reach)
        for group, showdown in zip(self.groups, showdowns, strict=True):
            line_payoff[group.lines] = (showdown.chances[:, None] @ group.payoff)[:, 0]
        weights = self.after_fold * continuation_reach.T[players]
        folding = ((weights * line_payoff.T[players]) @ line_removal + own_dead_cards) / (weights @ line_removal)

        hand_values = np.concatenate([showdown.hand_values.reshape(-1, len(DEALT)) for showdown in showdowns])
        lines, starts = self.pot_seat_lines, self.first_pot_seats
        weights = continuation_reach[lines, self.pot_seat_players, None] * line_removal[lines]
        going_in = np.add.reduceat(weights * hand_values[self.pot_seats], starts) / np.add.reduceat(weights, starts)
        gain: Floats = going_in - folding
        return gain

    def error_mbb(self, strategy: Floats, evaluation: Evaluation, locked: NDArray[np.bool_]) -> float:
        """The most that a seat gains by changing its unlocked play. It acts once at most, so its decisions add up."""
        reach = (self.after_fold + self.after_in) @ evaluation.line_chances
        gain, seen = evaluation.gain, evaluation.seen
        regret = np.vecdot(((gain > 0) - strategy) * gain, seen) / seen.sum(1)
        return 1000 * float(np.bincount(self.tree.players, reach * regret * ~locked).max(initial=0))

    def equity(self, evaluation: Evaluation) -> Floats:
        """[seat], in prize units or chips."""
        equity = np.zeros(self.tree.actions.shape[1])
        for group, chances in zip(self.groups, evaluation.ordering_chances, strict=True):
            weights = evaluation.line_chances[group.lines] / chances.sum(1, dtype=float)
            equity += np.einsum("p,po,pos->s", weights, chances, group.endings.payoff)
        return equity
