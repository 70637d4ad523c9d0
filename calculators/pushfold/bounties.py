"""What each bounty at the table is worth."""

from dataclasses import dataclass

from pokercalc.engine import Notice
from pokercalc.engine.table import MOST_IN, big_blind_worth

from .solution_view import SolutionView

# A stack this short, with a bounty worth as much as itself, gets called from most seats.
_TINY_BIG_BLINDS = 4


@dataclass(frozen=True)
class Bounty:
    who: str
    head: float
    cash: float
    big_blinds: float


def bounties(view: SolutionView) -> list[Bounty]:
    spot = view.solution.spot
    share, big_blind, heads = spot.bounty_cash_share, big_blind_worth(spot), spot.bounties if any(spot.bounties) else ()
    return [Bounty(view.who(seat), head, head * share, head * share / big_blind) for seat, head in enumerate(heads)]


def crowd_notices(view: SolutionView) -> list[Notice]:
    depths = [stack / view.inputs.big_blind for stack in view.inputs.stacks]
    return [
        Notice("bounty_draws_a_crowd", {"player": bounty.who})
        for bounty, depth in zip(bounties(view), depths, strict=False)
        if len(depths) > MOST_IN and depth <= min(_TINY_BIG_BLINDS, bounty.big_blinds)
    ]
