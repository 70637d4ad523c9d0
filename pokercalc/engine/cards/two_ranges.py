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
    # Only a card that both may hold can clash. The other cards share the last column.
    shared = (ranges @ HOLDS).all(0)
    columns = np.where(shared, shared.cumsum() - 1, shared.sum())[COMBO_CARDS[combos].T]  # [card, combo]
    held, holds = ranges[:, None, combos], HOLDS[np.ix_(combos, shared)]
    totals, leads = np.empty(len(dealt)), np.empty(len(dealt))
    for start in range(0, len(dealt), _CHUNK):
        part = slice(start, start + _CHUNK)
        weights = held * (dealt[part] & COMBO_BITS[combos] == 0)  # [player, board, combo]
        strengths = Boards(*(array[part] for array in boards)).strengths(combos)
        lead, tied = _compare(strengths, weights, columns, holds.shape[1])
        same = np.vecdot(*weights)
        totals[part] = weights.sum(2).prod(0) - np.vecdot(*(weights @ holds)) + same
        leads[part] = np.vecdot(lead[0], weights[0])
        tally.shares[:, combos] += np.einsum("pbc,pbc->pc", lead, weights)
        tally.ties += tied + same.sum()

    tally.weights = ranges * beside(ranges[::-1]) * comb(len(CARDS) - len(board + dead) - 4, len(new))
    tally.shares = (tally.weights + tally.shares) / 2
    tally.wins = tally.shares.sum(1) - tally.ties / 2
    tally.add_runouts(new, totals, (totals + np.array([leads, -leads])) / 2)
    return tally


def _compare(strengths: Ints, weights: Floats, columns: Ints, shared: int) -> tuple[Floats, float]:
    """How much more of the rival's range each [player, board, combo] beats than it loses to, and all ties' weight.

    Each range is summed by strength, whole and for every shared card. A combo then meets the whole of the rival's
    range less the parts that hold either of its cards. That takes off the rival's same combo twice, which is a tie.
    """
    count = len(strengths)
    keys = strengths + (np.arange(count)[:, None] << 13)
    present = np.zeros(count << 13, bool)
    present[keys] = True
    board = (found := np.flatnonzero(present)) >> 13
    rows_of = np.empty(count << 13, np.intp)  # in a flat [place among the board's strengths, board]
    rows_of[found] = (np.arange(len(found)) - board.searchsorted(board)) * count + board
    rows, size = rows_of.take(keys), np.bincount(board).max() * count

    lead, whole = np.empty_like(weights), np.zeros((2, size))
    for rival, held in enumerate(weights):
        np.add.at(whole[rival], rows.ravel(), held.ravel())
        _below_less_above(whole[rival], count).take(rows, out=lead[1 - rival], mode="clip")
    if not shared:
        return lead, float(np.vecdot(*whole))
    by_card, cells = np.zeros((2, size * (shared + 1))), rows * (shared + 1) + columns[:, None]
    for rival, held in enumerate(weights):
        for each in cells:
            np.add.at(by_card[rival], each.ravel(), held.ravel())
        by_card[rival, shared :: shared + 1] = 0
        margins = _below_less_above(by_card[rival], count * (shared + 1))
        for each in cells:
            lead[1 - rival] -= margins.take(each, mode="clip")
    return lead, float(np.vecdot(*whole) - np.vecdot(*by_card))


def _below_less_above(sums: Floats, width: int) -> Floats:
    """For flat [place, column]: the sum over the lower places less that over the higher."""
    by_place = sums.reshape(-1, width)
    margins, below = np.empty_like(by_place), -by_place.sum(0)
    for place, row in enumerate(by_place):  # several times faster than cumsum along this axis
        below += row
        margins[place] = below
        below += row
    return margins.ravel()
