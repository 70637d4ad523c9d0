"""Two ranges [player, combo] against each other, exactly."""

from collections.abc import Callable
from itertools import combinations
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from .deck import CARD_BITS, CARDS, COMBO_BITS, COMBO_CARDS, HOLDS, beside, bits, cards_left
from .matchups import count_wins
from .strength import BOARD, Boards
from .tally import ShowdownSums

_Both: TypeAlias = NDArray[np.complex128]

_CHUNK = 32  # boards whose sums stay in the processor's cache


def before_flop(ranges: Floats, dead: tuple[int, ...], progress: Callable[[float], None]) -> ShowdownSums:
    combos = np.flatnonzero(ranges.any(0))
    tally = ShowdownSums.empty(2)
    wins = count_wins(combos, bits(dead), progress).astype(float)
    own = ranges[:, combos]
    rival = ranges[::-1, combos]
    tally.weights = ranges * beside(ranges[::-1]) * comb(len(CARDS) - len(dead) - 4, BOARD)
    won = own * (rival @ wins.T)
    lost = own * (rival @ wins)
    tally.shares[:, combos] = (tally.weights[:, combos] + won - lost) / 2
    tally.wins = won.sum(1)
    tally.ties[:] = tally.weights[0].sum() - won.sum()
    return tally


def runouts(board: tuple[int, ...], out: int) -> tuple[Ints, Ints]:
    """Every way to finish the board without the cards `out`: the new cards and all five, as [card, board]."""
    new = np.array(list(combinations(cards_left(out | bits(board)).tolist(), BOARD - len(board))), int).T
    return new, np.vstack([np.tile(np.array(board)[:, None], new.shape[1]), new])


def on_board(ranges: Floats, board: tuple[int, ...], dead: tuple[int, ...]) -> ShowdownSums:
    combos = np.flatnonzero(ranges.any(0))
    tally = ShowdownSums.empty(2)
    new, cards = runouts(board, bits(dead))
    boards = Boards.of(cards[..., None])
    dealt = CARD_BITS[new].sum(0)[:, None]
    # Only a card that both may hold can clash. The other cards share the last column.
    shared = (ranges @ HOLDS).all(0)
    columns = np.where(shared, shared.cumsum() - 1, shared.sum())[COMBO_CARDS[combos].T]  # [card, combo]
    # As the two parts of a complex number, both ranges are summed and looked up in one pass over the memory.
    held = ranges[0, combos] + 1j * ranges[1, combos]
    totals = np.empty(len(dealt))
    leads = np.empty(len(dealt))
    for start in range(0, len(dealt), _CHUNK):
        part = slice(start, start + _CHUNK)
        weights = held * (dealt[part] & COMBO_BITS[combos] == 0)  # [board, combo]
        strengths = Boards(*(array[part] for array in boards)).strengths(combos)
        lead, tied, totals[part] = _compare(strengths, weights, columns, int(shared.sum()))
        won = lead.imag * weights.real, lead.real * weights.imag  # [player, board, combo]
        leads[part] = won[0].sum(1)
        tally.shares[:, combos] += [each.sum(0) for each in won]
        tally.ties += tied

    tally.weights = ranges * beside(ranges[::-1]) * comb(len(CARDS) - len(board + dead) - 4, len(new))
    tally.shares = (tally.weights + tally.shares) / 2
    tally.wins = tally.shares.sum(1) - tally.ties / 2
    tally.add_runouts(new, totals, (totals + np.array([leads, -leads])) / 2)
    return tally


def _compare(strengths: Ints, weights: _Both, columns: Ints, shared: int) -> tuple[_Both, float, Floats]:
    """How much more of each range a [board, combo] beats than it loses to; the weight of ties, and of each board.

    Each range is summed by strength, whole and for every shared card. A combo then meets the whole of the rival's
    range less the parts that hold either of its cards. That takes off the rival's same combo twice, which is a tie.
    """
    count = len(strengths)
    # A strength fits in 13 bits, so one key holds a board and a strength on it.
    keys = strengths + (np.arange(count)[:, None] << 13)
    present = np.zeros(count << 13, bool)
    present[keys] = True
    found = np.flatnonzero(present)
    board = found >> 13
    rows_of = np.empty(count << 13, np.intp)  # in a flat [place among the board's strengths, board]
    rows_of[found] = (np.arange(len(found)) - board.searchsorted(board)) * count + board
    rows = rows_of.take(keys)
    size = np.bincount(board).max() * count

    whole = np.zeros(size, complex)
    same = np.vecdot(weights.real, weights.imag)
    np.add.at(whole, rows.ravel(), weights.ravel())
    tied = whole.real @ whole.imag
    sums = _below_less_above(whole, count)
    lead = whole.take(rows, mode="clip")
    deals = sums.real * sums.imag
    if shared:
        by_card = np.zeros(size * (shared + 1), complex)
        cells = rows * (shared + 1) + columns[:, None]
        for each in cells:
            np.add.at(by_card, each.ravel(), weights.ravel())
        by_card[shared :: shared + 1] = 0
        tied -= by_card.real @ by_card.imag
        sums = _below_less_above(by_card, count * (shared + 1))
        deals -= (sums.real * sums.imag).reshape(count, -1).sum(1)
        for each in cells:
            lead -= by_card.take(each, mode="clip")
    return lead, float(tied + same.sum()), deals + same


def _below_less_above(sums: _Both, width: int) -> _Both:
    """Turns flat [place, column] into the sum over the lower places less that over the higher. Gives the totals."""
    by_place = sums.reshape(-1, width)
    totals: _Both = by_place.sum(0)
    below = -totals
    for row in by_place:  # several times faster than cumsum along this axis
        row += below
        np.subtract(row + row, below, out=below)
    return totals
