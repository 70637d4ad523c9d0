"""What the solver returns. Amounts are in prize units, or in chips under chip EV."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.hands import COMBOS
from ..problems import Notice
from .spot import PreflopSpot
from .tree import Indices


@dataclass(frozen=True, eq=False)
class PreflopDecision:
    """One point where a player has a choice. Hands are in grid order."""

    line: str
    player: int
    actions: tuple[str, ...]  # from the fold to the all-in
    strategy: Floats  # [action, hand]; each hand's add up to 1, also where it never gets here
    gain: Floats  # [action, hand]: its value, less `baseline`
    baseline: float
    hand_reach: Floats  # [hand]: how often the player's own earlier moves bring it here
    reach: float  # the chance that the hand comes to this decision
    # [hand]: what a call takes from the flop that it leads to, over its share at a showdown; None where there is none
    realisation: Floats | None
    locked: bool
    is_settled: bool  # False where it is too rare in its solve to be trusted, and wants a solve of its own
    margin: float = 0  # values that are closer than this are as good as equal

    @property
    def value(self) -> Floats:
        """[action, hand]: what the player's seat is worth after the action."""
        return np.add(self.gain, self.baseline, dtype=float)

    @property
    def percent(self) -> tuple[float, ...]:
        """For each action, its share of the combos that get here, from 0 to 100."""
        combos = COMBOS * self.hand_reach if self.hand_reach.any() else COMBOS
        return tuple((100 * self.strategy @ combos / combos.sum()).tolist())


class TerminalGroup(NamedTuple):
    """Lines that end the betting, and whose showdowns can come out in the same ways."""

    lines: list[str]
    members: Indices  # [terminal, member]: the seats that are still in
    outcomes: Floats  # [outcome, member]: how many rivals beat it. With up to three members, every ordering
    chances: Floats  # [terminal, outcome]
    payoff: Floats  # [terminal, outcome, seat], if there is no more betting


@dataclass(frozen=True, eq=False)
class PreflopSolution:
    spot: PreflopSpot
    decisions: dict[str, PreflopDecision]  # by line, each before those that follow it
    equity: tuple[float, ...]  # what the hand is worth to each seat when all play this way, from where the solve starts
    error_mbb: float  # the most that a seat gains by changing its unlocked play, in thousandths of a big blind a hand
    notices: tuple[Notice, ...]
    terminals: tuple[TerminalGroup, ...] = field(
        default=(), repr=False
    )  # kept, since valuing them again can take seconds
