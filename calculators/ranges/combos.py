"""A decision after the flop is solved by combo. Here it becomes a grid of hands, text, and kinds of holding."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from numpy.typing import NDArray

from calculators.core.text import Text
from pokercalc.engine import Floats, PostflopSolution
from pokercalc.engine.cards import COMBO_CARDS, COMBO_HANDS, HANDS, in_players_steps
from pokercalc.engine.grading import NodeStrategy
from pokercalc.readers.ranges import write_combos

HOLDING_NAMES: dict[str, Text] = {
    "straight_flush": _("Straight flush"),
    "quads": _("Quads"),
    "full_house": _("Full house"),
    "flush": _("Flush"),
    "straight": _("Straight"),
    "set": _("Set"),
    "trips": _("Trips"),
    "two_pair": _("Two pair"),
    "overpair": _("Overpair"),
    "top_pair": _("Top pair"),
    "second_pair": _("Second pair"),
    "weak_pair": _("Weak pair"),
    "ace_high": _("Ace high"),
    "nothing": _("Nothing"),
    "flush_draw": _("Flush draw"),
    "open_ended": _("Open-ended draw"),
    "gutshot": _("Gutshot"),
    "backdoor_flush_draw": _("Backdoor flush draw"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class GridStrategy(NodeStrategy):
    """Its shares are those of the combos, which the board and the rival's cards make unequal."""

    combo_shares: list[float]

    @cached_property
    def shares(self) -> list[float]:
        return self.combo_shares


@dataclass(frozen=True, eq=False)
class ComboStrategy:
    """One decision over all 1,326 combos. Those that are not in the range have zeros."""

    board: tuple[int, ...]
    strategy: Floats  # [move, combo]
    gain: Floats  # [move, combo]: against the first move
    reach: Floats  # [combo]: its weight here, with the largest at 1
    held: Floats  # [combo]: its chance here, given the rival's range
    locked: bool

    @classmethod
    def of(cls, solution: PostflopSolution, line: str) -> Self:
        decision = solution.decisions[line]

        def spread(values: Floats) -> Floats:
            whole = np.zeros((*values.shape[:-1], len(COMBO_CARDS)))
            whole[..., solution.combo_indexes[decision.player]] = values
            return whole

        return cls(
            board=solution.spot.cards,
            strategy=spread(decision.strategy),
            gain=spread(decision.value - decision.value[0]),
            reach=spread(decision.hand_reach / (decision.hand_reach.max() or 1)),
            held=spread(decision.held),
            locked=decision.locked,
        )

    @property
    def in_range(self) -> NDArray[np.bool_]:
        return np.asarray(self.strategy.any(0))

    @property
    def blocked(self) -> NDArray[np.bool_]:
        return np.asarray(np.isin(COMBO_CARDS, self.board).any(1))

    def shares_among(self, combos: NDArray[np.bool_]) -> list[float]:
        """How often each move is made with these combos."""
        held = self.held * combos
        return list((self.strategy @ held / (held.sum() or 1)).tolist())

    def by_hand(self, among: NDArray[np.bool_] | None = None) -> GridStrategy:
        """For the grid, of the whole range or of some combos. A cell is full with every combo that the board allows."""
        combos = self.in_range if among is None else self.in_range & among
        weights = np.maximum(self.reach, 1e-12) * combos
        totals = _by_hand(weights)

        def mean(rows: Floats) -> Floats:
            return np.array([_by_hand(row * weights) / np.where(totals > 0, totals, 1) for row in rows])

        strategy = mean(self.strategy)
        strategy[0, totals == 0] = 1
        reach = totals / np.maximum(_by_hand(1.0 - self.blocked), 1)
        shares = self.shares_among(self.in_range)
        return GridStrategy(strategy, mean(self.gain), reach, self.locked, combo_shares=shares)

    def texts(self, frequencies: Floats) -> list[str]:
        """Each [move, combo] as a player would write it. What the board blocks follows the rest of its hand."""
        texts = []
        for weights in in_players_steps(frequencies):
            least = np.ones(len(HANDS))
            np.minimum.at(least, COMBO_HANDS[~self.blocked], weights[~self.blocked])
            least[_by_hand(1.0 - self.blocked) == 0] = 0
            texts.append(write_combos(np.where(self.blocked, least[COMBO_HANDS], weights)))
        return texts


def _by_hand(weights: Floats) -> Floats:
    return np.asarray(np.bincount(COMBO_HANDS, weights, len(HANDS)))
