"""A solved spot with its chip-EV twin, the decision on show, and the words for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from django.utils.functional import cached_property
from numpy.typing import NDArray

from calculators.core import figures
from calculators.ranges.display import RangesDisplay
from calculators.ranges.navigator import SeatState, Selection, TreeNavigator
from calculators.ranges.titles import decision_title
from calculators.solves.spots import in_chips, solved
from calculators.tableforms.positions import positions
from pokercalc.engine import Floats
from pokercalc.engine.cards import range_percent
from pokercalc.engine.pushfold import Decision, Solution
from pokercalc.engine.table import spot_prizes

from .inputs import PushFoldInputs


@dataclass(frozen=True)
class Seat:
    position: str
    name: str
    chips: float
    big_blinds: float
    bounty: float
    equity: float
    equity_change: float | None  # against the equilibrium, where ranges are locked
    state: SeatState | None  # None in a hand with no decision
    decision: Decision | None
    share: float | None  # of the hands that go in


class SolutionView:
    def __init__(self, inputs: PushFoldInputs, display: RangesDisplay) -> None:
        self.inputs, self.display = inputs, display
        self.solution = solved(inputs.spot())
        self.in_money = inputs.model == "icm"
        self.positions = positions(len(inputs.stacks))
        self.prizes: list[float] = spot_prizes(self.solution.spot)[0].tolist()
        self.prize_total = sum(self.prizes)
        self.navigator = TreeNavigator(self.solution.spot)
        shown = self.navigator.nearest(display.selection)
        self.decision = self.decision_at(shown)
        self.strip = [self.navigator.seat(seat, shown) for seat in range(len(inputs.stacks))] if shown else []

    def decision_at(self, selection: Selection | None) -> Decision | None:
        return self.solution.decision(selection.player, self.navigator.pot(selection)) if selection else None

    @cached_property
    def chip_solution(self) -> Solution | None:
        return solved(in_chips(self.solution.spot)) if self.in_money else None

    @cached_property
    def equilibrium(self) -> Solution | None:
        """The solution with no locks, where there are some."""
        return solved(replace(self.solution.spot, locks=())) if self.inputs.locks else None

    def who(self, seat: int) -> str:
        name = self.inputs.name(seat)
        return f"{self.positions[seat]} ({name})" if name else self.positions[seat]

    def title(self, decision: Decision) -> str:
        chosen = self.navigator.at(decision.player, decision.all_in)
        rivals = [self.positions[seat] for seat in (chosen.all_in if chosen else ())]
        return decision_title(self.who(decision.player), rivals)

    def too_marginal(self, decision: Decision) -> NDArray[np.bool_]:
        """[hand]: played, but for less than the minimum gain."""
        unit = 1 if self.in_money else self.inputs.big_blind
        least = self.display.min_gain * unit + self.display.min_gain_share * self.prize_total
        return (decision.strategy > 0) & (decision.gain < least) & (least > 0 and not decision.locked)

    def played(self, decision: Decision) -> Floats:
        return np.where(self.too_marginal(decision), 0, decision.strategy)

    def write_gain(self, gain: float, *, signed: bool = True) -> str:
        """In money and as a share of the prizes or, under chip EV, in big blinds."""
        sign = figures.signed if signed else str
        if not self.in_money:
            return f"{sign(figures.fixed(gain / self.inputs.big_blind))} bb"
        share = gain / self.prize_total
        return f"{sign(figures.money(gain))} ({sign(figures.percent(share, 2 if abs(share) >= 1e-3 else 4))})"

    def seats(self) -> list[Seat]:
        states: Sequence[SeatState | None] = self.strip or [None] * len(self.positions)
        heads, decisions = (
            self.solution.spot.bounties,
            [self.decision_at(state.view if state else None) for state in states],
        )
        return [
            Seat(
                position=self.positions[seat],
                name=self.inputs.name(seat),
                chips=stack,
                big_blinds=stack / self.inputs.big_blind,
                bounty=heads[seat] if heads else 0,
                equity=self.solution.equity[seat],
                equity_change=self.solution.equity[seat] - self.equilibrium.equity[seat] if self.equilibrium else None,
                state=state,
                decision=decision,
                share=range_percent(self.played(decision)) / 100 if decision else None,
            )
            for seat, (stack, state, decision) in enumerate(zip(self.inputs.stacks, states, decisions, strict=True))
        ]
