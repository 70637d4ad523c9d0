"""The chance that a hold'em draw comes in."""

from math import comb
from typing import Literal

from ..problems import InputError

DrawStreet = Literal["flop", "turn"]

# A rival's cards count as unseen, since an out is as likely to be there as anywhere else.
_UNSEEN = {"flop": 47, "turn": 46}


def chance_to_hit(outs: int, street: DrawStreet, cards: int = 1) -> float:
    """The chance of at least one out in the next `cards` cards."""
    unseen = _UNSEEN[street]
    if outs < 0:
        raise InputError("negative", "outs")
    if outs > unseen:
        raise InputError("too_large", "outs", limit=unseen)
    deals = comb(unseen, cards)
    return (deals - comb(unseen - outs, cards)) / deals
