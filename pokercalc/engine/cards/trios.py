"""Three-way showdowns from real cards, for the deals that the table can't tell apart.

The three-way table is compressed. Its errors cancel over a range, but against a rival who is known to hold one
ordinary hand they do not: it gives 98% to KK against K7s and K7o, which has 87%.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from .deck import COMBO_BITS, COMBO_HANDS
from .hands import COMBOS, HANDS
from .multiway import deal_cards
from .strength import BOARD, Boards
from .tables import ORDERINGS, RANK_COUNTS, tables

# So many deals give a chance with a standard error of 0.003, or of 0.006 for a hand that the rivals mostly block.
_BATCH, _BATCHES = 1024, 32
_SPARED = 0.9  # of a hand: so much of it lies in the span of the table's basis
# Dealing is slow, so it is for players who are locked to a hand or two. Solved ranges are hardly ever so narrow.
LEAST_SHARE = 0.2
_LEAST_SHARE_BESIDE_A_HIGH_PAIR = 0.7  # the table errs less there, and many solved ranges are mostly aces
_APART = 1326**2 / (1225 * 1128)  # the combos of two more hands in a whole deck, over those left when dealt in turn
# The suits are alike, so one combo stands for a hand as long as the rivals' combos are drawn at random.
_EXAMPLES = np.unique(COMBO_HANDS, return_index=True)[1]  # [hand]


@cache
def is_ordinary() -> NDArray[np.bool_]:
    """[hand]: false for the high pairs, which compression spares since tight ranges are made of them."""
    orthonormal, _triangle = np.linalg.qr(tables().basis)
    spanned = np.vecdot(orthonormal, orthonormal)
    return np.asarray(spanned < _SPARED)


@cache
def least_shares() -> Floats:
    """[hand, rival]: the share of two players' deals above which this pair of hands is dealt out."""
    ordinary = is_ordinary()
    shares = np.full((len(HANDS), len(HANDS)), np.inf, np.float32)
    has_a_rank_in_common = RANK_COUNTS @ RANK_COUNTS.T > 0
    shares[has_a_rank_in_common & (ordinary[:, None] | ordinary)] = _LEAST_SHARE_BESIDE_A_HIGH_PAIR
    shares[ordinary[:, None] & ordinary] = LEAST_SHARE
    return shares


def dealt_against(second: int, third: int) -> Floats:
    """[ordering, the first player's hand]: its chance, times the weight of the deal, as in tables.py.

    The seed is fixed, so that a link always shows the same figures.
    """
    every_pair = list(product(np.flatnonzero(second == COMBO_HANDS), np.flatnonzero(third == COMBO_HANDS)))
    pairs = np.array([(one, other) for one, other in every_pair if not COMBO_BITS[one] & COMBO_BITS[other]]).T
    held = COMBO_BITS[pairs].sum(0)  # [pair]
    weights = _APART * (held[:, None] & COMBO_BITS[_EXAMPLES] == 0).sum(0) / len(every_pair)  # [hand]

    random = np.random.default_rng(0)
    counts = np.zeros((len(ORDERINGS[3]), len(HANDS)))
    for _ in range(_BATCHES):
        counts += _count_orderings(random, _EXAMPLES, pairs[:, random.integers(pairs.shape[1], size=_BATCH)])
    results: Floats = (weights * counts / np.maximum(counts.sum(0), 1)).astype(np.float32)
    return results


def dealt_with(hand: int, rivals: Floats) -> Floats:
    """[ordering]: its chance for one hand of the first player, against two ranges [rival, hand]."""
    own = _EXAMPLES[[hand]]
    by_combo = (rivals / COMBOS)[:, COMBO_HANDS] * (COMBO_BITS & COMBO_BITS[own] == 0)
    weights = np.outer(*by_combo) * (COMBO_BITS[:, None] & COMBO_BITS == 0)  # [one rival's combo, the other's]
    if not weights.any():
        return np.ones(len(ORDERINGS[3])) / len(ORDERINGS[3])  # no such deal exists, so any figure will do
    random = np.random.default_rng(0)
    drawn = random.choice(weights.size, _BATCH * _BATCHES, p=weights.ravel() / weights.sum())
    counts = _count_orderings(random, own, np.array(np.unravel_index(drawn, weights.shape)))[:, 0]
    return np.asarray(counts / counts.sum())


def _count_orderings(random: np.random.Generator, combos: Ints, rivals: Ints) -> Ints:
    """[ordering, combo], over one board for each deal of the `rivals` [rival, deal] that leaves the combo's cards."""
    out = COMBO_BITS[rivals].sum(0)
    boards = Boards.of(deal_cards(random, out, BOARD)[..., None])
    own = boards.strengths(combos)  # [deal, combo]
    second = boards.strengths(rivals[0, :, None])
    third = boards.strengths(rivals[1, :, None])
    cells = _code(own, second, third).astype(np.intp) * len(combos) + np.arange(len(combos))
    is_dealt = out[:, None] & COMBO_BITS[combos] == 0
    by_code = np.bincount(cells[is_dealt], minlength=27 * len(combos)).reshape(-1, len(combos))
    counts: Ints = by_code[_code(*-ORDERINGS[3].T)]
    return counts


def _code(first: Ints, second: Ints, third: Ints) -> Ints:
    """A number below 27 for the way in which three strengths compare, with one ternary digit for each pair."""

    def digit(one: Ints, other: Ints) -> Ints:
        return np.add(one >= other, one > other, dtype=np.int8)

    return 9 * digit(first, second) + 3 * digit(first, third) + digit(second, third)
