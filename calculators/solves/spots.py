"""Push/fold solves, kept in the cache so that any worker can walk a tree without solving it again."""

from dataclasses import replace

from pokercalc.engine import Solution, Spot, solve
from pokercalc.engine.pushfold import check_spot

from .work import computed


def in_chips(spot: Spot) -> Spot:
    """The same hand under chip EV."""
    return replace(
        spot,
        model="chips",
        payouts=(),
        prize_pool=None,
        other_stacks=(),
        bounties=(),
        other_bounties=0,
        bounty_cash_share=0,
    )


def solved(spot: Spot) -> Solution:
    check_spot(spot)
    return computed(solve, in_chips(spot) if spot.model == "chips" else spot)
