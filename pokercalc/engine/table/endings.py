"""What the end of a hand is worth to each seat. The solvers know money only through this module.

Endings are as in settling.py.
"""

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from .future import next_hands
from .settling import prize_equities, settle
from .spot import Posting, Table, post, spot_bounties, spot_prizes


def showdown_payoffs(table: Table, members: NDArray[np.intp], put_in: Floats) -> Floats:
    """[pot, ordering, seat] for every row of ORDERINGS, from the seats in [pot, member] and `put_in` [pot, seat]."""
    orderings, seats = ORDERINGS[members.shape[1]], len(table.stacks)
    beaten_by = np.full((len(members), len(orderings), seats), np.inf)
    np.put_along_axis(beaten_by, members[:, None], orderings, axis=2)
    return payoffs(table, put_in.repeat(len(orderings), 0), beaten_by.reshape(-1, seats)).reshape(beaten_by.shape)


def payoffs(table: Table, put_in: Floats, beaten_by: Floats) -> Floats:
    """[ending, seat]: prize equity in the whole field plus bounties, or chips; with future hands, after those."""
    posting = post(table)
    stacks = settle(np.array(posting.stakes), posting.dead, put_in, beaten_by, posting.tolerance)
    distinct, ending = np.unique(stacks, axis=0, return_inverse=True)  # orderings often pay alike
    equities = distinct
    if table.model == "icm":
        before, others = np.array(table.stacks), np.array(table.other_stacks)
        equities = prize_equities(before, distinct, others, spot_prizes(table)[0], posting.tolerance)
    if table.future_hands:
        equities = next_hands(table).equities(distinct, equities)
    if not (bounties := spot_bounties(table)).total:
        return equities.take(ending, 0)
    knockouts = (stacks == 0)[..., None] & _last_pot_winners(posting, put_in, beaten_by)
    return equities[ending] + bounties.payoff(stacks / table.chips, knockouts)


def _last_pot_winners(posting: Posting, put_in: Floats, beaten_by: Floats) -> NDArray[np.bool_]:
    """[ending, seat, winner]: the best hands among those who are in for at least the seat's whole stake."""
    covers = put_in[..., None] - put_in[:, None] <= posting.tolerance  # [ending, seat, rival]
    places = np.where(covers, beaten_by[:, None], np.inf)
    winners: NDArray[np.bool_] = np.isfinite(places) & (places == places.min(2, keepdims=True))
    return winners
