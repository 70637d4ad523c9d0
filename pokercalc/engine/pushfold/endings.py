"""Every way that a hand can end, and what it is worth to each seat. The solver knows money only through this module."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from ..icm.equities import ending_equities
from ..table.spot import Posting, Spot, post, spot_bounties, spot_prizes
from .tree import Tree


@dataclass(frozen=True, eq=False)
class Endings:
    """The lines that leave the same number of players in. A member is one of those players, in seat order."""

    lines: NDArray[np.intp]  # [pot]: its line in the tree
    members: NDArray[np.intp]  # [pot, member]: the seat
    worth: Floats  # [pot, ordering, seat], in prize units or chips, with orderings as in ORDERINGS


def value_endings(spot: Spot, tree: Tree) -> list[Endings]:
    """One group for each size of pot that the tree holds."""
    groups, posting, seats = [], post(spot), len(spot.stacks)
    for size in sorted({len(pot) for pot in tree.pots}):
        lines = np.array([line for line, pot in enumerate(tree.pots) if len(pot) == size])
        members = np.array([tree.pots[line] for line in lines])
        beaten_by = np.full((len(lines), len(ORDERINGS[size]), seats), np.inf)
        np.put_along_axis(beaten_by, members[:, None], ORDERINGS[size], axis=2)
        worth = _worth(spot, posting, beaten_by.reshape(-1, seats))
        groups.append(Endings(lines, members, worth.reshape(beaten_by.shape)))
    return groups


def settle(posting: Posting, beaten_by: Floats) -> Floats:
    """Stacks [ending, seat] after the hand, given how many rivals beat each seat: infinitely many if it folded."""
    still_in = np.isfinite(beaten_by)
    unpaid = np.where(still_in, posting.stakes, posting.posted).astype(float)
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


def _worth(spot: Spot, posting: Posting, beaten_by: Floats) -> Floats:
    """What each showdown result is worth, [ending, seat]."""
    stacks = settle(posting, beaten_by)
    if spot.model == "chips":
        return stacks
    knockouts = (stacks == 0)[..., None] & _last_pot_winners(posting, beaten_by)
    return _prize_equities(spot, stacks) + spot_bounties(spot).worth(stacks / spot.chips, knockouts)


def _last_pot_winners(posting: Posting, beaten_by: Floats) -> NDArray[np.bool_]:
    """[ending, seat, winner]: the best hands among those who are in for at least the seat's whole stake."""
    covers = np.subtract.outer(posting.stakes, posting.stakes) <= posting.tolerance  # [seat, rival]
    places = np.where(covers, beaten_by[:, None], np.inf)
    winners: NDArray[np.bool_] = np.isfinite(places) & (places == places.min(2, keepdims=True))
    return winners


def _prize_equities(spot: Spot, stacks: Floats) -> Floats:
    prizes, _ = spot_prizes(spot)
    distinct, ending = np.unique(stacks, axis=0, return_inverse=True)  # orderings often pay alike
    equities = ending_equities(distinct, np.array(spot.other_stacks), prizes)
    return np.where(distinct > 0, equities, _bust_prizes(spot, distinct == 0, prizes))[ending]


def _bust_prizes(spot: Spot, busted: NDArray[np.bool_], prizes: Floats) -> Floats:
    """The prize [ending, seat] of each seat that busts: the larger starting stack places higher, equal ones share."""
    lead, tolerance = np.subtract.outer(spot.stacks, spot.stacks), post(spot).tolerance  # [rival, seat]
    below = busted.astype(int) @ (lead < -tolerance)
    level = busted.astype(int) @ (abs(lead) <= tolerance)
    from_last = np.append(0, prizes[::-1].cumsum())
    shares: Floats = (from_last[below + level] - from_last[below]) / np.maximum(level, 1)
    return shares
