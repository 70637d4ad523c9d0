"""The 169 hands in a few buckets of hands that fare alike at a showdown, for solves that may be rough."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .coarse import lead_table
from .tables import DEALT, tables

BUCKETS = 48


class Buckets(NamedTuple):
    """The strongest comes first. The tables are weighted as in tables.py."""

    dealt: Floats  # [bucket]: its chance
    together: Floats  # [bucket, rival]: the weight of the deal
    lead: Floats  # [bucket, rival]: the equity above a half


@cache
def buckets() -> Buckets:
    together, lead = tables().two_way[0], lead_table().T  # [hand, rival]
    strength = lead @ DEALT
    # The ranges that a hand meets at an all-in are mostly strong ones.
    met = DEALT * np.exp(10 * strength)
    members = _cluster(lead / together * np.sqrt(met), met**0.5 * DEALT**0.5) * DEALT  # [bucket, hand]
    dealt = members.sum(1)
    order = np.argsort(-(members @ strength) / dealt)
    shares = (members / dealt[:, None])[order]
    return Buckets(dealt[order], shares @ together @ shares.T, shares @ lead @ shares.T)


def _cluster(points: Floats, weights: Floats) -> Floats:
    """Ward's method: [cluster, point] is 1 for its members."""
    members = np.eye(len(points), dtype=np.float32)
    while len(members) > BUCKETS:
        sizes = members @ weights
        centres = (members * weights) @ points / sizes[:, None]
        squares = np.vecdot(centres, centres)
        cost = (squares[:, None] + squares - 2 * centres @ centres.T) / np.add.outer(1 / sizes, 1 / sizes)
        np.fill_diagonal(cost, np.inf)
        kept, merged = np.unravel_index(cost.argmin(), cost.shape)
        members[kept] += members[merged]
        members = np.delete(members, merged, 0)
    return members
