"""How cards that are out of play change a showdown. Ranges and `worth` are as in showdowns.py.

The table is for two hands. In a three-way pot each pair's equity moves as if the two were alone, and the chances of
the orderings move by the least that accounts for all three pairs.
"""

from functools import cache
from itertools import combinations

import numpy as np

from ..arrays import Floats
from .showdowns import Showdown, against_rival
from .tables import ORDERINGS, RANK_COUNTS, tables


@cache
def _pair_shifts(size: int) -> Floats:
    """[pair, ordering]: how the chance moves with the equity of the pair's first member against its second."""
    first, second = np.triu_indices(size, 1)
    ahead = np.sign(ORDERINGS[size][:, second] - ORDERINGS[size][:, first])  # [ordering, pair]
    shifts: Floats = np.linalg.pinv(ahead * ahead.all(1, keepdims=True) / 2).astype(np.float32)  # ties stay as they are
    return shifts


def with_dead_cards(showdown: Showdown, ranges: Floats, worth: Floats, dead: Floats) -> tuple[Showdown, Floats]:
    """`dead` is [pot, rank]: the folded cards of the rank, less those that random hands would hold.

    Also returns [pot, rank, ordering], how each chance moves with one more dead card of the rank.
    """
    chances, held = showdown.chances.copy(), showdown.held.copy()
    per_rank = np.zeros((*dead.shape, chances.shape[1]), np.float32)
    size = ranges.shape[1]
    for pair, shift in zip(combinations(range(size), 2), _pair_shifts(size), strict=True):
        by_hand, on_board, in_hands = _equity_changes(ranges[:, pair], dead)
        overall = np.vecdot(on_board, dead)[:, None]
        change = np.tile(overall[..., None], (1, *held.shape[1:]))  # [pot, member, hand], to the first's equity
        change[:, pair[0]], change[:, pair[1]] = by_hand[:, 0], -by_hand[:, 1]
        held += (shift @ worth)[..., None] * change
        chances += overall * shift
        per_rank += (on_board + in_hands)[..., None] * shift
    chances = np.maximum(chances, 0)
    return Showdown(chances / chances.sum(1, keepdims=True), held), per_rank


def _equity_changes(ranges: Floats, dead: Floats) -> tuple[Floats, Floats, Floats]:
    """For two members, the equity [pot, member, hand] that `dead` adds, then the first's gain [pot, rank] from a card.

    That gain has two parts: the card cannot come on the board, and hands that need its rank are a quarter less likely.
    """
    basis = tables().basis
    dealt, wins, ties = against_rival(ranges)
    deals, shares = np.vecdot(ranges, dealt)[..., None], ranges * (wins + ties / 2)
    lead = shares - ranges * dealt * shares.sum(2, keepdims=True) / deals  # over the equity of the whole range

    mixes = np.tensordot(ranges, basis, 1)  # [pot, member, trait]
    by_rank = np.tensordot(mixes[:, ::-1], tables().dead_rank, 1)  # [pot, member, rank, trait]
    return (
        np.tensordot((dead[:, None, None] @ by_rank)[:, :, 0], basis.T, 1) / dealt,
        np.vecdot(by_rank[:, 0], mixes[:, :1]) / deals[:, 0],
        (lead[:, 1] - lead[:, 0]) @ RANK_COUNTS / 4 / deals[:, 0],
    )
