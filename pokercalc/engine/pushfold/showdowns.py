"""What ranges do against each other at a showdown.

Ranges are [pot, member, hand], in proportion to how often each hand is held, and `worth` is [pot, ordering, member].
`traits` says how much of the tables' basis to use: fewer is quicker and coarser.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .tables import ORDERINGS, RANK_COUNTS, tables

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


def two_way(ranges: Floats, worth: Floats, dead: Floats) -> tuple[Showdown, Floats]:
    """`dead` is [pot, rank]: the folded cards of each rank, less those that random hands would hold.

    Also returns [pot, rank], the equity that the first member gains for each further dead card of the rank.
    """
    table, pots = tables(), len(ranges)
    rivals = ranges[:, ::-1].reshape(2 * pots, -1)
    dealt = (rivals @ table.together).reshape(ranges.shape)
    ties = (rivals @ table.ties).reshape(ranges.shape)
    wins = (rivals @ table.wins.T).reshape(ranges.shape)
    traits = table.basis.shape[1]
    by_rank = (rivals @ table.basis @ table.dead_rank.reshape(traits, -1)).reshape(pots, 2, -1, traits)
    wins += ((dead[:, None, None] @ by_rank).reshape(-1, traits) @ table.basis.T).reshape(ranges.shape)

    win, lose = worth[:, (_FIRST_WINS, _SECOND_WINS), (0, 1)], worth[:, (_SECOND_WINS, _FIRST_WINS), (0, 1)]
    held = lose[..., None] + (wins * (win - lose)[..., None] + ties * (worth[:, _TIE] - lose)[..., None]) / dealt

    deals = np.vecdot(ranges[:, 0], dealt[:, 0])[:, None]
    chances = np.column_stack([np.vecdot(ranges[:, 0], ties[:, 0]), np.vecdot(ranges, wins)]) / deals
    # A dead card leaves the board, and it makes the hands that need its rank a quarter less likely.
    equity = chances[:, 1:] + chances[:, :1] / 2
    lead = ranges * (wins + ties / 2 - equity[..., None] * dealt)
    on_board = (by_rank[:, 0] @ (ranges[:, 0] @ table.basis)[..., None])[..., 0]
    return Showdown(chances, held), (on_board + (lead[:, 1] - lead[:, 0]) @ RANK_COUNTS / 4) / deals


@cache
def _three_way_table(traits: int) -> Floats:
    """[first's trait, ordering x second's trait x third's trait], laid out for one matrix product."""
    return tables().three_way[:, :traits, :traits, :traits].swapaxes(0, 1).reshape(traits, -1)


def three_way(ranges: Floats, worth: Floats, traits: int) -> Showdown:
    basis, table, pots = tables().basis[:, :traits], _three_way_table(traits), len(ranges)
    mixes = (ranges.reshape(3 * pots, -1) @ basis).reshape(pots, 3, traits)
    mixes /= ranges.sum(2, keepdims=True)
    first, second, third = mixes.swapaxes(0, 1)

    results = np.empty((pots, 3, len(ORDERINGS[3]), traits), np.float32)  # [pot, member, ordering, own trait]
    others = (first @ table).reshape(pots, -1, traits)
    results[:, 1] = (others @ third[..., None]).reshape(pots, -1, traits)
    results[:, 2] = (second[:, None, None] @ others.reshape(pots, -1, traits, traits))[:, :, 0]
    np.matmul(second, table, out=others.reshape(pots, -1))
    results[:, 0] = (others @ third[..., None]).reshape(pots, -1, traits)[:, _FIRST_TWO_SWAPPED]

    chances = np.maximum(np.vecdot(results[:, 2], third[:, None]), 0)
    chances /= chances.sum(1, keepdims=True)
    worth = worth.swapaxes(1, 2)
    usual = worth @ chances[..., None]
    sums = np.stack([worth - usual, np.ones_like(worth)], axis=2) @ results
    excess, dealt = np.moveaxis((sums.reshape(-1, traits) @ basis.T).reshape(pots, 3, 2, -1), 2, 0)
    held = usual + excess / np.maximum(dealt, _RARE_DEAL)
    return Showdown(chances, held.clip(worth.min(2, keepdims=True), worth.max(2, keepdims=True)))
