"""What a strategy for every decision leads to: how likely each line is, and what each choice is worth with each hand.

Cards come from one deck. That is accounted for a pair of players at a time: the chance of a line is the product of
its actions' chances and, for each two of them, of how much likelier they are together than apart.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.hands import HAND_INDEX
from ..cards.tables import DEALT, RANK_COUNTS, tables
from .dead_cards import with_dead_cards
from .endings import Endings
from .showdowns import Showdown, show_down
from .tree import Tree

# Those who face an action that is never taken must still put a range on it. It is taken by a rare slip: a fold with
# any hand, or going in with a premium one.
SLIP = 1e-6
SLIP_IN = np.zeros(len(DEALT), np.float32)
SLIP_IN[[HAND_INDEX[hand] for hand in ("AA", "KK", "QQ", "AKs", "AKo")]] = 1, 0.5, 0.25, 0.25, 0.1
SLIP_IN *= SLIP
_SPARE_RANKS = RANK_COUNTS - DEALT @ RANK_COUNTS  # [hand, rank]: its cards, less those of a random hand


@dataclass(frozen=True, eq=False)
class Outcome:
    gain: Floats  # [decision, hand]: going in minus folding, in big blinds, given that the decision is reached
    seen: Floats  # [decision, hand]: in proportion to how often the decision is met with the hand
    line_chances: Floats  # [line]
    ordering_chances: list[Floats]  # for each group of endings, [pot, ordering]


class Group:
    """Endings as the sums need them: in big blinds, and with the actions of those in and out of each pot."""

    def __init__(self, endings: Endings, tree: Tree, common: Floats, big_blind_worth: float) -> None:
        self.endings, self.lines, self.size = endings, endings.lines, endings.members.shape[1]
        self.worth = ((endings.worth - common) / big_blind_worth).astype(np.float32)  # [pot, ordering, seat]
        self.members_worth = np.take_along_axis(self.worth, endings.members[:, None], axis=2)
        actions = tree.actions[self.lines]
        self.actions = np.take_along_axis(actions, endings.members, axis=1)  # [pot, member]
        self.folds = np.where(actions < len(tree.decisions), actions, tree.no_choice)  # [pot, seat]


def chances_from_logs(log_chances: Floats) -> Floats:
    """Rarer lines count as no rarer than this, so that products of chances stay within float32."""
    chances: Floats = np.exp(np.maximum(log_chances, -40))
    return chances


class Play:
    """Holds the parts of the sums that no strategy changes. Strategies are [decision, hand], actions as in Tree."""

    def __init__(self, tree: Tree, endings: list[Endings], big_blind_worth: float) -> None:
        self.tree = tree
        # Only differences matter, and float32 keeps them only once what is common has been taken off.
        self.groups = [Group(group, tree, endings[0].worth[0, 0], big_blind_worth) for group in endings]
        seats = np.arange(tree.actions.shape[1])
        self.later = (seats[:, None] > seats).astype(np.float32)  # [seat, seat]: the first acts after the second

        decisions = np.arange(len(tree.decisions))[:, None]
        taken = tree.actions.T[tree.players]  # [decision, line]: the action of the decision's player
        self.after_fold = (taken == decisions).astype(np.float32)
        self.after_in = (taken == decisions + len(decisions)).astype(np.float32)

        # A holding is one member of one pot. Those that follow from a choice are listed decision by decision.
        actions = np.concatenate([group.actions for group in self.groups], axis=None)
        decision, self.holdings = np.nonzero(actions == decisions + len(decisions))
        self.first_holdings = np.searchsorted(decision, decisions[:, 0])
        self.holding_lines = np.concatenate([group.lines.repeat(group.size) for group in self.groups])[self.holdings]
        self.holding_seats = tree.players[decision]

    def outcome(self, strategy: Floats) -> Outcome:
        tree = self.tree
        ranges, log_frequency, lift = self._actions(strategy)
        line_lift = lift[tree.actions.T].prod(0)
        log_pairs = np.log(lift[tree.actions] @ ranges[tree.actions].swapaxes(1, 2))  # [line, seat, seat]
        log_pairs = log_pairs.sum(2) - log_pairs.diagonal(axis1=1, axis2=2)  # [line, seat]: the pairs that it is in
        log_all_pairs = log_pairs.sum(1, keepdims=True) / 2
        onward = chances_from_logs(log_frequency @ self.later + log_all_pairs - log_pairs)

        spare_ranks = ranges @ _SPARE_RANKS  # [action, rank]
        showdowns, cares = [], np.empty((*tree.actions.shape, spare_ranks.shape[1]), np.float32)
        for group in self.groups:
            in_pot, worth = ranges[group.actions] * lift[group.folds].prod(1, keepdims=True), group.members_worth
            dead = spare_ranks[group.folds].sum(1)
            showdown, per_rank = with_dead_cards(show_down(in_pot, worth), in_pot, worth, dead)
            showdowns.append(showdown)
            cares[group.lines] = (per_rank @ group.worth).swapaxes(1, 2)  # [line, seat, rank]: a dead card's worth
        # A seat that folds may care who wins, and has a say in it: its own cards, not its range's, are dead.
        weights = (self.after_fold * onward.T[tree.players])[:, None] * cares.transpose(1, 2, 0)[tree.players]
        own_ranks = _SPARE_RANKS.T - spare_ranks[: len(strategy), :, None]  # [decision, rank, hand]
        onlooking = (np.tensordot(weights, line_lift, 1) * own_ranks).sum(1)

        line_chances = np.exp(log_frequency.sum(1, dtype=float) + log_all_pairs[:, 0])
        return Outcome(
            gain=self._gain(onward, line_lift, showdowns, onlooking),
            seen=DEALT * lift[tree.history].prod(1),
            line_chances=line_chances / line_chances.sum(),
            ordering_chances=[showdown.chances for showdown in showdowns],
        )

    def _actions(self, strategy: Floats) -> tuple[Floats, Floats, Floats]:
        """Each action's range [action, hand], the log of its chance [line, seat], and its lift [action, hand].

        The lift is how much likelier the action is when another seat holds the hand.
        """
        ranges = DEALT * np.vstack([1 - strategy + SLIP, strategy + SLIP_IN, np.ones_like(DEALT)])
        frequency = ranges.sum(1)
        ranges /= frequency[:, None]
        return ranges, np.log(frequency)[self.tree.actions], ranges @ tables().together

    def _gain(self, onward: Floats, line_lift: Floats, showdowns: list[Showdown], onlooking: Floats) -> Floats:
        """Each choice is worth the mean of the lines after it, weighted by `onward` times `line_lift`.

        `onward` [line, seat] is the chance of the line once the seat has acted, and `line_lift` [line, hand] the
        product of its lifts. That includes the seat's own, which is the same in every line of the mean and cancels.
        """
        players, line_worth = self.tree.players, np.empty_like(onward)
        for group, showdown in zip(self.groups, showdowns, strict=True):
            line_worth[group.lines] = (showdown.chances[:, None] @ group.worth)[:, 0]
        weights = self.after_fold * onward.T[players]
        folding = ((weights * line_worth.T[players]) @ line_lift + onlooking) / (weights @ line_lift)

        held = np.concatenate([showdown.held.reshape(-1, len(DEALT)) for showdown in showdowns])[self.holdings]
        weights = onward[self.holding_lines, self.holding_seats, None] * line_lift[self.holding_lines]
        going_in = np.add.reduceat(weights * held, self.first_holdings) / np.add.reduceat(weights, self.first_holdings)
        gain: Floats = going_in - folding
        return gain

    def error_mbb(self, strategy: Floats, outcome: Outcome, locked: NDArray[np.bool_]) -> float:
        """The most that a seat gains by changing its unlocked play. It acts once at most, so its decisions add up."""
        reach = (self.after_fold + self.after_in) @ outcome.line_chances
        regret = np.vecdot(((outcome.gain > 0) - strategy) * outcome.gain, outcome.seen) / outcome.seen.sum(1)
        return 1000 * float(np.bincount(self.tree.players, reach * regret * ~locked).max(initial=0))

    def equity(self, outcome: Outcome) -> Floats:
        """[seat], in prize units or chips."""
        equity = np.zeros(self.tree.actions.shape[1])
        for group, chances in zip(self.groups, outcome.ordering_chances, strict=True):
            weights = outcome.line_chances[group.lines] / chances.sum(1, dtype=float)
            equity += np.einsum("p,po,pos->s", weights, chances, group.endings.worth)
        return equity
