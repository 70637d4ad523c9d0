"""What each combo holds on a board, as a player would name it, and its equity against a range."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.deck import COMBO_BITS, COMBO_CARDS, SUITS, bits
from ..cards.two_ranges import on_board

# From the best. A combo is exactly one of these, and may have any of the draws besides.
MADE_HANDS = (
    *("straight_flush", "quads", "full_house", "flush", "straight", "set", "trips", "two_pair"),
    *("overpair", "top_pair", "second_pair", "weak_pair", "ace_high", "nothing"),
)
DRAWS = ("flush_draw", "open_ended", "gutshot", "backdoor_flush_draw")
_ACE = 0  # ranks count down from it, so the lower number is the better card
_STRAIGHTS = [frozenset(rank % 13 for rank in range(top, top + 5)) for top in range(10)]  # the ace also plays low
_TRACE = 1e-9  # of a combo: enough to get an equity, and too little to change the rival's


@lru_cache(64)
def holdings_on(board: tuple[int, ...]) -> dict[str, NDArray[np.bool_]]:
    """For each made hand and each draw, whether a [combo] has it. One that the board blocks has none."""
    found = {kind: np.zeros(len(COMBO_CARDS), bool) for kind in (*MADE_HANDS, *DRAWS)}
    for combo in np.flatnonzero(COMBO_BITS & bits(board) == 0):
        hand = tuple(COMBO_CARDS[combo].tolist())
        for kind in (made_hand(hand, board), *draws(hand, board)):
            found[kind][combo] = True
    return found


def made_hand(hand: tuple[int, ...], board: tuple[int, ...]) -> str:
    """Below a straight, a pair or trips on the board are everyone's and don't count."""
    cards = hand + board
    counts = Counter(_ranks(cards))
    most, next_most = sorted(counts.values(), reverse=True)[:2]
    suit, suited = Counter(_suits(cards)).most_common(1)[0]
    if suited >= 5 and _has_straight(_ranks([card for card in cards if card % len(SUITS) == suit])):
        return "straight_flush"
    if most == 4:
        return "quads"
    if most == 3 and next_most >= 2:
        return "full_house"
    if suited >= 5:
        return "flush"
    if _has_straight(counts):
        return "straight"
    own = set(_ranks(hand))
    if any(counts[rank] == 3 for rank in own):
        return "set" if len(own) == 1 else "trips"
    pairs_that_play = sorted(rank for rank, count in counts.items() if count == 2)[:2]
    own_pairs = own.intersection(pairs_that_play)
    if len(own_pairs) == 2:
        return "two_pair"
    if own_pairs:
        return _one_pair(own_pairs.pop(), set(_ranks(board)))
    return "ace_high" if _ACE in own else "nothing"


def _one_pair(rank: int, board_ranks: set[int]) -> str:
    higher_cards = sum(other < rank for other in board_ranks)
    if higher_cards == 0:
        return "top_pair" if rank in board_ranks else "overpair"
    return "second_pair" if higher_cards == 1 else "weak_pair"


def draws(hand: tuple[int, ...], board: tuple[int, ...]) -> list[str]:
    """Those that use a card of the hand. Two ranks that fill a straight are open-ended, a double gutshot included."""
    suits = Counter(_suits(hand + board))
    ranks = set(_ranks(hand + board))
    if len(board) == 5 or max(suits.values()) >= 5:
        return []
    suited = max(suits[suit] for suit in _suits(hand))
    found = ["flush_draw"] if suited == 4 else ["backdoor_flush_draw"] if suited == len(board) == 3 else []
    if not _has_straight(ranks) and (filling := _filling(ranks) - _filling(set(_ranks(board)))):
        found.append("open_ended" if len(filling) > 1 else "gutshot")
    return found


def _filling(ranks: set[int]) -> set[int]:
    """The ranks that would make a straight."""
    return {min(missing) for straight in _STRAIGHTS if len(missing := straight - ranks) == 1}


def _has_straight(ranks: Collection[int]) -> bool:
    held = set(ranks)
    return any(straight <= held for straight in _STRAIGHTS)


def _ranks(cards: Collection[int]) -> list[int]:
    return [card // len(SUITS) for card in cards]


def _suits(cards: Collection[int]) -> list[int]:
    return [card % len(SUITS) for card in cards]


def combo_equities(ranges: Floats, board: tuple[int, ...], wanted: NDArray[np.bool_]) -> Floats:
    """[player, combo]: its share of a showdown against the other's range, for those that are held or `wanted`.

    It is NaN for the rest, and for a combo that blocks all of the other's.
    """
    weights = np.maximum(ranges, _TRACE * wanted) * (COMBO_BITS & bits(board) == 0)
    tally = on_board(weights, board, ())
    is_dealt = tally.weights > _TRACE * weights
    shares: Floats = tally.shares / np.where(is_dealt, tally.weights, np.nan)
    return shares.clip(0, 1)
