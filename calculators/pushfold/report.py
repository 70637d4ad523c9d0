"""The push/fold page: the strip of seats, the chosen decision, and the ranges behind it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.shared import figures
from calculators.shared.wording import word_all
from pokercalc.engine import Notice
from pokercalc.engine.hands import HAND_INDEX, range_text
from pokercalc.engine.pushfold import CallPrice, Decision

from .grids import cells, large_grid, small_grid
from .inputs import PushFoldInputs
from .study import Seat, Study
from .verdicts import review_verdict
from .walk import Selection

_DEEPEST_BIG_BLINDS = 20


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
    verdict: str  # on the hand that was pasted
    in_money: bool
    seats: list[Seat]
    chosen: Range | None
    behind: list[Range]
    error_mbb: float


def push_fold_report(inputs: PushFoldInputs) -> PushFoldReport:
    study = Study(inputs)
    notices = [*study.solution.notices, *(inputs.field_notices() if study.in_money else ())]
    chosen, headline = None, gettext("Nobody has a decision in this hand: the blinds settle it.")
    if study.decision:
        chosen = _range(study, study.decision)
        notices += _depth_notices(inputs, study.decision)
        headline = gettext("{play} with {share} of hands.").format(
            play=chosen.title, share=figures.percent(chosen.share)
        )
    return PushFoldReport(
        headline=headline,
        notices=word_all(notices),
        verdict=review_verdict(study, inputs.review) if inputs.review else "",
        in_money=study.in_money,
        seats=study.seats(),
        chosen=chosen,
        behind=[_range(study, state.decision) for state in study.strip if state.status == "behind" and state.decision],
        error_mbb=study.solution.error_mbb,
    )


def _range(study: Study, decision: Decision) -> Range:
    twin = study.chip_solution.decision(decision.player, decision.all_in) if study.chip_solution else None
    grid, hand = (
        cells(decision.strategy, decision.gain, twin.strategy if twin else None, study.write_gain),
        study.inputs.hand,
    )
    return Range(
        title=study.title(decision),
        selection=study.walk.selection(decision),
        share=decision.percent / 100,
        chip_share=twin.percent / 100 if twin else None,
        text=range_text(decision.strategy),
        grid=large_grid(grid, hand) if decision is study.decision else small_grid(grid),
        reading=grid[HAND_INDEX[hand]].reading if hand else "",
        price=_price(decision.price, twin.price if twin else None) if decision.price else None,
    )


def _price(own: CallPrice, chips: CallPrice | None) -> Price:
    if chips is None or own.equity_needed is None or chips.equity_needed is None:
        return Price(own, chips, None)
    return Price(own, chips, own.equity_needed - chips.equity_needed)


def _depth_notices(inputs: PushFoldInputs, decision: Decision) -> list[Notice]:
    rivals = [stack for seat, stack in enumerate(inputs.stacks) if seat > decision.player or seat in decision.all_in]
    depth = min(inputs.stacks[decision.player], max(rivals)) / inputs.big_blind
    return [Notice("deep_stacks", {"depth": round(depth, 1)})] if depth > _DEEPEST_BIG_BLINDS else []
