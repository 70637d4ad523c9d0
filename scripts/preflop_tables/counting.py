"""Deals and showdowns between the 169 starting hands, counted. Cards are numbered as in strength.h."""

import ctypes
import subprocess
import tempfile
from itertools import combinations, permutations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pokercalc.engine.cards.hands import COMBOS

Ints = NDArray[np.integer]

BATCH = 4096  # as in showdowns.c
SUIT_SWAPS = np.array([[card - card % 4 + suits[card % 4] for card in range(52)] for suits in permutations(range(4))])


def _hand(first: int, second: int) -> int:
    high, low = first // 4, second // 4
    return 13 * high + low if first % 4 == second % 4 else 13 * low + high


CARDS = np.array(list(combinations(range(52), 2)))  # [combo, card]
HAND_OF = np.array([_hand(*cards) for cards in CARDS])
EXAMPLES = np.unique(HAND_OF, return_index=True)[1].astype(np.int32)  # one combo of each hand
COMBO_STRUCTS = np.column_stack([CARDS, HAND_OF]).astype(np.int32)
_IS_HAND = np.eye(169)[HAND_OF]  # [combo, hand]
_MASKS = (1 << CARDS).sum(1)
_APART = (_MASKS[:, None] & _MASKS) == 0  # [combo, combo]


def compile_counter() -> ctypes.CDLL:
    return compile_c(Path(__file__).with_name("showdowns.c"))


def compile_c(source: Path) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/{source.stem}.so"
        subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", source, "-o", library], check=True)
        return ctypes.CDLL(library)


def two_way_deals() -> Ints:
    """[hand, rival]: the ways to deal both from one deck."""
    deals: Ints = (_IS_HAND.T @ _APART @ _IS_HAND).astype(np.int64)
    return deals


def three_way_deals() -> Ints:
    """[hand, hand, hand]: the ways to deal all three from one deck."""
    left = (_IS_HAND * _APART[combo, :, None] for combo in EXAMPLES)
    deals = [combos * rest.T @ _APART @ rest for combos, rest in zip(COMBOS, left, strict=True)]
    return np.array(deals).astype(np.int64)


def _distinct_boards() -> tuple[Ints, Ints]:
    """The 134,459 boards that differ by more than suits, [board, card], and how many boards each stands for."""
    boards = np.array(list(combinations(range(52), 5)), np.int32)
    suits = [np.where(boards % 4 == suit, 1 << boards // 4, 0).sum(1) for suit in range(4)]
    shapes = (np.sort(suits, axis=0).T << 13 * np.arange(4)).sum(1)
    _, first, weights = np.unique(shapes, return_index=True, return_counts=True)
    return boards[first], weights.astype(np.int32)


def two_way_wins(counter: ctypes.CDLL) -> Ints:
    """[rank, hand, rival]: wins over every deal and board, each counted once for every board card of that rank."""
    boards, weights = _distinct_boards()
    rank_sets, group = np.unique(boards // 4, axis=0, return_inverse=True)
    wins = np.zeros((13, 169, 169), np.int64)
    for index, ranks in enumerate(rank_sets):
        chosen, won = np.flatnonzero(group == index), np.zeros((169, 169), np.int32)
        counter.count_two_way(
            COMBO_STRUCTS.ctypes, len(chosen), boards[chosen].ctypes, weights[chosen].ctypes, won.ctypes
        )
        for rank in ranks:
            wins[rank] += won
    return wins


def _alike() -> Ints:
    """[hand, combo]: how many combos this one stands for beside the hand's example, or 0 if another stands for it."""
    swapped = (1 << SUIT_SWAPS[:, CARDS]).sum(2)  # [swap, combo]
    alike = np.zeros((169, len(CARDS)), np.int32)
    for hand, example in enumerate(EXAMPLES):
        unnoticed = swapped[swapped[:, example] == _MASKS[example]]
        _, first, sizes = np.unique(unnoticed.min(0), return_index=True, return_counts=True)
        alike[hand, first] = sizes
    return alike


def three_way_finishes(counter: ctypes.CDLL, batches: int, seed: int) -> Ints:
    """[kind, top, middle, bottom]: finishes in that order on sampled boards, with `kind` as in showdowns.c."""
    random, alike = np.random.default_rng(seed), _alike()
    counts = np.zeros((169, 169, 169, 4), np.int64)
    for _ in range(batches):
        boards = random.random((BATCH, 52)).argsort(1)[:, :5].astype(np.int32, order="C")
        counter.count_three_way(COMBO_STRUCTS.ctypes, EXAMPLES.ctypes, alike.ctypes, boards.ctypes, counts.ctypes)
    return counts.transpose(3, 1, 0, 2) * COMBOS.astype(np.int64)[:, None]
