"""The outs of a hand against a range, on a flop or turn."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .deck import COMBO_BITS, SUITS, bits, cards_left, combo_of
from .strength import COMBO_RANK_PAIRS, COMBO_SUITED, RANK_BITS, RANK_KEYS, lookups

_NOISE = 1e-9  # in a sum of weights, which must not turn exactly half into more


@dataclass(frozen=True)
class Outs:
    cards: tuple[int, ...]
    behind: float  # the share of the range that beats the hand as the board stands


def find_outs(hand: tuple[int, int], board: tuple[int, ...], rival: Floats) -> Outs:
    """An out is a next card after which the hand beats more than half of the combos that beat it now.

    So a card that improves the hand and still loses is none. The cards must have passed `check_ranges`.
    """
    own = combo_of(*hand)
    known = bits(hand + board)
    live = np.where(COMBO_BITS & known == 0, rival, 0)
    now = _strengths(board)
    ahead = np.where(now > now[own], live, 0)

    def is_out(card: int) -> bool:
        after = _strengths((*board, card))
        left = np.where(COMBO_BITS & bits([card]) == 0, ahead, 0)
        return bool(left[after < after[own]].sum() > left.sum() * (0.5 + _NOISE))

    return Outs(tuple(filter(is_out, cards_left(known).tolist())), float(ahead.sum() / live.sum()))


def _strengths(board: tuple[int, ...]) -> Ints:
    """[combo]: of its best five cards with the board as it stands. They compare only on boards of one size."""
    tables = lookups(len(board))
    ranks, suits = np.divmod(board, len(SUITS))
    by_ranks = tables.by_ranks[tables.board_keys.searchsorted(RANK_KEYS[ranks].sum()), COMBO_RANK_PAIRS]
    suit = np.bincount(suits).argmax()
    strengths: Ints = np.maximum(by_ranks, tables.by_suit[RANK_BITS[ranks[suits == suit]].sum() | COMBO_SUITED[suit]])
    return strengths
