"""All 2.6 million boards, as far fewer kinds that are counted instead of dealt.

Were there no flushes, a board's ranks would be all that mattered. So boards are first counted by their ranks alone,
and then those with three or more of a suit are counted again, to take back that result and put in the true one.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .strength import BOARD, FLUSH_DRAWN, RANK_BITS, RANK_KEYS, lookups, rank_counts

# [cards left of a rank, cards taken]. The last rows stand for fewer than none.
WAYS = np.array([[comb(left, taken) * (left <= 4) for taken in range(5)] for left in range(9)], float)


class FlushBoards(NamedTuple):
    """The boards with a certain number of cards in one suit."""

    suited: Ints  # [set]: the ranks in the suit
    others: Ints  # [rest, rank]: the ranks of the other cards
    kind: Ints  # [rest, set]: the row in `board_ranks`


@cache
def flush_boards() -> list[FlushBoards]:
    groups = []
    for count in range(FLUSH_DRAWN, BOARD + 1):
        suited = rank_counts(count)
        others = rank_counts(BOARD - count)
        suited = suited[suited.max(1) == 1]
        kind = lookups().board_keys.searchsorted((others @ RANK_KEYS)[:, None] + suited @ RANK_KEYS)
        groups.append(FlushBoards((suited @ RANK_BITS).astype(np.uint16), others, kind))
    return groups


def ways_to_deal(counts: Ints, left: Ints) -> Floats:
    """In how many ways the cards `counts` [..., rank] can come from those `left` [..., rank]."""
    ways: Floats = WAYS[left, counts].prod(-1)
    return ways
