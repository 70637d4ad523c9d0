"""The strength of the best five of seven cards, by two look-ups: one by the ranks, and one by the suit of a flush.

A set of ranks is a bit mask with the ace highest, so the better of two sets of one size is the larger number.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..arrays import Ints
from .deck import COMBO_CARDS, SUITS
from .hands import RANKS

BOARD = 5  # cards
FLUSH_DRAWN = 3  # a board with fewer cards of a suit gives nobody a flush in it
RANK_BITS = 1 << np.arange(len(RANKS))[::-1]
RANK_KEYS = 5 ** np.arange(len(RANKS))  # their sum tells how many of each rank there are
_HIGH_CARD, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = range(1, 10)


def rank_counts(cards: int) -> Ints:
    """[kind, rank]: every way for so many cards to fall among the ranks, in the order of their keys."""
    ranks = np.array(list(combinations_with_replacement(range(len(RANKS)), cards)), int)
    counts: Ints = (ranks[..., None] == np.arange(len(RANKS))).sum(1)
    counts = counts[np.argsort(counts @ RANK_KEYS)]
    return np.asarray(counts[counts.max(1) <= len(SUITS)])


RANK_PAIRS = rank_counts(2)  # [rank pair, rank]
COMBO_RANK_PAIRS = np.searchsorted(RANK_PAIRS @ RANK_KEYS, RANK_KEYS[COMBO_CARDS // 4].sum(1))
# [suit, combo]: the ranks that it holds in the suit.
COMBO_SUITED = (RANK_BITS[COMBO_CARDS // 4] * (np.arange(4)[:, None, None] == COMBO_CARDS % 4)).sum(2).astype(np.uint16)


class StrengthLookups(NamedTuple):
    """Strengths count up from 1 for the worst hand."""

    board_ranks: Ints  # [kind of board, rank]
    board_keys: Ints  # [kind of board], ascending
    by_ranks: Ints  # [kind of board, rank pair]: the strength if there is no flush
    by_suit: Ints  # [set of ranks in one suit]: the strength of its flush, or 0


def _bit_length(masks: Ints) -> Ints:
    return np.asarray(np.frexp(masks)[1])


@cache
def lookups(board_size: int = BOARD) -> StrengthLookups:
    masks = np.arange(1 << len(RANKS))
    tops = [np.zeros_like(masks)]  # [count, set]: its highest ranks
    for _ in range(BOARD):
        rest = masks ^ tops[-1]
        highest = (1 << _bit_length(rest)) >> 1
        tops.append(tops[-1] | highest)
    run = masks << 1 | masks >> 12  # the ace also plays low
    straight = _bit_length(run & run >> 1 & run >> 2 & run >> 3 & run >> 4)  # [set]: higher is better, and 0 is none

    def score(category: int, made: Ints, kickers: Ints | int = 0) -> Ints:
        return np.asarray(category << 26 | made << 13 | kickers)

    board_ranks = rank_counts(board_size)
    board_keys = board_ranks @ RANK_KEYS
    # The sets of ranks that are held at least once, twice and so on, on the board and in the hand.
    board = [(board_ranks >= count) @ RANK_BITS[:, None] for count in (0, 1, 2, 3, 4)]
    once, twice = ((count <= RANK_PAIRS) @ RANK_BITS for count in (1, 2))
    one, two, three, four = (board[n] | board[n - 1] & once | board[max(n - 2, 0)] & twice for n in (1, 2, 3, 4))
    trips = tops[1][three]
    pairs = tops[2][two]
    cases = (
        (four > 0, score(_QUADS, tops[1][four], tops[1][one ^ four])),
        ((trips > 0) & (two != trips), score(_FULL_HOUSE, trips, tops[1][two ^ trips])),
        (straight[one] > 0, score(_STRAIGHT, straight[one])),
        (trips > 0, score(_TRIPS, trips, tops[2][one ^ trips])),
        (pairs != tops[1][two], score(_TWO_PAIR, pairs, tops[1][one ^ pairs])),
        (pairs > 0, score(_PAIR, pairs, tops[3][one ^ pairs])),
    )
    by_ranks = np.select([case for case, _ in cases], [scores for _, scores in cases], score(_HIGH_CARD, tops[5][one]))
    flushes = np.where(straight > 0, score(_STRAIGHT_FLUSH, straight), score(_FLUSH, tops[5]))
    by_suit = np.where(np.bitwise_count(masks) >= BOARD, flushes, 0)
    scores = np.union1d(by_ranks, by_suit)
    return StrengthLookups(
        board_ranks=board_ranks,
        board_keys=board_keys,
        by_ranks=scores.searchsorted(by_ranks).astype(np.uint16),
        by_suit=scores.searchsorted(by_suit).astype(np.uint16),
    )


class Boards(NamedTuple):
    """Boards of five cards as far as strength depends on them. The three arrays broadcast together."""

    kind: Ints  # its row in `board_ranks`
    suit: Ints  # the one with the most cards
    suited: Ints  # the set of ranks in that suit

    @classmethod
    def of(cls, cards: Ints) -> "Boards":
        """From [card, ...]."""
        ranks, suits = np.divmod(cards, 4)
        counts = (1 << 3 * suits).sum(0)  # each suit's count takes three bits
        suit = sum(index * ((counts >> 3 * index & 7) >= FLUSH_DRAWN) for index in range(4))
        suited = (RANK_BITS[ranks] * (suits == suit)).sum(0).astype(np.uint16)
        return cls(lookups().board_keys.searchsorted(RANK_KEYS[ranks].sum(0)), np.asarray(suit), suited)

    def strengths(self, combos: Ints) -> Ints:
        """Larger is better. `combos` broadcasts with the boards; one that shares a card gets a meaningless figure."""
        by_ranks = lookups().by_ranks.take(self.kind * len(RANK_PAIRS) + COMBO_RANK_PAIRS[combos])
        suited = COMBO_SUITED.take(self.suit * len(COMBO_CARDS) + combos)
        strengths: Ints = np.maximum(by_ranks, lookups().by_suit.take(self.suited | suited))
        return strengths
