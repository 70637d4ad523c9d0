"""The compiled loops of the evaluator: ranges go down the tree, and values come back up.

docs/preflop-equations.md has the equations. Hands are the innermost axis, so that the loops over them become vector
instructions. Values are in big blinds, above a baseline for each seat.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..compiling import compiled
from .hand_abstraction import HandAbstraction
from .pots import Pots
from .tree import Indices, Tree

ZERO, ONE = np.float32(0), np.float32(1)  # a plain number would turn a sum into float64, at half the speed
LEAST_HELD = np.float32(1e-20)  # near the end of float32's range, arithmetic is very slow
RANKS = 13
FIRST_ATTENTION = 0.1


class Ranges(NamedTuple):
    """What the action that led to each node says of its player's cards. A root stands for a player yet to act."""

    held: Floats  # [node, hand]: the range, which adds up to 1
    removal: Floats  # [node, hand]: how much likelier that range is when another seat holds the hand
    odds: Floats  # [node, hand]: the odds against the hand at a showdown with that range
    all_removal: Floats  # [node, hand]: the product of every seat's latest `removal`
    frequency: Floats  # [node]: how often the player's own actions bring him here
    chance: Floats  # [node]: of the action, once its decision is reached
    reach: Floats  # [node]: the chance that the hand comes here
    is_visited: NDArray[np.bool_]  # [node]: a pass leaves out rare decisions, which keep the values that they have


class Values(NamedTuple):
    """A view is what each hand is worth to one seat at one node, given that the node is reached."""

    views: Indices  # [node, seat]: a row of `by_hand`
    by_hand: Floats  # [view, hand]
    by_seat: Floats  # [node, seat]: the mean over the seat's hands


class Corrections(NamedTuple):
    """What the last full evaluation found that the loops here leave out."""

    by_hand: Floats  # [view, hand], at terminals and after folds
    by_seat: Floats  # [node, seat], at terminals
    crowding_row: Indices  # [claim]
    crowding: Floats  # [row, hand]: see cards/crowds.py
    realisation_row: Indices  # [claim]
    realisation: Floats  # [row, hand]: see flops.py


@compiled
def spread_ranges(tree: Tree, strategy: Floats, hands: HandAbstraction, least_reach: float, ranges: Ranges) -> None:
    """`strategy` [node, hand] is how often the action that leads to the node is taken."""
    held, removal, _odds, all_removal, frequency, chance, reach, is_visited = ranges
    count = len(hands.dealt)
    start = tree.is_held.sum()
    # As `reach`, but every action at the first decision is valued with care, however seldom it is taken.
    attention = np.ones(len(reach))
    others = np.empty(count, np.float32)
    cards = np.empty(RANKS, np.float32)
    for node in range(len(tree.player)):
        parent = tree.parent[node]
        if parent >= 0:
            reach[node] = reach[parent] * chance[node]
            attention[node] = attention[parent] * max(chance[node], FIRST_ATTENTION if parent == start else 0.0)
            is_visited[node] = is_visited[parent] and (tree.children[node] == 0 or attention[node] >= least_reach)
        if not is_visited[node] or tree.children[node] == 0:
            continue

        before = tree.last_action[node, tree.player[node]]
        seen = ZERO
        for hand in range(count):
            others[hand] = all_removal[node, hand] / removal[before, hand]
            seen += held[before, hand] * others[hand]

        for child in range(tree.first_child[node], tree.first_child[node] + tree.children[node]):
            kind = tree.is_all_in[child]
            taken = ZERO
            total = ZERO
            for hand in range(count):
                taken += held[before, hand] * others[hand] * strategy[child, hand]
                held[child, hand] = held[before, hand] * (strategy[child, hand] + hands.trembles[kind, hand])
                total += held[child, hand]
            chance[child] = 1.0 if tree.is_held[node] else taken / seen
            frequency[child] = 1.0 if tree.is_held[node] else frequency[before] * total

            scale = ONE / total
            for hand in range(count):
                held[child, hand] = max(held[child, hand] * scale, LEAST_HELD)
            for rank in range(RANKS):
                of_rank = ZERO
                for hand in range(count):
                    of_rank += held[child, hand] * hands.rank_counts[rank, hand]
                cards[rank] = of_rank
            for hand in range(count):
                factor = held[child, hand] * hands.by_hand[hand]
                for rank in range(RANKS):
                    factor += cards[rank] * hands.by_rank[rank, hand]
                removal[child, hand] = factor
            for hand in range(count):
                all_removal[child, hand] = others[hand] * removal[child, hand]


