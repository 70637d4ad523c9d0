"""The race followed seat by seat. It only adds and multiplies chances, so the smallest of them keep their digits."""

import numpy as np

from ...arrays import Floats
from .crowd import RungCount
from .standins import StandIns
from .times import spans

_BATCH = 128  # endings at a time, so that the arrays stay in the processor's cache


def seated_equities(endings: Floats, other_stacks: Floats, prizes: Floats) -> Floats:
    """The equity [ending, seat] of a table inside a field. `prizes` end at the last one above zero."""
    crowd = StandIns(other_stacks)
    seats = endings.shape[1]
    chips = endings.sum(1).max() + other_stacks.sum()
    equity = np.zeros(endings.shape)
    for times, weights in spans(crowd, len(prizes), chips, endings[endings > 0].min(), seats):
        # The other tables are the same in every ending, so they are folded into the prizes once.
        payoff = (RungCount(crowd, times).prizes_after(prizes, seats) * weights)[..., None]
        for start in range(0, len(endings), _BATCH):
            equity[start : start + _BATCH] += _earned(endings[start : start + _BATCH], times, payoff)
    return equity


def listed_equities(stacks: Floats, prize_lists: Floats) -> Floats:
    """The equity [list, player] of a whole field under each of the prize lists [list, place]."""
    players = len(stacks)
    equity = np.zeros(prize_lists.shape)
    # Counting everyone as a seat too makes the spans short enough for the least likely finishes.
    for times, weights in spans(StandIns(stacks), players, stacks.sum(), stacks.min(), players):
        equity += _earned(stacks[None], times, prize_lists.T[:, None] * weights[:, None])
    return equity


def _earned(endings: Floats, times: Floats, payoff: Floats) -> Floats:
    """What each seat earns [ending, seat] at these times, given the worth of ringing behind so many of the table.

    `payoff` is [seats ahead, time, ending]. It or `endings` may have one ending that serves for all.
    """
    stacks = np.ascontiguousarray(endings.T)
    exposure = stacks[:, None] * -times[:, None]  # [seat, time, ending]
    rung = -np.expm1(exposure)
    waiting = np.exp(exposure)
    # For each seat, the chances [count, time, ending] of how many of the earlier seats have rung.
    earlier = [np.ones_like(rung[:1])]
    for seat in range(len(stacks) - 1):
        chances = np.empty((seat + 2, *rung.shape[1:]))
        np.multiply(earlier[-1], waiting[seat], out=chances[:-1])
        chances[-1] = 0
        chances[1:] += earlier[-1] * rung[seat]
        earlier.append(chances)
    # Going back, each seat is averaged into the worth, which then depends on the earlier seats alone.
    earned = []
    for seat in reversed(range(len(stacks))):
        expected = np.einsum("cte,cte->te", earlier.pop(), payoff)
        earned.append(stacks[seat] * np.einsum("te,te->e", expected, waiting[seat]))
        if_rung = payoff[1:] * rung[seat]
        payoff = payoff[:-1] * waiting[seat]
        payoff += if_rung
    return np.array(earned[::-1]).T
