"""A hand's equity against three or more ranges, from the exact two-way table and the three-way one.

Against m rivals, the odds against a hand are the sum of its odds against each alone, times its crowding factor. For two
rivals the three-way table gives that factor. It is under 1 for a hand such as 76s, which beats everybody when it hits.
Each doubling of the rivals multiplies by it again. docs/preflop-accuracy.md says how well that holds.
"""

from functools import cache
from itertools import combinations

import numpy as np

from ..arrays import Floats, Ints
from .showdowns import LEAST_DEAL, top_hands
from .tables import DEALT, ORDERINGS, all_orderings, tables

_USUAL_RANGE = 25  # percent of hands
_EQUITIES = 0.01, 0.97  # compression can take a three-way equity outside what any hand has


@cache
def _three_way() -> Floats:
    """[rival's component, (wins or deals) x other rival's component x own component]"""
    is_best = ORDERINGS[3] == 0
    shares = is_best[:, 0] / is_best.sum(1)
    table = np.tensordot(np.array([shares, np.ones_like(shares)], np.float32), all_orderings(tables().finishes), 1)
    return table.transpose(3, 0, 2, 1).reshape(table.shape[3], -1)


def odds_against(ranges: Floats) -> Floats:
    """[range, hand]: the share of the pot that the hand loses to the range, over the share that it wins."""
    odds: Floats = (ranges @ tables().together) / (ranges @ tables().equity) - 1
    return odds


def _odds_against_two(ranges: Floats, first: Ints, second: Ints) -> tuple[Floats, Floats]:
    """[pair, hand] for pairs of rows of `ranges`, and whether the table can tell: such deals must be possible."""
    basis = tables().basis
    coefficients = ranges @ basis
    distinct, place = np.unique(first, return_inverse=True)
    halfway = (coefficients[distinct] @ _three_way()).reshape(len(distinct), 2, basis.shape[1], basis.shape[1])
    sums = np.empty((2, len(first), basis.shape[1]), np.float32)
    for number, table in enumerate(halfway):
        pairs = np.flatnonzero(place == number)
        sums[:, pairs] = coefficients[second[pairs]] @ table
    wins, deals = sums @ basis.T
    equity = np.clip(wins / np.maximum(deals, LEAST_DEAL), *_EQUITIES)
    return 1 / equity - 1, deals > LEAST_DEAL


@cache
def usual_crowding() -> Floats:
    """[hand]: against two ranges of a usual width."""
    usual = (DEALT * top_hands(_USUAL_RANGE)).astype(np.float32)[None]
    usual /= usual.sum()
    row = np.zeros(1, int)
    factor: Floats = _odds_against_two(usual, row, row)[0][0] / (2 * odds_against(usual)[0])
    return factor


def crowding(ranges: Floats, players: Ints) -> Floats:
    """[pot, player, hand]. `players` [pot, player] are rows of `ranges` [range, hand], each of which adds up to 1."""
    rivals = players.shape[1] - 1
    first, second = np.array(list(combinations(range(rivals + 1), 2))).T
    pairs, place = np.unique(players[:, first] * len(ranges) + players[:, second], return_inverse=True)
    one, other = np.divmod(pairs, len(ranges))
    apart = odds_against(ranges[one]) + odds_against(ranges[other])
    together, is_known = _odds_against_two(ranges, one, other)
    together = np.where(is_known, together, apart * usual_crowding())
    player = np.arange(rivals + 1)[:, None]
    are_rivals = ((first != player) & (second != player)).astype(np.float32)  # [player, pair]
    factors = ((are_rivals @ together[place]) / (are_rivals @ apart[place])) ** np.float32(np.log2(rivals))
    if rivals == 2:
        return np.asarray(factors)

    # The players' equities now add up to within a few hundredths of 1. One step of Newton's method closes that gap.
    equities = _equities(ranges[players], factors)
    removal = ranges[players] @ tables().together
    seen = ranges[players] * removal.prod(1, keepdims=True) / removal
    seen /= seen.sum(2, keepdims=True)
    excess = (seen * equities).sum((1, 2), keepdims=True) - 1
    scaled: Floats = factors * np.exp(excess / (seen * equities * (1 - equities)).sum((1, 2), keepdims=True))
    return scaled


def _equities(ranges: Floats, factors: Floats) -> Floats:
    """All three are [pot, player, hand]."""
    odds = odds_against(ranges)
    equities: Floats = 1 / (1 + (odds.sum(1, keepdims=True) - odds) * factors)
    return equities


def crowd_equities(ranges: Floats) -> Floats:
    """[player, hand]: the share of one pot, for `ranges` [player, hand] of three or more that each add up to 1."""
    equities: Floats = _equities(ranges[None], crowding(ranges, np.arange(len(ranges))[None]))[0]
    return equities
