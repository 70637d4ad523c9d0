"""Stand-in stacks for players of whom only the number and the chips are known."""

from statistics import NormalDist

import numpy as np

from ..arrays import Floats

# The standard deviation of log stack. It was 0.67 among the last 522 players of the 2025 WSOP Main Event.
_LOG_SPREAD = 0.7


def assumed_stacks(players: int, chips: float) -> Floats:
    """Evenly spaced quantiles of a log-normal spread, smallest first, that add up to `chips`."""
    quantile = NormalDist(sigma=_LOG_SPREAD).inv_cdf
    shape = np.exp([quantile((player + 0.5) / players) for player in range(players)])
    stacks: Floats = shape * (chips / shape.sum())
    return stacks
