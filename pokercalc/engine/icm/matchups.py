"""What an all-in between two players, with no blinds, risks and gains."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from ..arrays import Floats
from .bounties import Bounties
from .equities import ending_equities
from .prizes import has_rise

# Equities carry about 14 digits, so a ratio made from a change below this share of them would have fewer than six.
_RESOLUTION = 1e-8


@dataclass(frozen=True)
class Matchup:
    """One player's side of an all-in for the smaller stack. The ratios are None where a win gains next to nothing."""

    win: float  # equity after winning, bounties included, in prize units
    lose: float  # equity after losing, bounties included, in prize units
    bubble_factor: float | None
    equity_needed: float | None  # a fraction of 1
    risk_premium: float | None  # the equity needed less one half


Matchups = tuple[tuple[Matchup | None, ...], ...]


def all_matchups(stacks: Floats, other_stacks: Floats, prizes: Floats, bounties: Bounties) -> Matchups:
    """[risks][against], with None on the diagonal."""
    seats = range(len(stacks))
    pairs = list(permutations(seats, 2))
    endings = np.tile(stacks, (len(pairs) + 1, 1))  # the last one is the table as it stands
    knockouts = np.zeros((*endings.shape, len(stacks)), bool)
    for ending, knockout, (winner, loser) in zip(endings, knockouts, pairs, strict=False):
        stake = min(stacks[winner], stacks[loser])
        ending[winner] += stake
        ending[loser] -= stake
        knockout[loser, winner] = ending[loser] == 0
    sure = float(prizes.min())
    contested = prizes - sure  # the sure prize would only take digits from the differences
    payoff = np.where(endings > 0, ending_equities(endings, other_stacks, contested), contested[-1])
    payoff += bounties.payoff(endings / (stacks.sum() + other_stacks.sum()), knockouts)
    after = dict(zip(pairs, payoff, strict=False))
    now = payoff[-1]
    # Where prizes rise, rounding in a field goes with the largest prize rather than with the player's own equity.
    scale = np.maximum(now, contested.max()) if len(other_stacks) and has_rise(prizes) else now

    def matchup(me: int, rival: int) -> Matchup | None:
        if me == rival:
            return None
        return _matchup(now[me], after[me, rival][me], after[rival, me][me], sure, noise=_RESOLUTION * scale[me])

    return tuple(tuple(matchup(me, rival) for rival in seats) for me in seats)


def _matchup(now: float, win: float, lose: float, sure: float, noise: float) -> Matchup:
    """`now`, `win` and `lose` are equities above the `sure` prize."""
    if win - now <= noise or win - lose <= noise:
        return Matchup(float(sure + win), float(sure + lose), None, None, None)
    needed = float((now - lose) / (win - lose))
    bubble_factor = float((now - lose) / (win - now))
    return Matchup(float(sure + win), float(sure + lose), bubble_factor, needed, risk_premium=needed - 0.5)