@compiled
def showing_down(tree: Tree, ranges: Ranges) -> Indices:
    """The actions whose ranges meet at the terminals that are visited."""
    is_needed = np.zeros(len(tree.player), np.bool_)
    for node in range(len(tree.player)):
        if ranges.is_visited[node] and tree.children[node] == 0 and tree.is_in[node].sum() > 1:
            for seat in range(tree.is_in.shape[1]):
                is_needed[tree.last_action[node, seat]] |= tree.is_in[node, seat]
    return np.flatnonzero(is_needed)


@compiled
def set_odds(actions: Indices, equity: Floats, ranges: Ranges) -> None:
    """`equity` [action, hand] is against each action's range, times the weight of the deal."""
    for row, node in enumerate(actions):
        for hand in range(equity.shape[1]):
            ranges.odds[node, hand] = ranges.removal[node, hand] / equity[row, hand] - ONE


@compiled
def value_terminals(
    tree: Tree, pots: Pots, ranges: Ranges, corrections: Corrections, values: Values, shares: Floats, totals: Floats
) -> None:
    """Also writes each claim's share of its pot, and what those added up to before they were scaled to 1."""
    held, removal, odds, all_removal = ranges[:4]
    view, by_hand, by_seat = values
    seats = view.shape[1]
    count = held.shape[1]
    all_odds = np.empty(count, np.float32)
    equity = np.empty((seats, count), np.float32)
    edge = np.empty((seats, count), np.float32)  # what each hand is worth above the seat's range
    for node in np.flatnonzero(ranges.is_visited & (tree.children == 0)):
        for seat in range(seats):
            by_seat[node, seat] = pots.base[node, seat]
            if tree.is_in[node, seat]:
                edge[seat] = 0

        first = pots.first_claim[node]
        while first < pots.first_claim[node] + pots.claims[node]:  # the main pot, then each side pot
            claims = range(first, first + pots.contenders[first])
            first += pots.contenders[first]
            all_odds[:] = 0
            for claim in claims:
                action = tree.last_action[node, pots.claimant[claim]]
                for hand in range(count):
                    all_odds[hand] += odds[action, hand]

            total = 0.0
            for claim in claims:
                seat = pots.claimant[claim]
                action = tree.last_action[node, seat]
                crowd = corrections.crowding_row[claim]
                flop = corrections.realisation_row[claim]
                won = ZERO
                seen = ZERO
                for hand in range(count):
                    against = (all_odds[hand] - odds[action, hand]) * corrections.crowding[crowd, hand]
                    equity[seat, hand] = corrections.realisation[flop, hand] / (ONE + against)
                    weight = held[action, hand] * all_removal[node, hand] / removal[action, hand]
                    won += weight * equity[seat, hand]
                    seen += weight
                shares[claim] = won / seen
                total += shares[claim]
            for claim in claims:
                shares[claim] /= total
                totals[claim] = total
                for seat in range(seats):
                    by_seat[node, seat] += shares[claim] * pots.effect[claim, seat]

            for claim in claims:
                seat = pots.claimant[claim]
                own = tree.last_action[node, seat]
                of_range = 0.0
                # What the hand doesn't win goes to the rivals, as they would share it without him.
                if_lost = 0.0
                weights = 0.0
                for rival in claims:
                    of_range += shares[rival] * pots.effect[rival, seat]
                    if rival != claim:
                        action = tree.last_action[node, pots.claimant[rival]]
                        won = ONE
                        if len(claims) > 2:
                            won = ZERO
                            for hand in range(count):
                                against = all_odds[hand] - odds[action, hand] - odds[own, hand]
                                won += held[action, hand] / (ONE + against)
                        if_lost += won * pots.effect[rival, seat]
                        weights += float(won)
                swing = np.float32(pots.effect[claim, seat] - if_lost / weights)
                least = np.float32(if_lost / weights - of_range)
                for hand in range(count):
                    edge[seat, hand] += least + swing * equity[seat, hand]

        for seat in range(seats):
            if tree.is_in[node, seat]:
                row = view[node, seat]
                mean = np.float32(by_seat[node, seat])
                for hand in range(count):
                    by_hand[row, hand] = mean + edge[seat, hand] + corrections.by_hand[row, hand]
            by_seat[node, seat] += corrections.by_seat[node, seat]


