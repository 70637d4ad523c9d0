"""Two ranges [player, combo] against each other, exactly."""

from collections.abc import Callable
from itertools import combinations
from math import comb

import numpy as np

from ..arrays import Floats, Ints
from .deck import CARD_BITS, CARDS, COMBO_BITS, COMBO_CARDS, HOLDS, beside, bits, cards_left
from .matchups import count_wins
from .strength import BOARD, Boards
from .tally import Tally

_CHUNK = 64  # boards whose sums stay in the processor's cache


def before_flop(ranges: Floats, dead: tuple[int, ...], progress: Callable[[float], None]) -> Tally:
    combos, tally = np.flatnonzero(ranges.any(0)), Tally.empty(2)
    wins = count_wins(combos, bits(dead), progress).astype(float)
    own, rival = ranges[:, combos], ranges[::-1, combos]
    tally.weights = ranges * beside(ranges[::-1]) * comb(len(CARDS) - len(dead) - 4, BOARD)
    won, lost = own * (rival @ wins.T), own * (rival @ wins)
    tally.shares[:, combos] = (tally.weights[:, combos] + won - lost) / 2
    tally.wins = won.sum(1)
    tally.ties[:] = tally.weights[0].sum() - won.sum()
    return tally


def runouts(board: tuple[int, ...], out: int) -> tuple[Ints, Ints]:
    """Every way to finish the board without the cards `out`: the new cards and all five, as [card, board]."""
    new = np.array(list(combinations(cards_left(out | bits(board)).tolist(), BOARD - len(board))), int).T
    return new, np.vstack([np.tile(np.array(board)[:, None], new.shape[1]), new])


def on_board(ranges: Floats, board: tuple[int, ...], dead: tuple[int, ...]) -> Tally:
    combos, tally = np.flatnonzero(ranges.any(0)), Tally.empty(2)
    new, cards = runouts(board, bits(dead))
    boards, dealt = Boards.of(cards[..., None]), CARD_BITS[new].sum(0)[:, None]
    totals, leads = np.empty(len(dealt)), np.empty(len(dealt))
    for start in range(0, len(dealt), _CHUNK):
        part = slice(start, start + _CHUNK)
        weights = ranges[:, None, combos] * (dealt[part] & COMBO_BITS[combos] == 0)  # [player, board, combo]
        strengths = Boards(*(array[part] for array in boards)).strengths(combos)
        lead, tied = _compare(strengths, weights, combos)
        by_card, same = weights @ HOLDS[combos], np.vecdot(*weights)
        totals[part] = by_card.sum(2).prod(0) / 4 - np.vecdot(*by_card) + same
        leads[part] = lead[0].sum(1)
        tally.shares[:, combos] += lead.sum(1)
        tally.ties += tied + same.sum()

    tally.weights = ranges * beside(ranges[::-1]) * comb(len(CARDS) - len(board + dead) - 4, len(new))
    tally.shares = (tally.weights + tally.shares) / 2
    tally.wins = tally.shares.sum(1) - tally.ties / 2
    tally.add_runouts(new, totals, (totals + np.array([leads, -leads])) / 2)
    return tally


def _compare(strengths: Ints, weights: Floats, combos: Ints) -> tuple[Floats, float]:
    """The weight [player, board, combo] of the deals that it wins less those that it loses, and that of all ties.

    Each range is summed by strength, for every card that it may hold. A combo then meets the whole of the rival's
    range less the parts that hold either of its cards. That takes off the rival's same combo twice, which is a tie.
    """
    count = len(strengths)
    keys = strengths + (np.arange(count)[:, None] << 13)
    present = np.zeros(count << 13, bool)
    present[keys] = True
    found = np.flatnonzero(present)
    places = np.empty(count << 13, np.intp)
    places[found] = np.arange(len(found)) - found.searchsorted(found >> 13 << 13)
    rows = places[keys] * count + np.arange(count)[:, None]  # in a flat [place, board]
    first, second = (rows * len(CARDS) + cards for cards in COMBO_CARDS[combos].T)
    size = (rows.max() // count + 1) * count * len(CARDS)

    lead, by_card, whole = np.empty_like(weights), [], []
    for rival, held in enumerate(weights):
        sums = np.zeros(size)
        np.add.at(sums, first.ravel(), held.ravel())
        np.add.at(sums, second.ravel(), held.ravel())
        by_card.append(sums)
        whole.append(sums.reshape(-1, len(CARDS)) @ np.full(len(CARDS), 0.5))
        margins, of_whole = _below_less_above(sums, count * len(CARDS)), _below_less_above(whole[-1], count)
        lead[1 - rival] = of_whole.take(rows) - margins.take(first) - margins.take(second)
    return lead * weights, float(whole[0] @ whole[1] - by_card[0] @ by_card[1])


def _below_less_above(sums: Floats, width: int) -> Floats:
    """For flat [place, column]: the sum over the lower places less that over the higher."""
    by_place = sums.reshape(-1, width)
    margins, below = np.empty_like(by_place), -by_place.sum(0)
    for place, row in enumerate(by_place):  # several times faster than cumsum along this axis
        below += row
        margins[place] = below
        below += row
    return margins.ravel()
