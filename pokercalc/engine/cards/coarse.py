"""Showdown tables for the solvers' quick iterations, in which three-way pots use only the leading components."""

from functools import cache

import numpy as np

from ..arrays import Floats, Ints
from .tables import ORDERINGS, all_orderings, tables

COARSE_COMPONENTS = 12


@cache
def coarse_table(size: int) -> Floats:
    """[rival's hand, ordering x first's hand], or for three [both rivals' components, ordering x first's component]."""
    if size == 2:
        dealt, wins, ties = tables().two_way
        return np.hstack([ties, wins, dealt - wins - ties])
    table = all_orderings(tables().finishes[:, :COARSE_COMPONENTS, :COARSE_COMPONENTS, :COARSE_COMPONENTS])
    return table.transpose(2, 3, 0, 1).reshape(COARSE_COMPONENTS**2, -1)


@cache
def lead_table() -> Floats:
    """[rival's hand, hand]: the equity above a half, times the weight of the deal."""
    dealt, wins, ties = tables().two_way
    lead: Floats = wins + ties / 2 - dealt / 2
    return lead


def by_pot_seat(rows: Ints, member_payoff: Floats) -> tuple[Ints, Floats]:
    """Each member of each pot as if in the first seat: its rivals' `rows` [pot seat, rival], and its payoffs.

    `rows` is [pot, member], `member_payoff` [pot, ordering, member], and the payoffs [pot seat, ordering].
    """
    size = rows.shape[1]
    rivals, orderings = _member_views(size)
    payoff = member_payoff[:, orderings, np.arange(size)[:, None]]
    return rows[:, rivals].reshape(rows.size, -1), payoff.reshape(rows.size, -1)


@cache
def _member_views(size: int) -> tuple[list[list[int]], list[list[int]]]:
    """Each member's rivals, and the rows of ORDERINGS as they are seen by a member who moves to the first seat."""
    rivals = [[other for other in range(size) if other != member] for member in range(size)]
    rows = ORDERINGS[size].tolist()
    return rivals, [
        [rows.index([*rest[:member], own, *rest[member:]]) for own, *rest in rows] for member in range(size)
    ]
