"""Malmuth-Harville at one table, by summing over every set of players who can have finished ahead."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats

_CACHED_SETS = 1 << 16  # sets of players, over all the endings of a chunk, that stay in the processor's cache


@cache
def _sets_ahead(seats: int) -> list[tuple[Floats, NDArray[np.intp], NDArray[np.intp]]]:
    """For each number of places already given out, the sets of players who can hold them.

    `unplaced` is [set, seat], 1 for those outside the set. `last` and `before` are [member, set]: a member who may
    have been the last to take a place, and the row, one level up, of the set without that member.
    """
    masks = np.arange(1 << seats)
    placed = masks[:, None] >> np.arange(seats) & 1
    row = np.zeros_like(masks)
    levels = []
    for size in range(seats):
        sets = masks[placed.sum(1) == size]
        row[sets] = np.arange(len(sets))
        last = placed[sets].nonzero()[1].reshape(len(sets), size).T
        levels.append((1.0 - placed[sets], last, row[sets ^ 1 << last]))
    return levels


def _place_chances(stacks: Floats) -> Iterator[Floats]:
    """Place by place, each seat's chance of taking it: [seat, ending] for stacks [ending, seat]."""
    chips = np.ascontiguousarray(stacks.T, dtype=float)
    per_chip = np.empty(0)  # [set, ending]: the chance that the set leads, over the chips outside it
    for unplaced, last, before in _sets_ahead(len(chips)):
        leads = np.full((len(unplaced), len(stacks)), float(not last.size))
        for member, rest in zip(last, before, strict=True):
            term = per_chip.take(rest, 0)
            term *= chips.take(member, 0)
            leads += term
        chips_left = unplaced @ chips
        chips_left[chips_left == 0] = np.inf
        per_chip = np.divide(leads, chips_left, out=leads)
        yield chips * (unplaced.T @ per_chip)


def table_equities(stacks: Floats, prizes: Floats) -> Floats:
    """Prize equity [ending, seat] of stacks [ending, seat]. A seat with no chips gets nothing."""
    equity = np.zeros(stacks.shape[::-1])
    paid = np.trim_zeros(prizes, "b")
    chunk = _CACHED_SETS >> stacks.shape[1]
    for start in range(0, len(stacks), chunk):
        for prize, chances in zip(paid, _place_chances(stacks[start : start + chunk]), strict=False):
            equity[:, start : start + chunk] += prize * chances
    return equity.T


def table_finishes(stacks: Floats) -> Floats:
    """The chance [seat, place] of each finish."""
    return np.hstack(list(_place_chances(stacks[None])))


def quick_table_equities(stacks: Floats, prizes: Floats) -> Floats:
    """As `table_equities`, five times as quick, but right only to 1e-11 of the first prize rather than of each equity.

    A player outlasts a set of rivals with his share of their chips and his own. By inclusion and exclusion, his equity
    is a weighted sum of those shares.
    """
    seats = stacks.shape[1]
    sets = (np.arange(1, 1 << seats)[:, None] >> np.arange(seats) & 1).astype(float)  # [set, seat]
    by_size = np.array([np.diff(prizes[::-1], rivals)[0] for rivals in range(seats)])
    weights = sets * by_size[sets.sum(1).astype(int) - 1, None]
    equity = np.empty_like(stacks)
    chunk = _CACHED_SETS >> seats
    for start in range(0, len(stacks), chunk):
        part = stacks[start : start + chunk]
        chips = np.maximum(part, 1e-100) @ sets.T
        equity[start : start + chunk] = part * (np.reciprocal(chips, out=chips) @ weights)
    return equity