@compiled
def gather_by_seat(tree: Tree, ranges: Ranges, by_seat: Floats) -> None:
    for node in np.flatnonzero(ranges.is_visited & (tree.children > 0))[::-1]:
        for seat in range(by_seat.shape[1]):
            mean = 0.0
            for child in range(tree.first_child[node], tree.first_child[node] + tree.children[node]):
                mean += ranges.chance[child] * by_seat[child, seat]
            by_seat[node, seat] = mean


@compiled
def value_folds(tree: Tree, folds: Indices, ranges: Ranges, corrections: Corrections, values: Values) -> None:
    for node in folds:
        if not ranges.is_visited[tree.parent[node]]:
            continue
        seat = tree.player[tree.parent[node]]
        row = values.views[node, seat]
        mean = np.float32(values.by_seat[node, seat])
        for hand in range(values.by_hand.shape[1]):
            values.by_hand[row, hand] = mean + corrections.by_hand[row, hand]


@compiled
def gather_by_hand(
    tree: Tree, viewers: Indices, strategy: Floats, ranges: Ranges, values: Values, plays_best: NDArray[np.bool_]
) -> None:
    """`viewers` are pairs of a decision and a seat. Where `plays_best` [node], each hand takes its best action."""
    view, by_hand, _by_seat = values
    count = by_hand.shape[1]
    total = np.empty(count, np.float32)
    weights = np.empty(count, np.float32)
    for at in range(len(viewers) - 1, -1, -1):
        node = viewers[at, 0]
        seat = viewers[at, 1]
        if not ranges.is_visited[node]:
            continue
        row = view[node, seat]
        children = range(tree.first_child[node], tree.first_child[node] + tree.children[node])
        total[:] = 0
        weights[:] = 0
        if seat != tree.player[node]:
            own = tree.last_action[node, seat]
            for child in children:
                # The chance already counts the viewer's range. His hand takes the place of that.
                by_range = ZERO
                for hand in range(count):
                    by_range += ranges.held[own, hand] * ranges.removal[child, hand]
                chance = np.float32(ranges.chance[child]) / by_range
                after = view[child, seat]
                for hand in range(count):
                    weight = chance * ranges.removal[child, hand]
                    total[hand] += weight * by_hand[after, hand]
                    weights[hand] += weight
            for hand in range(count):
                by_hand[row, hand] = total[hand] / weights[hand]
        elif plays_best[node]:
            total[:] = -1e30
            for child in children:
                after = view[child, seat]
                for hand in range(count):
                    total[hand] = max(total[hand], by_hand[after, hand])
            for hand in range(count):
                by_hand[row, hand] = total[hand]
        else:
            for child in children:
                after = view[child, seat]
                for hand in range(count):
                    total[hand] += strategy[child, hand] * by_hand[after, hand]
            for hand in range(count):
                by_hand[row, hand] = total[hand]


@compiled
def mean_gains(tree: Tree, decisions: Indices, ranges: Ranges, values: Values, best: Floats) -> Floats:
    """[decision]: what its player's hands gain on average if their values become `best` [view, hand]."""
    gains = np.empty(len(decisions))
    for at, node in enumerate(decisions):
        before = tree.last_action[node, tree.player[node]]
        row = values.views[node, tree.player[node]]
        gained = ZERO
        seen = ZERO
        for hand in range(best.shape[1]):
            weight = ranges.held[before, hand] * ranges.all_removal[node, hand] / ranges.removal[before, hand]
            gained += weight * (best[row, hand] - values.by_hand[row, hand])
            seen += weight
        gains[at] = gained / seen
    return gains
