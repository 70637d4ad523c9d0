"""Where the chips go at the end of a hand, and what the stacks are then worth by ICM or in chips.

An ending is two arrays [ending, seat]. `put_in` is each seat's chips in the pot, with what it posted but without the
big-blind ante. `beaten_by` is how many rivals beat the seat at the showdown: infinitely many if it folded.
"""

import numpy as np

from ..arrays import Floats
from ..icm.equities import ending_equities


def settle(stakes: Floats, dead: Floats | float, put_in: Floats, beaten_by: Floats, tolerance: float) -> Floats:
    """Stacks [ending, seat] after the hand. `stakes` and `dead` are as in Posting, for all endings or for each."""
    still_in = np.isfinite(beaten_by)
    unpaid = put_in.astype(float)
    stacks = stakes - unpaid
    # The main pot, then each side pot: the shortest stake left sets how much of everyone's chips it takes.
    contesting = still_in & (unpaid > 0)
    while contesting.any():
        stake = np.where(contesting, unpaid, np.inf).min(1, keepdims=True)
        paid = np.minimum(unpaid, stake) * contesting.any(1, keepdims=True)
        best = np.where(contesting, beaten_by, np.inf).min(1, keepdims=True)
        winners = contesting & (beaten_by == best)
        pot = paid.sum(1, keepdims=True) + dead
        stacks += winners * (pot / np.maximum(winners.sum(1, keepdims=True), 1))
        unpaid = unpaid - paid
        dead = 0.0
        contesting = still_in & (unpaid > 0)
    stacks += unpaid  # the part of a folded blind that nobody matched
    # A loser who covered the winner by a rounding error is out all the same, even with a side pot of that size.
    return np.where((stacks < tolerance) & (beaten_by > 0), 0, stacks)


def prize_equities(before: Floats, stacks: Floats, other_stacks: Floats, prizes: Floats, tolerance: float) -> Floats:
    """What each of the `stacks` is worth in the whole field, with the prize of a seat that has just busted."""
    return with_busts(ending_equities(stacks, other_stacks, prizes), before, stacks, prizes, tolerance)


def with_busts(equities: Floats, before: Floats, stacks: Floats, prizes: Floats, tolerance: float) -> Floats:
    """Fills in the prizes of those who bust. The larger stack `before` the hand places higher, and equal ones share."""
    before = np.broadcast_to(before, stacks.shape)
    busted = stacks == 0
    ending, seat = busted.nonzero()
    lead = np.where(busted[ending], before[ending] - before[ending, seat, None], np.inf)  # [bust, rival]
    below = (lead < -tolerance).sum(1)
    level = (abs(lead) <= tolerance).sum(1)
    from_last = np.append(0, prizes[::-1].cumsum())  # [count]: what so many of the last places pay together
    equities[ending, seat] = (from_last[below + level] - from_last[below]) / level
    return equities
