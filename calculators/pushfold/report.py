"""The push/fold page: the strip of seats, the chosen decision, and the ranges behind it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from calculators.ranges.display import RangesDisplay
from calculators.ranges.grids import cells, hidden, large_grid, locked_grid, small_grid
from calculators.ranges.navigator import Selection
from pokercalc.engine import Notice
from pokercalc.engine.cards import HAND_INDEX, range_percent, range_text
from pokercalc.engine.pushfold import Decision

from .bounties import Bounty, bounties, crowd_notices
from .inputs import PushFoldInputs
from .price import Price, price
from .solution_view import Seat, SolutionView
from .verdicts import review_verdict

_DEEPEST_BIG_BLINDS = 20


@dataclass(frozen=True)
class Change:
    """What locks have done to a range, counting a hand as played from half of the time."""

    share: float  # at equilibrium
    added: str
    dropped: str


@dataclass(frozen=True)
class Range:
    title: str
    player: int
    share: float
    hidden_share: float  # played, but for less than the minimum gain
    chip_share: float | None
    text: str
    grid: SafeString
    reading: str  # of the chosen hand
    price: Price | None
    locked: bool
    lock: str  # the decision, as the buttons of a lock name it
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


def push_fold_report(inputs: PushFoldInputs, display: RangesDisplay) -> PushFoldReport:
    view = SolutionView(inputs, display)
    seats = view.seats()
    notices = [*view.solution.notices, *(inputs.field_notices() if view.in_money else ())]
    notices += inputs.bounty_notices() + crowd_notices(view)
    chosen, headline = None, gettext("Nobody has a decision in this hand: the blinds settle it.")
    if view.decision:
        chosen = _range(view, view.decision)
        notices += _depth_notices(inputs, view.decision) + _surprise_notices(view)
        headline = gettext("{play} with {share} of hands.").format(
            play=chosen.title, share=figures.percent(chosen.share)
        )
    return PushFoldReport(
        headline=headline,
        notices=word_all(notices),
        verdict=review_verdict(view, inputs.review) if inputs.review else "",
        in_money=view.in_money,
        model=_model(view),
        bounties=bounties(view),
        seats=seats,
        chosen=chosen,
        behind=[
            _range(view, seat.decision)
            for seat in seats
            if seat.state and seat.state.status == "behind" and seat.decision
        ],
        error_mbb=view.solution.error_mbb,
    )


def _range(view: SolutionView, decision: Decision) -> Range:
    twin = view.chip_solution.decision(decision.player, decision.all_in) if view.chip_solution else None
    compared = twin if twin and not decision.locked else None
    grid = cells(decision.strategy, decision.gain, compared.strategy if compared else None, view.write_gain)
    grid = [hidden(cell) if hide else cell for cell, hide in zip(grid, view.too_marginal(decision), strict=True)]
    played, hand, field = view.played(decision), view.display.hand, str(Selection(decision.player, decision.all_in))
    if decision is not view.decision:
        drawn = small_grid(grid)
    else:
        drawn = locked_grid(grid, field) if decision.locked else large_grid(grid, hand)
    return Range(
        title=view.title(decision),
        player=decision.player,
        share=range_percent(played) / 100,
        hidden_share=range_percent(decision.strategy - played) / 100,
        chip_share=compared.percent / 100 if compared else None,
        text=range_text(played),
        grid=drawn,
        reading=grid[HAND_INDEX[hand]].reading if hand else "",
        price=price(decision.price, twin.price if twin else None) if decision.price else None,
        locked=decision.locked,
        lock=field,
        top=str(round(decision.percent)),
        change=_change(view, decision),
    )


def _change(view: SolutionView, decision: Decision) -> Change | None:
    if not view.equilibrium or not (before := view.equilibrium.decision(decision.player, decision.all_in)):
        return None
    played, was_played = decision.strategy >= 0.5, before.strategy >= 0.5
    added, dropped = (range_text(hands.astype(float)) for hands in (played & ~was_played, was_played & ~played))
    return Change(before.percent / 100, added, dropped)


def _model(view: SolutionView) -> str:
    if view.inputs.has_bounties:
        return gettext("with ICM and bounties")
    return gettext("with ICM") if view.in_money else gettext("in chip EV")


def _depth_notices(inputs: PushFoldInputs, decision: Decision) -> list[Notice]:
    rivals = [stack for seat, stack in enumerate(inputs.stacks) if seat > decision.player or seat in decision.all_in]
    depth = min(inputs.stacks[decision.player], max(rivals)) / inputs.big_blind
    return [Notice("deep_stacks", {"depth": round(depth, 1)})] if depth > _DEEPEST_BIG_BLINDS else []


def _surprise_notices(view: SolutionView) -> list[Notice]:
    return [
        Notice("never_goes_in", {"player": view.who(seat)})
        for seat, state in enumerate(view.strip)
        if state.status == "all_in" and (decision := view.decision_at(state.view)) and not decision.strategy.any()
    ]
