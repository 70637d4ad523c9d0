"""One hand at one table, as the solver is asked about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from ..arrays import Floats
from ..icm.bounties import Bounties, bounties_in_play
from ..icm.prizes import prizes_left
from ..problems import Notice
from .locks import Lock


@dataclass(frozen=True, kw_only=True)
class Spot:
    """Stacks are in acting order, the blinds last, as they stood before any posting."""

    stacks: tuple[float, ...]
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0
    model: Literal["icm", "chips"] = "icm"
    payouts: tuple[float, ...] = ()
    prize_pool: float | None = None
    other_stacks: tuple[float, ...] = ()  # at other tables; chip EV ignores them
    bounties: tuple[float, ...] = ()  # the whole amount on each seat's head, in prize units; or empty
    other_bounties: float = 0  # their total at other tables
    bounty_cash_share: float = 0.5  # the part of a bounty that a knockout pays
    locks: tuple[Lock, ...] = ()

    @property
    def chips(self) -> float:
        return sum(self.stacks + self.other_stacks)


@dataclass(frozen=True)
class Posting:
    """The chips once the antes and blinds are in."""

    posted: tuple[float, ...]  # each seat's ante and blind, which count toward side pots
    stakes: tuple[float, ...]  # what each seat has in when all-in, the posted chips included
    dead: float  # the big-blind ante, which nobody has to match
    tolerance: float  # amounts closer than this are equal

    @cached_property
    def all_in(self) -> frozenset[int]:
        """The seats with no chips behind."""
        return frozenset(seat for seat, stake in enumerate(self.stakes) if stake <= self.posted[seat] + self.tolerance)


def post(spot: Spot) -> Posting:
    blinds = [0.0] * (len(spot.stacks) - 2) + [spot.small_blind, spot.big_blind]
    posted = tuple(min(stack, spot.ante + blind) for stack, blind in zip(spot.stacks, blinds, strict=True))
    dead = min(spot.big_blind_ante, spot.stacks[-1] - posted[-1])
    return Posting(posted, (*spot.stacks[:-1], spot.stacks[-1] - dead), dead, 1e-9 * spot.big_blind)


def spot_prizes(spot: Spot) -> tuple[Floats, tuple[Notice, ...]]:
    """The prize for each place still to be decided. Under chip EV there are none."""
    if spot.model == "chips":
        return np.zeros(0), ()
    return prizes_left(spot.payouts, len(spot.stacks + spot.other_stacks), spot.prize_pool)


def spot_bounties(spot: Spot) -> Bounties:
    return bounties_in_play(len(spot.stacks), spot.bounties, spot.other_bounties, spot.bounty_cash_share)


def big_blind_worth(spot: Spot) -> float:
    """A big blind's share of what is still played for, in the unit of the solve. It is the scale of the error."""
    if spot.model == "chips":
        return spot.big_blind
    prizes, _ = spot_prizes(spot)
    return (float((prizes - prizes[-1]).sum()) + spot_bounties(spot).total) * spot.big_blind / spot.chips
