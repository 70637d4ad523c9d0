"""A solved spot with its chip-EV twin, the decision on show, and the words for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext

from calculators.shared import figures
from calculators.shared.positions import positions
from pokercalc.engine.pushfold import Decision, Solution
from pokercalc.engine.pushfold.spot import spot_prizes

from .inputs import PushFoldInputs
from .solves import in_chips, solved
from .walk import SeatState, Selection, Walk


@dataclass(frozen=True)
class Seat:
    position: str
    name: str
    chips: float
    big_blinds: float
    equity: float
    state: SeatState | None  # None in a hand with no decision
    share: float | None  # of the hands that go in


class Study:
    def __init__(self, inputs: PushFoldInputs) -> None:
        self.inputs = inputs
        self.solution = solved(inputs.spot())
        self.in_money = inputs.model == "icm"
        self.positions = positions(len(inputs.stacks))
        self.prizes: list[float] = spot_prizes(self.solution.spot)[0].tolist()
        self.prize_total = sum(self.prizes)
        self.walk = Walk(self.solution)
        shown = self.walk.nearest(Selection(inputs.player, inputs.all_in))
        self.decision = self.walk.decision(shown) if shown else None
        self.strip = self.walk.strip(shown) if shown else []

    @cached_property
    def chip_solution(self) -> Solution | None:
        return solved(in_chips(self.solution.spot)) if self.in_money else None

    def who(self, seat: int) -> str:
        name = self.inputs.name(seat)
        return f"{self.positions[seat]} ({name})" if name else self.positions[seat]

    def title(self, decision: Decision) -> str:
        rivals = [self.positions[seat] for seat in self.walk.selection(decision).all_in]
        titles = (
            gettext("{player} shoves"),
            gettext("{player} calls {0}"),
            gettext("{player} overcalls {0} and {1}"),
        )
        return titles[len(rivals)].format(*rivals, player=self.who(decision.player))

    def write_gain(self, gain: float, *, signed: bool = True) -> str:
        """In money and as a share of the prizes or, under chip EV, in big blinds."""
        sign = figures.signed if signed else str
        if not self.in_money:
            return f"{sign(figures.fixed(gain / self.inputs.big_blind))} bb"
        share = gain / self.prize_total
        return f"{sign(figures.money(gain))} ({sign(figures.percent(share, 2 if abs(share) >= 1e-3 else 4))})"

    def seats(self) -> list[Seat]:
        states: Sequence[SeatState | None] = self.strip or [None] * len(self.positions)
        return [
            Seat(
                position=self.positions[seat],
                name=self.inputs.name(seat),
                chips=stack,
                big_blinds=stack / self.inputs.big_blind,
                equity=self.solution.equity[seat],
                state=state,
                share=state.decision.percent / 100 if state and state.decision else None,
            )
            for seat, (stack, state) in enumerate(zip(self.inputs.stacks, states, strict=True))
        ]
