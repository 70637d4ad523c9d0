"""What a played flop is worth, as docs/flop.md has it: a player and a result at a time.

It takes two or three players, none of them all-in, with the ratio and strengths within the grids.
"""

from itertools import permutations, product
from math import prod

import numpy as np

from pokercalc.engine.cards.tables import ORDERINGS
from pokercalc.engine.preflop.flop_tables import LEVELS, flop_tables, hand_strengths, range_shapes
from pokercalc.engine.table.endings import payoffs
from tests.engine.slow_showdowns import DEAL, payoff_by_ordering, results_by_hand


def weights_of(knots, at, beyond=0.0):
    """Of each knot, for a straight line between the two that are nearest."""
    below = int(np.clip(np.searchsorted(knots, at) - 1, 0, len(knots) - 2))
    share = np.clip((at - knots[below]) / (knots[below + 1] - knots[below]), -beyond, 1 + beyond)
    return {below: 1 - share, below + 1: share}


def look_up(grid, player, ratio, places, beyond=0.6):
    """[figure, hand]"""
    axes = [weights_of(grid.ratios / (1 + grid.ratios), ratio / (1 + ratio))]
    axes += [weights_of(grid.places, place, beyond) for place in places] + [{0: 1}] * (3 - len(places))
    corners = product(*(axis.items() for axis in axes))
    return sum(
        prod(weight for _, weight in corner) * grid.figures[player, *(knot for knot, _ in corner)] for corner in corners
    )


def from_shapes(player, ratio, ranges):
    """[hand]: what the shapes of two ranges add to a realisation."""
    table = flop_tables().shapes
    shapes = [range_shapes(held, flop_tables().pairs.places, table.usual) for held in ranges]
    shapes = np.clip(shapes, -table.limits, table.limits)
    knots = weights_of(table.ratios / (1 + table.ratios), ratio / (1 + ratio))
    return sum(weight * np.tensordot(shapes, table.slopes[player, knot], 2) for knot, weight in knots.items())


def paid(state, winner, loser=None, amount=0):
    put_in, beaten_by = np.array(state.put_in, float), np.full(len(state.put_in), np.inf)
    beaten_by[winner] = 0
    if loser is not None:
        put_in[[winner, loser]] += amount
        beaten_by[loser] = 1
    return payoffs(state.table, put_in[None], beaten_by[None])[0]


def paid_for_the_pot(state, seats):
    """By who takes it: the best straight-line fit to all orderings, in which each tie weighs 0.07."""
    orderings = ORDERINGS[len(seats)]
    shares = (orderings == 0) / (orderings == 0).sum(1, keepdims=True)
    roots = np.sqrt([[0.07 ** (len(seats) - len(set(ordering)))] for ordering in orderings.tolist()])
    fit = np.linalg.lstsq(shares * roots, payoff_by_ordering(state.table, seats, state.put_in) * roots)[0]
    return dict(zip(seats, fit, strict=True))


def played_flop(state, ranges):
    """What it is worth to each seat, and to each [seat, hand]."""
    seats = [seat for seat in state.order_after_the_flop if seat in state.still_in]
    behind = {seat: state.posting.stakes[seat] - state.put_in[seat] for seat in seats}
    pot, grid = sum(state.put_in) + state.posting.dead, flop_tables().pairs if len(seats) == 2 else flop_tables().trios
    strengths = [ranges[seat] @ hand_strengths() for seat in seats]
    figures = {}
    for place, seat in enumerate(seats):
        ratio = min(behind[seat], sorted(behind.values())[-2]) / pot
        found = look_up(grid, place, ratio, strengths)
        for rival in set(seats) - {seat}:
            pair = [each for each in seats if each in (seat, rival)]
            found[0] += from_shapes(pair.index(seat), ratio, [ranges[each] for each in pair]) / (len(seats) - 1)
        figures[seat] = np.maximum(found, 0)

    risks = {}
    for winner, loser in permutations(seats, 2):
        stack = min(behind[winner], behind[loser])
        small, giving_up = LEVELS[0] * stack, paid(state, loser)[winner]
        rate = (paid(state, winner, loser, small) - paid(state, loser, winner, small)) / (pot + 2 * small)
        risks[winner, loser] = [
            paid(state, winner, loser, level * stack) - paid(state, winner) - level * stack * rate for level in LEVELS
        ]
        lost = (giving_up - paid(state, loser, winner, stack)[winner]) / stack
        won = (paid(state, winner, loser, stack)[winner] - giving_up) / (stack + pot)
        is_last = seats.index(winner) > seats.index(loser)
        for seat, place in ((winner, int(is_last)), (loser, int(not is_last))):
            logs = look_up(flop_tables().in_money, 2 * is_last + place, stack / pot, [lost / (lost + won)], 0)
            figures[seat] *= np.exp(logs / (len(seats) - 1))

    is_best = ORDERINGS[len(seats)] == 0
    taken, shares = {}, {}
    for member, seat in enumerate(seats):
        results = results_by_hand([ranges[each] for each in seats], member)
        taken[seat] = figures[seat][0] * ((is_best[:, member] / is_best.sum(1)) @ results) / results.sum(0)
        seen = ranges[seat] * prod(DEAL @ held for other, held in enumerate(ranges) if other != seat)
        shares[seat] = np.average(taken[seat], weights=seen)
    total = sum(shares.values())
    taken_by = paid_for_the_pot(state, seats)
    by_seat = sum(shares[seat] / total * taken_by[seat] for seat in seats)
    by_hand = np.tile(by_seat[:, None], 169)
    for seat in seats:
        rivals = [rival for rival in seats if rival != seat]
        weights = (
            [1] if len(rivals) == 1 else [_beats(ranges[one], ranges[other]) for one, other in permutations(rivals)]
        )
        if_lost = np.average([taken_by[rival][seat] for rival in rivals], weights=weights)
        by_hand[seat] = if_lost + taken[seat] / total * (taken_by[seat][seat] - if_lost)

    means = {
        seat: (figures[seat][1:] @ ranges[seat]).reshape(2, -1) + 1e-12 for seat in seats
    }  # [loses or wins, level]
    for (winner, loser), level in product(risks, range(len(LEVELS))):
        loses, wins = means[loser][0, level], means[winner][1, level]
        others_lose = sum(means[seat][0, level] for seat in seats if seat != winner)
        others_win = sum(means[seat][1, level] for seat in seats if seat != loser)
        added = wins * loses * (1 / others_lose + 1 / others_win) / 2 * risks[winner, loser][level]
        often = np.ones_like(by_hand)
        often[loser], often[winner] = figures[loser][1 + level] / loses, figures[winner][1 + len(LEVELS) + level] / wins
        by_seat, by_hand = by_seat + added, by_hand + added[:, None] * often
    for seat in seats:
        by_hand[seat] = np.maximum(by_hand[seat], min(paid(state, winner)[seat] for winner in seats))
    return by_seat, by_hand


def _beats(held, rival):
    tie, win, lose = results_by_hand([held, rival], 0)
    return held @ ((win + tie / 2) / (tie + win + lose))
