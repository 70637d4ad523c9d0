"""The showdowns of docs/preflop-equations.md, a pair of players at a time. It deals out no cards."""

from functools import cache
from itertools import combinations

import numpy as np

from pokercalc.engine.cards.tables import ORDERINGS, RANK_COUNTS, all_orderings, tables
from pokercalc.engine.table.endings import payoffs

DEAL, WIN, TIE = tables().two_way.astype(float).swapaxes(1, 2)  # [hand, rival]
BASIS = tables().basis.astype(float)
DEAD = np.einsum("bra,ha,gb->rhg", tables().dead_rank, BASIS, BASIS, optimize=True)  # [rank, hand, rival]
FINISHES = all_orderings(tables().finishes).astype(float)


class Showdown:
    """Of the seats in `pot`, with `payoff` [ordering, seat], their `ranges`, and the `dead` cards by rank."""

    def __init__(self, pot, payoff, ranges, dead):
        self.pot, self.payoff = pot, payoff
        self.show_down(ranges)
        self.count_dead_cards(ranges, dead)

    def show_down(self, ranges):
        self.hand_values = {}
        for member, seat in enumerate(self.pot):
            results = results_by_hand(ranges, member)
            self.hand_values[seat] = self.payoff[:, seat] @ results / results.sum(0)
        self.chances = np.maximum(results @ ranges[-1], 0)
        self.chances /= self.chances.sum()

    def count_dead_cards(self, ranges, dead):
        self.per_dead_card = np.zeros((13, len(self.chances)))
        by_hands = np.tensordot(dead, DEAD, 1)
        for (first, second), shift in pair_shifts(len(self.pot)).items():
            own, rival = ranges[first], ranges[second]
            deals = own @ DEAL @ rival
            on_board = own @ DEAD @ rival / deals
            equity = (WIN + TIE / 2) / DEAL
            lead = np.outer(own, rival) * DEAL * (equity - own @ (DEAL * equity) @ rival / deals) / deals
            in_hands = -(lead.sum(1) + lead.sum(0)) @ RANK_COUNTS / 4
            change = {first: by_hands @ rival / (DEAL @ rival), second: -by_hands @ own / (DEAL @ own)}
            for member, seat in enumerate(self.pot):
                self.hand_values[seat] += shift @ self.payoff[:, seat] * change.get(member, on_board @ dead)
            self.chances += on_board @ dead * shift
            self.per_dead_card += np.outer(on_board + in_hands, shift)
        self.chances = np.maximum(self.chances, 0) / np.maximum(self.chances, 0).sum()


def pair_shifts(size):
    """For each pair, the least change in the orderings without a tie that gives its first one more of equity."""
    pairs, places = list(combinations(range(size), 2)), ORDERINGS[size].tolist()
    equities = [[(row[a] < row[b]) - 0.5 if len(set(row)) == size else 0 for row in places] for a, b in pairs]
    return dict(zip(pairs, np.linalg.pinv(equities).T, strict=True)) if pairs else {}


def results_by_hand(ranges, member):
    """[ordering, the member's hand]: the chance, times the weight of the deal."""
    if len(ranges) == 1:
        return np.ones((1, 169))
    rivals = [hands for other, hands in enumerate(ranges) if other != member]
    if len(ranges) == 2:
        tie, win, lose = (table @ rivals[0] for table in (TIE, WIN, DEAL - WIN - TIE))
        return np.array([tie, lose, win] if member else [tie, win, lose])

    def against(rival_pairs):
        return np.tensordot(np.moveaxis(FINISHES, 1 + member, 1), BASIS.T @ rival_pairs @ BASIS) @ BASIS.T

    pairs = np.outer(*rivals)
    results = against(pairs)
    for hand, impossible in enumerate(fifth_cards()):
        if pairs[impossible].sum() > 0.5:
            possible = pairs.copy()
            possible[impossible] = 0
            results[:, hand] = against(possible)[:, hand]
    return results


@cache
def fifth_cards():
    """For each hand, the pairs of rivals' hands that would need a fifth card of a rank."""
    return [np.nonzero((own + RANK_COUNTS[:, None] + RANK_COUNTS).max(2) > 4) for own in RANK_COUNTS]


def payoff_by_ordering(table, pot, put_in):
    """[ordering, seat]"""
    beaten_by = np.full((len(ORDERINGS[len(pot)]), len(put_in)), np.inf)
    beaten_by[:, pot] = ORDERINGS[len(pot)]
    return payoffs(table, np.tile(put_in, (len(beaten_by), 1)), beaten_by)
