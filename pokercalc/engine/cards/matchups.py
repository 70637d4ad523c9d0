"""On how many boards each combo beats each other one before the flop, with any dead cards. See boards.py."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

import numpy as np

from ..arrays import Floats, Ints
from .boards import WAYS, flush_boards, ways_to_deal
from .deck import CARD_BITS, COMBO_BITS, COMBO_CARDS
from .strength import COMBO_RANK_PAIRS, COMBO_SUITED, RANK_BITS, RANK_PAIRS, lookups

MATCHUPS_FILE = files("pokercalc.engine") / "data" / "matchups.npz"
# As far as one suit's flushes go, a combo is its ranks and which of them are in the suit: its holding.
_HOLDINGS, _COMBO_HOLDINGS = np.unique(COMBO_RANK_PAIRS << 13 | COMBO_SUITED, return_inverse=True)  # [suit, combo]
_CHUNK = 127  # sets of ranks compared at once: their count fits in a byte
_UNBEATEN = np.iinfo(np.uint16).max


def count_wins(combos: Ints, dead: int, progress: Callable[[float], None]) -> Floats:
    """[winner, loser] among `combos`, none of which holds a dead card."""
    if not dead:
        return _shipped_wins() if len(combos) == len(COMBO_CARDS) else _shipped_wins()[np.ix_(combos, combos)]
    left = (CARD_BITS & dead == 0).reshape(-1, 4)  # [rank, suit]
    pairs, pair_rows = np.unique(COMBO_RANK_PAIRS[combos], return_inverse=True)
    holdings, rows = np.unique(_COMBO_HOLDINGS[:, combos], return_inverse=True)
    by_suit: dict[bytes, Floats] = {}  # suits that have lost the same ranks need counting once
    for suit in range(4):
        progress(suit / 4)
        key = left[:, suit].tobytes()
        if key not in by_suit:
            by_suit[key] = _flush_wins(holdings, left[:, suit], left.sum(1) - left[:, suit])
    flushes = [by_suit[left[:, suit].tobytes()] for suit in range(4)]
    return _spread(combos, [_rank_wins(pairs, left.sum(1)), *flushes], [pair_rows, *rows])


def count_seconds(combos: Ints, dead: int) -> float:
    """About how long `count_wins` takes, on one core."""
    if not dead:
        return 0.01
    left = (CARD_BITS & dead == 0).reshape(-1, 4)  # [rank, suit]
    distinct_suits = len(np.unique(left.T, axis=0))
    holdings = len(np.unique(_COMBO_HOLDINGS[:, combos]))
    return 0.05 + 1.5e-5 * distinct_suits * holdings**2


def full_deck_wins() -> dict[str, Ints]:
    """What the shipped file holds."""
    one = np.ones(len(RANK_BITS), int)
    return {
        "ranks": _rank_wins(np.arange(len(RANK_PAIRS)), 4 * one).astype(np.int32),
        "flushes": _flush_wins(np.arange(len(_HOLDINGS)), one, 3 * one).astype(np.int32),
    }


@cache
def _shipped_wins() -> Floats:
    with MATCHUPS_FILE.open("rb") as file, np.load(file) as stored:
        tables = [stored["ranks"], *[stored["flushes"]] * 4]
    return _spread(np.arange(len(COMBO_CARDS)), tables, [COMBO_RANK_PAIRS, *_COMBO_HOLDINGS])


def _spread(combos: Ints, tables: list[Floats], rows: list[Ints]) -> Floats:
    wins = np.zeros((len(combos), len(combos)), np.float32)  # whole numbers this small are exact
    for table, row in zip(tables, rows, strict=True):
        wins += table.astype(np.float32)[row].take(row, 1)
    wins[COMBO_BITS[combos, None] & COMBO_BITS[combos] > 0] = 0
    return wins


def _rank_wins(pairs: Ints, left: Ints) -> Floats:
    """[winner, loser] among rank pairs, if there were no flushes. `left` is [rank]."""
    strengths = lookups().by_ranks[:, pairs].T
    held = RANK_PAIRS[pairs]
    ways = WAYS[:, lookups().board_ranks.T]  # [cards left, rank, kind of board]
    wins = np.zeros((len(pairs), len(pairs)))
    for first, second in zip(*np.triu_indices(len(pairs), 1), strict=True):
        boards = ways[left - held[first] - held[second], range(len(left))].prod(0)
        wins[first, second] = boards @ (strengths[first] > strengths[second])
        wins[second, first] = boards @ (strengths[first] < strengths[second])
    return wins


def _flush_wins(holdings: Ints, in_suit: Ints, off_suit: Ints) -> Floats:
    """[winner, loser] among holdings: what one suit's flushes change. The cards left in and off it are [rank]."""
    pairs, suited = np.divmod(_HOLDINGS[holdings], 1 << 13)
    held_off = RANK_PAIRS[pairs] - (suited[:, None] & RANK_BITS > 0)  # [holding, rank]
    by_ranks = lookups().by_ranks[:, pairs]
    wins = np.zeros((len(holdings), len(holdings)))
    for boards in flush_boards():
        live = boards.suited & ~(in_suit @ RANK_BITS) == 0
        ranks = boards.suited[live, None]
        clash, flush = ranks & suited > 0, lookups().by_suit[ranks | suited]  # [set, holding]
        # Between two holdings that make no flush nothing changes.
        made = np.flatnonzero(flush.any(0))
        unmade = np.flatnonzero(~flush.any(0))
        if not made.size:
            continue
        for others, kind in zip(boards.others, boards.kind[:, live], strict=True):
            needed = np.flatnonzero(others)
            held = held_off[:, needed]
            ways = ways_to_deal(others[needed], off_suit[needed] - held[:, None] - held)
            for sign, strengths in ((1, np.maximum(by_ranks[kind], flush)), (-1, by_ranks[kind])):
                high = np.where(clash, 0, strengths)
                low = np.where(clash, _UNBEATEN, strengths)
                wins[made] += sign * ways[made] * _count_above(high[:, made], low)
                block = np.ix_(unmade, made)
                wins[block] += sign * ways[block] * _count_above(~low[:, made], ~high[:, unmade]).T
    return wins


def _count_above(first: Ints, second: Ints) -> Ints:
    """[first's column, second's column]: in how many rows the first is the larger."""
    first = np.ascontiguousarray(first)
    second = np.ascontiguousarray(second)
    count = np.zeros((first.shape[1], second.shape[1]), np.int16)
    for start in range(0, len(first), _CHUNK):
        above = first[start : start + _CHUNK, :, None] > second[start : start + _CHUNK, None]
        count += above.view(np.int8).sum(0, np.int8)
    return count
