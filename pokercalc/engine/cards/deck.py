"""The 52 cards and their 1,326 combos. A card is 4 x rank + suit, with the ace as rank 0."""

from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from ..arrays import Floats, Ints
from .hands import HAND_INDEX, RANKS, hand_of

SUITS = "shdc"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARD_INDEX = {card: index for index, card in enumerate(CARDS)}
CARD_BITS = np.int64(1) << np.arange(len(CARDS))  # a set of cards is the sum of their bits

COMBO_CARDS = np.array(list(combinations(range(len(CARDS)), 2)))  # [combo, card], ascending
COMBO_BITS = CARD_BITS[COMBO_CARDS].sum(1)
COMBO_HANDS = np.array([HAND_INDEX[hand_of(CARDS[first] + CARDS[second])] for first, second in COMBO_CARDS.tolist()])
HOLDS = (COMBO_BITS[:, None] & CARD_BITS > 0).astype(float)  # [combo, card]


def combo_of(first: int, second: int) -> int:
    return int(np.flatnonzero(bits((first, second)) == COMBO_BITS)[0])


def one_combo(first: int, second: int) -> Floats:
    """The range [combo] of a player who holds these cards."""
    return np.where(bits((first, second)) == COMBO_BITS, 1.0, 0.0)


def bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def cards_left(out: int) -> Ints:
    return np.flatnonzero(CARD_BITS & out == 0)


def beside(weights: Floats) -> Floats:
    """[..., combo]: how much of a range [..., combo] shares no card with the combo."""
    held: Floats = weights.sum(-1, keepdims=True) - (weights @ HOLDS)[..., COMBO_CARDS].sum(-1) + weights
    return held


def cards_to_come(board: Sequence[int], ranges: Iterable[Floats]) -> set[int]:
    """Those that are neither on the board nor sure to be in a player's hand. Each range is a weight by [combo]."""
    is_off_the_board = ~np.isin(COMBO_CARDS, board).any(1)
    gone = set(board)
    for weights in ranges:
        combos = COMBO_CARDS[(weights > 0) & is_off_the_board]
        is_in_every_combo = np.bincount(combos.ravel()) == len(combos)
        gone |= set(np.flatnonzero(is_in_every_combo).tolist())
    return set(range(len(CARDS))) - gone
