"""What each bounty at the table is worth."""

from dataclasses import dataclass

from pokercalc.engine import Notice
from pokercalc.engine.table import MOST_IN, big_blind_worth

from .study import Study

# A stack this short, with a bounty worth as much as itself, gets called from most seats.
_TINY_BIG_BLINDS = 4


@dataclass(frozen=True)
class Bounty:
    who: str
    head: float
    cash: float
    big_blinds: float


def bounties(study: Study) -> list[Bounty]:
    share, big_blind = study.inputs.bounty_cash_share, big_blind_worth(study.solution.spot)
    heads = study.inputs.bounties if any(study.inputs.bounties) else ()
    return [Bounty(study.who(seat), head, head * share, head * share / big_blind) for seat, head in enumerate(heads)]


def crowd_notices(study: Study) -> list[Notice]:
    depths = [stack / study.inputs.big_blind for stack in study.inputs.stacks]
    return [
        Notice("bounty_draws_a_crowd", {"player": bounty.who})
        for bounty, depth in zip(bounties(study), depths, strict=False)
        if len(depths) > MOST_IN and depth <= min(_TINY_BIG_BLINDS, bounty.big_blinds)
    ]
