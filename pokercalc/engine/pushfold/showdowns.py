"""What ranges do against each other at a showdown.

Ranges are [pot, member, hand], in proportion to how often each hand is held, and `worth` is [pot, ordering, member].
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .tables import ORDERINGS, RANK_COUNTS, all_orderings, tables

# The row of each three-way ordering once the first two members change seats.
_FIRST_TWO_SWAPPED = [ORDERINGS[3].tolist().index([second, first, third]) for first, second, third in ORDERINGS[3]]
# The two-way rows of ORDERINGS, and how each one's chance moves with the first member's equity.
_TIE, _FIRST_WINS, _SECOND_WINS = range(3)
EQUITY_SHIFT = np.array([0, 1, -1], np.float32)
# The basis cannot tell a deal that is this unlikely from one that is impossible, such as a third pair of aces.
_RARE_DEAL = 0.02


class Showdown(NamedTuple):
    chances: Floats  # [pot, ordering]
    held: Floats  # [pot, member, hand]: what the pot is worth to the member who holds this hand


def unopposed(worth: Floats) -> Showdown:
    return Showdown(np.ones_like(worth[..., 0]), worth.repeat(len(RANK_COUNTS), axis=2))


def two_way(ranges: Floats, worth: Floats, extra_wins: Floats | float = 0) -> Showdown:
    dealt, wins, ties = _against_rival(ranges, tables().two_way)
    wins += extra_wins
    win, lose = worth[:, (_FIRST_WINS, _SECOND_WINS), (0, 1)], worth[:, (_SECOND_WINS, _FIRST_WINS), (0, 1)]
    held = lose[..., None] + (wins * (win - lose)[..., None] + ties * (worth[:, _TIE] - lose)[..., None]) / dealt
    chances = np.column_stack([np.vecdot(ranges[:, 0], ties[:, 0]), np.vecdot(ranges, wins)])
    return Showdown(chances / chances.sum(1, keepdims=True), held)


def dead_card_effects(ranges: Floats, dead: Floats) -> tuple[Floats, Floats]:
    """For two-way pots. `dead` is [pot, rank]: the folded cards of the rank, less those that random hands would hold.

    Returns their `extra_wins` [pot, member, hand], and the first member's gain in equity [pot, rank] from one more.
    """
    basis = tables().basis
    mixes = ranges @ basis  # [pot, member, trait]
    by_rank = np.tensordot(mixes[:, ::-1], tables().dead_rank, 1)  # [pot, member, rank, trait]
    extra_wins = np.einsum("pr,pmrt->pmt", dead, by_rank) @ basis.T

    dealt, wins, ties = _against_rival(ranges, tables().two_way)
    deals, shares = np.vecdot(ranges, dealt)[..., None], ranges * (wins + ties / 2)
    lead = shares - ranges * dealt * shares.sum(2, keepdims=True) / deals  # over the equity of the whole range
    # A dead card cannot come on the board, and it makes the hands that need its rank a quarter less likely.
    gains = np.vecdot(by_rank[:, 0], mixes[:, :1]) + (lead[:, 1] - lead[:, 0]) @ RANK_COUNTS / 4
    return extra_wins, gains / deals[:, 0]


def _against_rival(ranges: Floats, table: Floats) -> Floats:
    """From [result, rival's hand, hand] to [result, pot, member, hand]."""
    results: Floats = ranges[:, ::-1].reshape(-1, ranges.shape[2]) @ table
    return results.reshape(len(table), *ranges.shape)


@cache
def _three_way_table(traits: int | None) -> Floats:
    """[first's trait, ordering x second's trait x third's trait], laid out for one matrix product."""
    table = all_orderings(tables().finishes[:, :traits, :traits, :traits]).swapaxes(0, 1)
    return table.reshape(len(table), -1)


def three_way(ranges: Floats, worth: Floats, traits: int | None = None) -> Showdown:
    """Using only the first `traits` of the basis is quicker and coarser."""
    basis, table = tables().basis[:, :traits], _three_way_table(traits)
    pots, traits = len(ranges), len(table)
    mixes = (ranges.reshape(3 * pots, -1) @ basis).reshape(pots, 3, traits)
    mixes /= ranges.sum(2, keepdims=True)
    first, second, third = mixes.swapaxes(0, 1)

    results = np.empty((pots, 3, len(ORDERINGS[3]), traits), np.float32)  # [pot, member, ordering, own trait]
    others = (first @ table).reshape(pots, -1, traits)
    results[:, 1] = (others @ third[..., None]).reshape(pots, -1, traits)
    results[:, 2] = (second[:, None, None] @ others.reshape(pots, -1, traits, traits))[:, :, 0]
    np.matmul(second, table, out=others.reshape(pots, -1))
    results[:, 0] = (others @ third[..., None]).reshape(pots, -1, traits)[:, _FIRST_TWO_SWAPPED]

    # The floor keeps the chances defined for ranges that cannot be dealt together at all.
    chances = np.maximum(np.vecdot(results[:, 2], third[:, None]), np.finfo(np.float32).eps)
    # Measured from the worst result, so that a hand which cannot be held here is not shown as worth playing.
    worth = worth.swapaxes(1, 2)
    worst, best = worth.min(2, keepdims=True), worth.max(2, keepdims=True)
    sums = np.moveaxis(np.stack([worth - worst, np.ones_like(worth)], axis=2) @ results, 2, 0)
    excess, dealt = (sums.reshape(-1, traits) @ basis.T).reshape(2, *ranges.shape)
    held = np.minimum(worst + np.maximum(excess, 0) / np.maximum(dealt, _RARE_DEAL), best)
    return Showdown(chances / chances.sum(1, keepdims=True), held)
