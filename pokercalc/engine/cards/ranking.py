"""The best X percent of hands."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from .hands import COMBOS
from .tables import DEALT, tables


@cache
def _best_first() -> NDArray[np.intp]:
    """By all-in equity against one random hand."""
    dealt, wins, ties = DEALT @ tables().two_way
    return np.argsort(-(wins + ties / 2) / dealt, kind="stable")


def top_hands(percent: float) -> Floats:
    """A strategy of whole hands, as near to that share of the 1,326 combos as whole hands come."""
    order = _best_first()
    strategy = np.zeros(len(order))
    strategy[order] = COMBOS[order].cumsum() - COMBOS[order] / 2 <= percent / 100 * COMBOS.sum()
    return strategy
