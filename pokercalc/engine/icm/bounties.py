"""Bounties by the proportional model: what is not yet paid out belongs to the players in proportion to their chips."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Amounts, Floats
from ..limits import check_amount
from ..problems import InputError


@dataclass(frozen=True, eq=False)
class Bounties:
    heads: Floats  # [seat]: the whole amount on each
    total: float  # on every head in the field
    cash_share: float  # of a head, paid at the knockout; the rest stays in play

    def payoff(self, chip_shares: Floats, knockouts: NDArray[np.bool_]) -> Floats:
        """The cash taken in each ending plus the share of what is left, [ending, seat].

        `chip_shares` [ending, seat] are of the whole field, after the hand. `knockouts` [ending, loser, winner] marks
        who won the last pot of each seat that busted.
        """
        splits = knockouts / np.maximum(knockouts.sum(2, keepdims=True), 1)
        cash = self.cash_share * self.heads @ splits
        payoff: Floats = cash + chip_shares * (self.total - cash.sum(1, keepdims=True))
        return payoff


def bounties_in_play(seats: int, bounties: Amounts, other_bounties: float, cash_share: float) -> Bounties:
    """`bounties` holds one amount for each seat, or none at all. Raises InputError."""
    if len(bounties) not in (0, seats):
        raise InputError("one_for_each", "bounties", count=seats)
    for seat, bounty in enumerate(bounties):
        check_amount(bounty, "bounties", seat)
    check_amount(other_bounties, "other_bounties")
    if cash_share > 1:
        raise InputError("share_above_one", "bounty_cash_share")
    check_amount(cash_share, "bounty_cash_share")
    heads = np.array(bounties, dtype=float) if len(bounties) else np.zeros(seats)
    return Bounties(heads, math.fsum(bounties) + other_bounties, cash_share)
