"""The push/fold page: the strip of seats, the chosen decision, and the ranges behind it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.shared import figures
from calculators.shared.wording import word_all
from pokercalc.engine import Notice, Solution
from pokercalc.engine.hands import HAND_INDEX, range_text
from pokercalc.engine.pushfold import CallPrice, Decision
from pokercalc.engine.pushfold.spot import spot_prizes

from .grids import cells, large_grid, small_grid
from .inputs import PushFoldInputs
from .positions import positions
from .solves import in_chips, solved
from .walk import SeatState, Selection, Walk

_DEEPEST_BIG_BLINDS = 20


@dataclass(frozen=True)
class Seat:
    position: str
    name: str
    chips: float
    big_blinds: float
    equity: float
    state: SeatState | None  # None in a hand with no decision
    share: float | None  # of the hands that go in


@dataclass(frozen=True)
class Price:
    own: CallPrice  # in the unit of the solve
    in_chips: CallPrice | None
    risk_premium: float | None


@dataclass(frozen=True)
class Range:
    title: str
    selection: Selection
    share: float
    chip_share: float | None
    text: str
    grid: SafeString
    reading: str  # of the chosen hand
    price: Price | None


@dataclass(frozen=True)
class PushFoldReport:
    headline: str
    notices: list[str]
    in_money: bool
    seats: list[Seat]
    chosen: Range | None
    behind: list[Range]
    error_mbb: float


class Study:
    """A solved spot with its chip-EV twin, and the words for their decisions."""

    def __init__(self, inputs: PushFoldInputs) -> None:
        self.inputs = inputs
        self.solution = solved(inputs.spot())
        self.in_money = inputs.model == "icm"
        self.chip_solution: Solution | None = solved(in_chips(self.solution.spot)) if self.in_money else None
        self.walk = Walk(self.solution)
        self.positions = positions(len(inputs.stacks))
        self.prize_total = float(spot_prizes(self.solution.spot)[0].sum())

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

    def write_gain(self, gain: float) -> str:
        if not self.in_money:
            return f"{figures.signed(figures.fixed(gain / self.inputs.big_blind))} bb"
        return f"{figures.signed(figures.money(gain))} ({figures.signed(figures.percent(gain / self.prize_total, 2))})"

    def range(self, decision: Decision, *, large: bool) -> Range:
        twin = self.chip_solution.decision(decision.player, decision.all_in) if self.chip_solution else None
        grid = cells(decision.strategy, decision.gain, twin.strategy if twin else None, self.write_gain)
        return Range(
            title=self.title(decision),
            selection=self.walk.selection(decision),
            share=decision.percent / 100,
            chip_share=twin.percent / 100 if twin else None,
            text=range_text(decision.strategy),
            grid=large_grid(grid, self.inputs.hand) if large else small_grid(grid),
            reading=grid[HAND_INDEX[self.inputs.hand]].reading if self.inputs.hand else "",
            price=_price(decision.price, twin.price if twin else None) if decision.price else None,
        )

    def seat(self, seat: int, state: SeatState | None) -> Seat:
        stack = self.inputs.stacks[seat]
        return Seat(
            position=self.positions[seat],
            name=self.inputs.name(seat),
            chips=stack,
            big_blinds=stack / self.inputs.big_blind,
            equity=self.solution.equity[seat],
            state=state,
            share=state.decision.percent / 100 if state and state.decision else None,
        )

    def depth_notices(self, decision: Decision) -> list[Notice]:
        stacks = self.inputs.stacks
        rivals = [stack for seat, stack in enumerate(stacks) if seat > decision.player or seat in decision.all_in]
        depth = min(stacks[decision.player], max(rivals)) / self.inputs.big_blind
        return [Notice("deep_stacks", {"depth": round(depth, 1)})] if depth > _DEEPEST_BIG_BLINDS else []


def _price(own: CallPrice, chips: CallPrice | None) -> Price:
    if chips is None or own.equity_needed is None or chips.equity_needed is None:
        return Price(own, chips, None)
    return Price(own, chips, own.equity_needed - chips.equity_needed)


def push_fold_report(inputs: PushFoldInputs) -> PushFoldReport:
    study = Study(inputs)
    notices, seats = list(study.solution.notices), range(len(inputs.stacks))
    shown = study.walk.nearest(Selection(inputs.player, inputs.all_in))
    strip = study.walk.strip(shown) if shown else []
    chosen, headline = None, gettext("Nobody has a decision in this hand: the blinds settle it.")
    if shown and (decision := strip[shown.player].decision):
        chosen = study.range(decision, large=True)
        notices += study.depth_notices(decision)
        headline = gettext("{play} with {share} of hands.").format(
            play=chosen.title, share=figures.percent(chosen.share)
        )
    return PushFoldReport(
        headline=headline,
        notices=word_all(notices),
        in_money=study.in_money,
        seats=[study.seat(seat, strip[seat] if strip else None) for seat in seats],
        chosen=chosen,
        behind=[
            study.range(state.decision, large=False) for state in strip if state.status == "behind" and state.decision
        ],
        error_mbb=study.solution.error_mbb,
    )
