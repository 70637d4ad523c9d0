"""The hands that a solve tells apart: all 169, or buckets of them where it may be rough."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.buckets import buckets
from ..cards.crowds import usual_crowding
from ..cards.hands import HAND_INDEX, HANDS
from ..cards.tables import BY_HAND, BY_RANK, DEALT, RANK_COUNTS, tables

# Those who face an action that is never taken must still put a range on it, so every action is taken by a rare tremble.
# Any hand may tremble into a fold, a call or a raise, but only a premium one into an all-in.
TREMBLE = 1e-6
TREMBLES = np.zeros((2, len(HANDS)), np.float32)  # [whether the action is all-in, hand]
TREMBLES[0] = 1
TREMBLES[1] = 1e-6  # so that a range that is locked to nothing still holds some hands
TREMBLES[1, [HAND_INDEX[hand] for hand in ("AA", "KK", "QQ", "AKs", "AKo")]] = 1, 0.5, 0.25, 0.25, 0.1
TREMBLES *= TREMBLE


class HandAbstraction(NamedTuple):
    """Its tables are weighted as in cards/tables.py."""

    dealt: Floats  # [hand]: its chance
    trembles: Floats  # as TREMBLES
    rank_counts: Floats  # [rank, hand]
    by_rank: Floats  # [rank, hand]: one part of the weight of a deal
    by_hand: Floats  # [hand]: the other part
    equity: Floats  # [rival, hand]
    crowding: Floats  # [hand]: as in cards/crowds.py, against two usual ranges


def _grouped(shares: Floats) -> HandAbstraction:
    """`shares` is [group, hand]: how much of the group each hand is."""
    parts = HandAbstraction(
        dealt=(shares > 0) @ DEALT,
        trembles=TREMBLES @ shares.T,
        rank_counts=RANK_COUNTS.T @ shares.T,
        by_rank=BY_RANK @ shares.T,
        by_hand=shares**2 @ BY_HAND,
        equity=shares @ tables().equity @ shares.T,
        crowding=shares @ usual_crowding(),
    )
    return HandAbstraction(*(np.ascontiguousarray(part, np.float32) for part in parts))


@cache
def every_hand() -> HandAbstraction:
    return _grouped(np.eye(len(HANDS)))


@cache
def bucketed_hands(count: int) -> HandAbstraction:
    return _grouped(buckets(count))
