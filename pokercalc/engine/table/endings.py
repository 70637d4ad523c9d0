"""What the end of a hand is worth to each seat. The solver knows money only through this module.

Endings are as in settling.py.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from .settling import prize_equities, settle
from .spot import Posting, Table, post, spot_bounties, spot_prizes


def payoffs(
    table: Table, put_in: Floats, beaten_by: Floats, look_ahead: Callable[[Floats, Floats], Floats] | None = None
) -> Floats:
    """[ending, seat]: prize equity in the whole field plus bounties, or chips.

    `look_ahead` takes the stacks and their equities, and gives the equities after the hands to come.
    """
    posting = post(table)
    stacks = settle(np.array(posting.stakes), posting.dead, put_in, beaten_by, posting.tolerance)
    distinct, ending = np.unique(stacks, axis=0, return_inverse=True)  # orderings often pay alike
    equities = distinct
    if table.model == "icm":
        before = np.array(table.stacks)
        others = np.array(table.other_stacks)
        equities = prize_equities(before, distinct, others, spot_prizes(table)[0], posting.tolerance)
    if look_ahead:
        equities = look_ahead(distinct, equities)
    bounties = spot_bounties(table)
    if not bounties.total:
        return equities.take(ending, 0)
    knockouts = (stacks == 0)[..., None] & _last_pot_winners(posting, put_in, beaten_by)
    return equities[ending] + bounties.payoff(stacks / table.chips, knockouts)


def _last_pot_winners(posting: Posting, put_in: Floats, beaten_by: Floats) -> NDArray[np.bool_]:
    """[ending, seat, winner]: the best hands among those who are in for at least the seat's whole stake."""
    covers = put_in[..., None] - put_in[:, None] <= posting.tolerance  # [ending, seat, rival]
    places = np.where(covers, beaten_by[:, None], np.inf)
    winners: NDArray[np.bool_] = np.isfinite(places) & (places == places.min(2, keepdims=True))
    return winners
