"""What ranges do against each other at a showdown.

Ranges are [pot, member, hand], in proportion to how often each hand is held, and `worth` is [pot, ordering, member].
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.tables import ORDERINGS, all_orderings, tables

# The row of each three-way ordering once the first two members change seats.
_FIRST_TWO_SWAPPED = [ORDERINGS[3].tolist().index([second, first, third]) for first, second, third in ORDERINGS[3]]
_TIE, _FIRST_WINS, _SECOND_WINS = range(3)  # the rows of ORDERINGS[2]
# The basis cannot tell a deal that is this unlikely from one that is impossible, such as a third pair of aces.
RARE_DEAL = 0.02


class Showdown(NamedTuple):
    chances: Floats  # [pot, ordering]
    held: Floats  # [pot, member, hand]: what the pot is worth to the member who holds this hand


def show_down(ranges: Floats, worth: Floats) -> Showdown:
    if ranges.shape[1] == 1:
        return Showdown(np.ones_like(worth[..., 0]), np.broadcast_to(worth, ranges.shape))
    return _two_way(ranges, worth) if ranges.shape[1] == 2 else _three_way(ranges, worth)


def _two_way(ranges: Floats, worth: Floats) -> Showdown:
    dealt, wins, ties = against(ranges[:, ::-1])
    win, lose = worth[:, (_FIRST_WINS, _SECOND_WINS), (0, 1)], worth[:, (_SECOND_WINS, _FIRST_WINS), (0, 1)]
    held = lose[..., None] + (wins * (win - lose)[..., None] + ties * (worth[:, _TIE] - lose)[..., None]) / dealt
    chances = np.column_stack([np.vecdot(ranges[:, 0], ties[:, 0]), np.vecdot(ranges, wins)])
    return Showdown(chances / chances.sum(1, keepdims=True), held)


def against(ranges: Floats) -> Floats:
    """[result, pot, member, hand]: the deals, wins and ties of the hand against the member's range."""
    results: Floats = ranges.reshape(-1, ranges.shape[2]) @ tables().two_way
    return results.reshape(-1, *ranges.shape)


@cache
def _three_way_table() -> Floats:
    """[ordering, first's trait, second's trait x third's trait]"""
    table = all_orderings(tables().finishes)
    return table.reshape(*table.shape[:2], -1)


def _three_way(ranges: Floats, worth: Floats) -> Showdown:
    basis, table = tables().basis, _three_way_table()
    pots, traits = len(ranges), basis.shape[1]
    mixes = (ranges.reshape(3 * pots, -1) @ basis).reshape(pots, 3, traits)
    mixes /= ranges.sum(2, keepdims=True)
    first, second, third = mixes.swapaxes(0, 1)

    results = np.empty((pots, 3, len(ORDERINGS[3]), traits), np.float32)  # [pot, member, ordering, own trait]
    # One ordering at a time, so that what is summed stays in the processor's cache.
    for ordering, (finish, swapped) in enumerate(zip(table, _FIRST_TWO_SWAPPED, strict=True)):
        others = (first @ finish).reshape(pots, traits, traits)
        results[:, 1, ordering] = (others @ third[..., None])[..., 0]
        results[:, 2, ordering] = (second[:, None] @ others)[:, 0]
        results[:, 0, swapped] = ((second @ finish).reshape(others.shape) @ third[..., None])[..., 0]

    # The floor keeps the chances defined for ranges that cannot be dealt together at all.
    chances = np.maximum(np.vecdot(results[:, 2], third[:, None]), np.finfo(np.float32).eps)
    # Measured from the worst result, so that a hand which cannot be held here is not shown as worth playing.
    worth = worth.swapaxes(1, 2)
    worst, best = worth.min(2, keepdims=True), worth.max(2, keepdims=True)
    sums = np.moveaxis(np.stack([worth - worst, np.ones_like(worth)], axis=2) @ results, 2, 0)
    excess, dealt = (sums.reshape(-1, traits) @ basis.T).reshape(2, *ranges.shape)
    held = np.minimum(worst + np.maximum(excess, 0) / np.maximum(dealt, RARE_DEAL), best)
    return Showdown(chances / chances.sum(1, keepdims=True), held)
