"""The equations of docs/solver.md, a line and a pair of players at a time. It has no estimate from pairs."""

from functools import cache
from itertools import combinations
from math import prod

import numpy as np

from pokercalc.engine.cards.tables import DEALT, ORDERINGS, RANK_COUNTS, all_orderings, tables
from pokercalc.engine.pushfold.evaluator import SLIP, SLIP_IN
from pokercalc.engine.pushfold.tree import turn
from pokercalc.engine.table.endings import showdown_payoffs
from pokercalc.engine.table.spot import big_blind_worth, post

DEAL, WIN, TIE = tables().two_way.astype(float).swapaxes(1, 2)  # [hand, rival]
BASIS = tables().basis.astype(float)
DEAD = np.einsum("bra,ha,gb->rhg", tables().dead_rank, BASIS, BASIS, optimize=True)  # [rank, hand, rival]
FINISHES = all_orderings(tables().finishes).astype(float)


def evaluate(spot, strategies):
    """From {(player, all_in): strategy}: the gains by the same keys, each seat's equity, and the error in mbb."""
    lines = [Line(spot, strategies, pot) for pot in final_pots(post(spot))]
    total = sum(line.chance for line in lines)
    gains, regrets = {}, np.zeros(len(spot.stacks))
    for (player, all_in), strategy in strategies.items():
        after = [line for line in lines if tuple(seat for seat in line.pot if seat < player) == all_in]
        going_in, folding = (
            np.average([line.value(player) for line in chosen], 0, [line.weight(player) for line in chosen])
            for chosen in ([line for line in after if (player in line.pot) == stays] for stays in (True, False))
        )
        gain = gains[player, all_in] = going_in - folding
        seen = DEALT * prod(after[0].removal[:player], start=np.ones(169))
        reach = sum(line.chance for line in after) / total
        regrets[player] += reach * np.average(np.maximum(gain, 0) - strategy * gain, weights=seen)
    equity = sum(line.chance * line.chances @ line.payoff for line in lines) / total
    return gains, equity, 1000 * regrets.max() / big_blind_worth(spot)


def final_pots(posting, player=0, pot=()):
    if player == len(posting.stakes):
        yield pot
        return
    if turn(posting, player, pot) != "stays":
        yield from final_pots(posting, player + 1, pot)
    if turn(posting, player, pot) != "folds":
        yield from final_pots(posting, player + 1, (*pot, player))


class Line:
    def __init__(self, spot, strategies, pot):
        posting, self.pot, self.seats = post(spot), pot, range(len(spot.stacks))
        put_in = [posting.stakes[seat] if seat in pot else posting.posted[seat] for seat in self.seats]
        self.payoff = showdown_payoffs(spot, np.array([pot]), np.array([put_in]))[0]  # [ordering, seat]

        self.frequency, self.ranges = [], []
        for seat in self.seats:
            strategy = strategies.get((seat, tuple(earlier for earlier in pot if earlier < seat)))
            taken = 1 if strategy is None else strategy + SLIP_IN if seat in pot else 1 - strategy + SLIP
            weights = DEALT.astype(float) * taken
            self.frequency.append(weights.sum())
            self.ranges.append(weights / weights.sum())
        self.removal = [DEAL @ hands for hands in self.ranges]
        self.chance = prod(self.frequency) * self.pair_factors(self.seats)

        folded = [seat for seat in self.seats if seat not in pot]
        in_pot = [self.ranges[seat] * prod(self.removal[other] for other in folded) for seat in pot]
        self.show_down([hands / hands.sum() for hands in in_pot])
        self.count_dead_cards(in_pot, sum(((self.ranges[seat] - DEALT) @ RANK_COUNTS for seat in folded), np.zeros(13)))

    def pair_factors(self, seats):
        return prod(self.ranges[first] @ self.removal[second] for first, second in combinations(seats, 2))

    def weight(self, player):
        others = [seat for seat in self.seats if seat != player]
        return prod(self.frequency) * self.pair_factors(others) * prod(self.removal[seat] for seat in others)

    def value(self, player):
        if player in self.pot:
            return self.hand_values[player]
        own_cards = RANK_COUNTS - self.ranges[player] @ RANK_COUNTS
        return (self.chances + own_cards @ self.per_dead_card) @ self.payoff[:, player]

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
