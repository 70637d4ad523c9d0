"""The classic heads-up chart: the stacks at which each hand shoves, and those at which it calls, in chip EV."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from ..table import Spot
from .solver import solve

SHALLOWEST, DEEPEST = 1.0, 20.0  # in big blinds
# A marginal hand drifts in and out of the equilibrium. Where playing it throughout loses less than this many big
# blinds, that is no gap worth learning.
NEGLIGIBLE_LOSS = 0.02

# Ranges change fastest at short stacks, so the solves lie closest together there.
_SOLVES = 56
_SPACING_POWER = 1.3
# A marginal hand hardly shows in the error. At the usual target, its stack can still be over half a big blind out.
_TARGET_MBB = 0.01
_JUST_ABOVE = 0.001  # in big blinds
_MIX_WEIGHT = 0.005  # in big blinds: small beside any real gain

Stretch: TypeAlias = tuple[float, float]  # from one stack to another, to a tenth of a big blind
Stretches: TypeAlias = tuple[Stretch, ...]  # ascending; more than one where a hand has gaps


@dataclass(frozen=True)
class HeadsUpChart:
    """Over the 169 hands, in grid order. Stacks are as they stood before any posting."""

    shove: tuple[Stretches, ...]
    call: tuple[Stretches, ...]


def heads_up_chart(ante: float = 0, big_blind_ante: float = 0) -> HeadsUpChart:
    """Antes are in big blinds. Between two solves, a hand changes its play where its gain crosses zero."""
    # With any less the big blind is all-in from posting, and the small blind has the odds to play every hand.
    first = 1 + ante + big_blind_ante + _JUST_ABOVE
    stacks = first + (DEEPEST - first) * np.linspace(0, 1, _SOLVES) ** _SPACING_POWER
    shove, call = np.array([_margins(stack, ante, big_blind_ante) for stack in stacks]).transpose(1, 2, 0)
    return HeadsUpChart(
        shove=tuple(_stretches(stacks, margins) for margins in shove),
        call=tuple(_stretches(stacks, margins) for margins in call),
    )


def _margins(stack: float, ante: float, big_blind_ante: float) -> Floats:
    """[decision, hand]: the gain over folding, above zero just where the hand is played at least half of the time."""
    spot = Spot(
        stacks=(stack, stack), small_blind=0.5, big_blind=1, ante=ante, big_blind_ante=big_blind_ante, model="chips"
    )
    # A mixed hand gains nothing either way, so how often it is played stands in for its gain.
    margins = []
    for decision in solve(spot, target_mbb=_TARGET_MBB).decisions:
        above_half = decision.strategy - 0.5
        margins.append(np.copysign(abs(decision.gain) + _MIX_WEIGHT * abs(above_half), above_half))
    return np.array(margins)


def _stretches(stacks: Floats, margins: Floats) -> Stretches:
    """One hand's stacks, from its margin at each of those solved."""
    played = np.flatnonzero(margins >= 0)

    def crossing(before: int) -> float:
        if before < 0:
            return SHALLOWEST
        if before == len(stacks) - 1:
            return DEEPEST
        share = margins[before] / (margins[before] - margins[before + 1])
        return round(float(stacks[before] + share * (stacks[before + 1] - stacks[before])), 1)

    # A stretch ends only where a real loss lies between two stacks at which the hand is played.
    losses = np.cumsum(margins < -NEGLIGIBLE_LOSS)
    runs = np.split(played, np.flatnonzero(np.diff(losses[played])) + 1)
    return tuple((crossing(run[0] - 1), crossing(run[-1])) for run in runs if run.size)
