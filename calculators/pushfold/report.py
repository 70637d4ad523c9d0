"""The push/fold page: the strip of seats, the chosen decision, and the ranges behind it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from calculators.ranges.grids import cells, hidden, large_grid, locked_grid, small_grid
from calculators.ranges.locks import lock_field
from calculators.ranges.navigator import Selection
from pokercalc.engine import Notice
from pokercalc.engine.cards import HAND_INDEX, range_percent, range_text
from pokercalc.engine.pushfold import CallPrice, Decision

from .bounties import Bounty, bounties, crowd_notices
from .inputs import PushFoldInputs
from .study import Seat, Study
from .verdicts import review_verdict

_DEEPEST_BIG_BLINDS = 20


@dataclass(frozen=True)
class Price:
    own: CallPrice  # in the unit of the solve
    in_chips: CallPrice | None
    risk_premium: float | None


@dataclass(frozen=True)
class Change:
    """What locks have done to a range, counting a hand as played from half of the time."""

    share: float  # at equilibrium
    added: str
    dropped: str


@dataclass(frozen=True)
class Range:
    title: str
    selection: Selection
    share: float
    hidden_share: float  # played, but for less than the minimum gain
    chip_share: float | None
    text: str
    grid: SafeString
    reading: str  # of the chosen hand
    price: Price | None
    locked: bool
    lock_field: str
    top: str  # where the slider stands
    change: Change | None


@dataclass(frozen=True)
class PushFoldReport:
    headline: str
    notices: list[str]
    verdict: str  # on the hand that was pasted
    in_money: bool
    model: str  # as in "with ICM"
    bounties: list[Bounty]
    seats: list[Seat]
    chosen: Range | None
    behind: list[Range]
    error_mbb: float


def push_fold_report(inputs: PushFoldInputs) -> PushFoldReport:
    study = Study(inputs)
    notices = [*study.solution.notices, *(inputs.field_notices() if study.in_money else ())]
    notices += inputs.bounty_notices() + crowd_notices(study)
    chosen, headline = None, gettext("Nobody has a decision in this hand: the blinds settle it.")
    if study.decision:
        chosen = _range(study, study.decision)
        notices += _depth_notices(inputs, study.decision) + _surprise_notices(study)
        headline = gettext("{play} with {share} of hands.").format(
            play=chosen.title, share=figures.percent(chosen.share)
        )
    return PushFoldReport(
        headline=headline,
        notices=word_all(notices),
        verdict=review_verdict(study, inputs.review) if inputs.review else "",
        in_money=study.in_money,
        model=_model(study),
        bounties=bounties(study),
        seats=study.seats(),
        chosen=chosen,
        behind=[_range(study, state.decision) for state in study.strip if state.status == "behind" and state.decision],
        error_mbb=study.solution.error_mbb,
    )


def _range(study: Study, decision: Decision) -> Range:
    twin = study.chip_solution.decision(decision.player, decision.all_in) if study.chip_solution else None
    compared = twin if twin and not decision.locked else None
    grid = cells(decision.strategy, decision.gain, compared.strategy if compared else None, study.write_gain)
    grid = [hidden(cell) if hide else cell for cell, hide in zip(grid, study.too_marginal(decision), strict=True)]
    played, hand, field = study.played(decision), study.inputs.hand, lock_field(decision.player, decision.all_in)
    if decision is not study.decision:
        drawn = small_grid(grid)
    else:
        drawn = locked_grid(grid, field) if decision.locked else large_grid(grid, hand)
    return Range(
        title=study.title(decision),
        selection=study.walk.selection(decision),
        share=range_percent(played) / 100,
        hidden_share=range_percent(decision.strategy - played) / 100,
        chip_share=compared.percent / 100 if compared else None,
        text=range_text(played),
        grid=drawn,
        reading=grid[HAND_INDEX[hand]].reading if hand else "",
        price=_price(decision.price, twin.price if twin else None) if decision.price else None,
        locked=decision.locked,
        lock_field=field,
        top=str(round(decision.percent)),
        change=_change(study, decision),
    )


def _change(study: Study, decision: Decision) -> Change | None:
    if not study.equilibrium or not (before := study.equilibrium.decision(decision.player, decision.all_in)):
        return None
    played, was_played = decision.strategy >= 0.5, before.strategy >= 0.5
    added, dropped = (range_text(hands.astype(float)) for hands in (played & ~was_played, was_played & ~played))
    return Change(before.percent / 100, added, dropped)


def _model(study: Study) -> str:
    if study.inputs.has_bounties:
        return gettext("with ICM and bounties")
    return gettext("with ICM") if study.in_money else gettext("in chip EV")


def _price(own: CallPrice, chips: CallPrice | None) -> Price:
    if chips is None or own.equity_needed is None or chips.equity_needed is None:
        return Price(own, chips, None)
    return Price(own, chips, own.equity_needed - chips.equity_needed)


def _depth_notices(inputs: PushFoldInputs, decision: Decision) -> list[Notice]:
    rivals = [stack for seat, stack in enumerate(inputs.stacks) if seat > decision.player or seat in decision.all_in]
    depth = min(inputs.stacks[decision.player], max(rivals)) / inputs.big_blind
    return [Notice("deep_stacks", {"depth": round(depth, 1)})] if depth > _DEEPEST_BIG_BLINDS else []


def _surprise_notices(study: Study) -> list[Notice]:
    return [
        Notice("never_goes_in", {"player": study.who(seat)})
        for seat, state in enumerate(study.strip)
        if state.status == "all_in" and state.decision and not state.decision.strategy.any()
    ]
