"""How many players were left at each hand, from the one table that a history shows."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..arrays import Floats
from ..limits import MAX_PLAYERS


def _never_rising(values: Floats) -> Floats:
    """The nearest sequence that never rises, by pooling adjacent violators."""
    pools: list[tuple[float, int]] = []  # a mean, and how many values it stands for
    for value in values.tolist():
        mean = value
        count = 1
        while pools and pools[-1][0] < mean:
            before, more = pools.pop()
            mean = (before * more + mean * count) / (more + count)
            count += more
        pools.append((mean, count))
    return np.repeat([mean for mean, _count in pools], [count for _mean, count in pools])


def players_left(tables: Sequence[Sequence[float]], chips: float, known: Mapping[int, int]) -> list[int]:
    """For each table of stacks, in the order of play: all the chips over its average stack.

    That is smoothed so that it never rises, and bent to pass through the counts that are `known`, by table.
    """
    seats = np.array([len(stacks) for stacks in tables])
    totals = np.array([sum(stacks) for stacks in tables])
    is_everyone = totals >= chips * (1 - 1e-3)
    fixed = {int(at): int(seats[at]) for at in np.flatnonzero(is_everyone)} | dict(known)
    smooth = _never_rising(np.log(chips * seats / totals))
    bends = {0: 0.0} | {at: np.log(count) - smooth[at] for at, count in fixed.items()}
    bent_at = sorted(bends)
    bend = np.interp(range(len(tables)), bent_at, [bends[at] for at in bent_at])
    counts = np.exp(smooth + bend).round()
    counts = np.maximum(counts, seats + ~is_everyone)  # the missing chips belong to at least one more player
    counts[list(fixed)] = list(fixed.values())

    # The count never rises, so it is never below one that is known for a later hand.
    floor = np.zeros(len(tables))
    floor[list(fixed)] = list(fixed.values())
    floor = np.maximum.accumulate(floor[::-1])[::-1]
    counts = np.maximum(np.minimum.accumulate(counts), floor)
    counts[list(fixed)] = list(fixed.values())
    return list(np.clip(counts, seats, MAX_PLAYERS).astype(int).tolist())
