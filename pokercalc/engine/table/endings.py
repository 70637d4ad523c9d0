"""What the end of a hand is worth to each seat. The solvers know money only through this module.

An ending is two arrays [ending, seat]. `put_in` is each seat's chips in the pot, with what it posted but without the
big-blind ante. `beaten_by` is how many rivals beat the seat at the showdown: infinitely many if it folded.
"""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from ..icm.equities import ending_equities
from .spot import Posting, Table, post, spot_bounties, spot_prizes


def showdown_payoffs(table: Table, members: NDArray[np.intp], put_in: Floats) -> Floats:
    """[pot, ordering, seat] for every row of ORDERINGS, from the seats in [pot, member] and `put_in` [pot, seat]."""
    orderings, seats = ORDERINGS[members.shape[1]], len(table.stacks)
    beaten_by = np.full((len(members), len(orderings), seats), np.inf)
    np.put_along_axis(beaten_by, members[:, None], orderings, axis=2)
    return payoffs(table, put_in.repeat(len(orderings), 0), beaten_by.reshape(-1, seats)).reshape(beaten_by.shape)


def settle(posting: Posting, put_in: Floats, beaten_by: Floats) -> Floats:
    """Stacks [ending, seat] after the hand."""
    still_in = np.isfinite(beaten_by)
    unpaid = put_in.astype(float)
    stacks, dead = posting.stakes - unpaid, posting.dead
    # The main pot, then each side pot: the shortest stake left sets how much of everyone's chips it takes.
    while (contesting := still_in & (unpaid > 0)).any():
        stake = np.where(contesting, unpaid, np.inf).min(1, keepdims=True)
        paid = np.minimum(unpaid, stake) * contesting.any(1, keepdims=True)
        winners = contesting & (beaten_by == np.where(contesting, beaten_by, np.inf).min(1, keepdims=True))
        pot = paid.sum(1, keepdims=True) + dead
        stacks += winners * pot / np.maximum(winners.sum(1, keepdims=True), 1)
        unpaid, dead = unpaid - paid, 0.0
    stacks += unpaid  # the part of a folded blind that nobody matched
    # A loser who covered the winner by a rounding error is out all the same, even with a side pot of that size.
    return np.where((stacks < posting.tolerance) & (beaten_by > 0), 0, stacks)


def payoffs(table: Table, put_in: Floats, beaten_by: Floats) -> Floats:
    """[ending, seat]: prize equity in the whole field plus bounties, or chips."""
    posting = post(table)
    stacks = settle(posting, put_in, beaten_by)
    if table.model == "chips":
        return stacks
    knockouts = (stacks == 0)[..., None] & _last_pot_winners(posting, put_in, beaten_by)
    return _prize_equities(table, stacks) + spot_bounties(table).payoff(stacks / table.chips, knockouts)


def _last_pot_winners(posting: Posting, put_in: Floats, beaten_by: Floats) -> NDArray[np.bool_]:
    """[ending, seat, winner]: the best hands among those who are in for at least the seat's whole stake."""
    covers = put_in[..., None] - put_in[:, None] <= posting.tolerance  # [ending, seat, rival]
    places = np.where(covers, beaten_by[:, None], np.inf)
    winners: NDArray[np.bool_] = np.isfinite(places) & (places == places.min(2, keepdims=True))
    return winners


def _prize_equities(table: Table, stacks: Floats) -> Floats:
    prizes, _ = spot_prizes(table)
    distinct, ending = np.unique(stacks, axis=0, return_inverse=True)  # orderings often pay alike
    equities = ending_equities(distinct, np.array(table.other_stacks), prizes)
    return np.where(distinct > 0, equities, _bust_prizes(table, distinct == 0, prizes))[ending]


def _bust_prizes(table: Table, busted: NDArray[np.bool_], prizes: Floats) -> Floats:
    """The prize [ending, seat] of each seat that busts: the larger starting stack places higher, equal ones share."""
    lead, tolerance = np.subtract.outer(table.stacks, table.stacks), post(table).tolerance  # [rival, seat]
    below = busted.astype(int) @ (lead < -tolerance)
    level = busted.astype(int) @ (abs(lead) <= tolerance)
    from_last = np.append(0, prizes[::-1].cumsum())
    shares: Floats = (from_last[below + level] - from_last[below]) / np.maximum(level, 1)
    return shares
