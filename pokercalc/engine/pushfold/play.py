"""What a strategy for every decision leads to: how likely each line is, and what each choice is worth with each hand.

Cards come from one deck. That is accounted for a pair of players at a time: the chance of a line is the product of
its actions' chances and, for each two of them, of how much likelier they are together than apart.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..hands import HAND_INDEX
from .endings import Endings
from .showdowns import EQUITY_SHIFT, Showdown, three_way, two_way
from .tables import DEALT, RANK_COUNTS, tables
from .tree import Tree

# Those who face an action that is never taken must still put a range on it. It is taken by a rare slip: a fold with
# any hand, or going in with a premium one.
_SLIP = 1e-6
_PREMIUM = np.zeros(len(DEALT), np.float32)
_PREMIUM[[HAND_INDEX[hand] for hand in ("AA", "KK", "QQ", "AKs", "AKo")]] = 1, 0.5, 0.25, 0.25, 0.1
# Rarer lines count as this rare, since float32 arithmetic near its smallest numbers is very slow.
_LEAST_LOG_CHANCE = -40
_SPARE_RANKS = RANK_COUNTS - DEALT @ RANK_COUNTS  # [hand, rank]: its cards, less those of a random hand


@dataclass(frozen=True, eq=False)
class Outcome:
    gain: Floats  # [decision, hand]: going in minus folding, in big blinds, given that the decision is reached
    seen: Floats  # [decision, hand]: in proportion to how often the decision is met with the hand
    line_chances: Floats  # [line]
    ordering_chances: list[Floats]  # for each group of endings, [pot, ordering]


class Play:
    """The parts of the sums that no strategy changes. Actions are numbered as in Tree."""

    def __init__(self, tree: Tree, endings: list[Endings], big_blind_worth: float) -> None:
        self.tree, self.endings = tree, endings
        decisions = len(tree.decisions)
        # Only differences matter, and float32 keeps them only once what is common has been taken off.
        common = endings[0].worth[0, 0]
        self.worth = [((group.worth - common) / big_blind_worth).astype(np.float32) for group in endings]
        self.members_worth = [
            np.take_along_axis(worth, group.members[:, None], axis=2)
            for group, worth in zip(endings, self.worth, strict=True)
        ]
        self.members_actions = [tree.actions[group.lines[:, None], group.members] for group in endings]
        self.member_lines = np.concatenate([group.lines.repeat(group.members.shape[1]) for group in endings])
        member_actions = np.concatenate(self.members_actions, axis=None)
        self.is_member = member_actions == np.arange(decisions, 2 * decisions)[:, None]  # [decision, member of a line]
        self.takes = np.eye(tree.no_choice + 1, dtype=np.float32)[tree.actions].sum(1)  # [line, action]
        self.follows = np.eye(tree.no_choice + 1, dtype=np.float32)[tree.history].sum(1)  # [decision, action]
        seats = np.arange(tree.actions.shape[1])
        self.later = (seats[:, None] > seats).astype(np.float32)
        self.pairs = tree.actions[:, :, None] * (tree.no_choice + 1) + tree.actions[:, None]  # [line, seat, seat]
        self.pairs[:, seats, seats] = -1  # a seat paired with itself counts as two seats with no choice

    def outcome(self, strategy: Floats, traits: int) -> Outcome:
        """Play `strategy` [decision, hand], with three-way pots worked out to `traits` of the tables' basis."""
        tree, folds = self.tree, slice(len(strategy))
        ranges = DEALT * np.vstack([1 - strategy + _SLIP, strategy + _SLIP * _PREMIUM, np.ones_like(DEALT)])
        frequency = ranges.sum(1)  # [action]
        ranges /= frequency[:, None]  # [action, hand]
        lift = ranges @ tables().together  # [action, hand]: how much likelier it is when another seat holds the hand
        log_lift = np.log(lift)
        line_lift = np.exp(self.takes @ log_lift)  # [line, hand]
        folds_lift = np.exp(self.takes[:, folds] @ log_lift[folds])  # [line, hand]
        spare_ranks = ranges[folds] @ _SPARE_RANKS  # [decision, rank], of the hands that fold there

        # [line, seat]: the chance of the later actions, and of the other seats' actions coming together.
        log_frequency = np.log(frequency)[tree.actions]
        log_pairs = np.log(lift @ ranges.T).take(self.pairs).sum(2)
        log_all_pairs = log_pairs.sum(1, keepdims=True) / 2
        onward = np.exp(np.maximum(log_frequency @ self.later + log_all_pairs - log_pairs, _LEAST_LOG_CHANCE))
        leads_to = np.zeros(self.takes.shape, np.float32)
        np.put_along_axis(leads_to, tree.actions, onward, axis=1)
        after_fold, after_in = leads_to[:, folds].T, leads_to[:, len(strategy) : -1].T  # [decision, line]

        folding, line_worth = np.zeros_like(strategy), np.empty(tree.actions.shape, np.float32)
        showdowns = []
        for group, worth, own, actions in zip(
            self.endings, self.worth, self.members_worth, self.members_actions, strict=True
        ):
            lines, size = group.lines, actions.shape[1]
            in_pot = ranges[actions] * folds_lift[lines, None]
            if size == 1:
                showdown = Showdown(np.ones_like(own[..., 0]), own.repeat(len(DEALT), axis=2))
            elif size == 2:
                showdown, per_rank = two_way(in_pot, own, self.takes[lines, folds] @ spare_ranks)
                # A seat that folds may care who wins, and its own cards have a say in that.
                stake = after_fold[:, lines] * (EQUITY_SHIFT @ worth).T[tree.players]  # [decision, pot]
                folding += stake @ (line_lift[lines] * (per_rank @ _SPARE_RANKS.T))
                folding -= (stake * (spare_ranks @ per_rank.T)) @ line_lift[lines]
            else:
                showdown = three_way(in_pot, own, traits)
            line_worth[lines] = (showdown.chances[:, None] @ worth)[:, 0]
            showdowns.append(showdown)

        held = np.concatenate([showdown.held.reshape(-1, len(DEALT)) for showdown in showdowns])
        going_in = (after_in[:, self.member_lines] * self.is_member) @ (held * line_lift[self.member_lines])
        folding += (after_fold * line_worth.T[tree.players]) @ line_lift
        line_chances = np.exp(log_frequency.sum(1, dtype=float) + log_all_pairs[:, 0])
        return Outcome(
            # The lift of the seat's own action is in every line after it, so it cancels here.
            gain=going_in / (after_in @ line_lift) - folding / (after_fold @ line_lift),
            seen=DEALT * np.exp(self.follows @ log_lift),
            line_chances=line_chances / line_chances.sum(),
            ordering_chances=[showdown.chances for showdown in showdowns],
        )

    def error_mbb(self, strategy: Floats, outcome: Outcome) -> float:
        """The most that a seat gains by changing its own play. It acts once at most, so its decisions add up."""
        reach = (outcome.line_chances @ self.takes)[:-1].reshape(2, -1).sum(0)
        regret = np.vecdot(((outcome.gain > 0) - strategy) * outcome.gain, outcome.seen) / outcome.seen.sum(1)
        return 1000 * float(np.bincount(self.tree.players, reach * regret).max(initial=0))

    def equity(self, outcome: Outcome) -> Floats:
        """[seat], in prize units or chips."""
        equity = np.zeros(self.tree.actions.shape[1])
        for group, chances in zip(self.endings, outcome.ordering_chances, strict=True):
            weights = outcome.line_chances[group.lines] / chances.sum(1, dtype=float)
            equity += np.einsum("p,po,pos->s", weights, chances, group.worth)
        return equity
