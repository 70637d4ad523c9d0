"""The result of a page on which the user sets the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.utils.translation import gettext

from calculators.core.wording import word_all
from calculators.jobs.asking import StillWorking, patience
from calculators.jobs.models import Job
from calculators.jobs.refusals import BusyError
from pokercalc.engine import Notice
from pokercalc.engine.table import MAX_POT_PLAYERS

from .coming_hands import hands_ahead
from .display import RangesDisplay
from .ev_formatter import EvFormatter
from .game import DecisionNode, Game
from .inputs import RangesInputs
from .screen import Screen
from .verdicts import Verdict

# A stack this short, with a bounty worth as much as itself, gets called from most seats.
_TINY_BIG_BLINDS = 4
_SECONDS_FOR_A_COMPARISON = 0.6

Solved = TypeVar("Solved")


@dataclass(frozen=True)
class SeatWorth:
    who: str
    equity: str
    change: str  # against the equilibrium, where ranges are locked
    bounty: float
    knockout: float  # what it pays
    knockout_big_blinds: float


@dataclass(frozen=True)
class RangesReport:
    headline: str
    notices: list[str]
    verdicts: list[Verdict]  # on the hand that was pasted
    model: str  # as in "with ICM"
    worth: EvFormatter
    screen: Screen | None  # None in a hand with no decision
    seats: list[SeatWorth]
    error_mbb: float
    is_rough: bool
    job: Job | None  # of what is still to come


def ranges_report(inputs: RangesInputs, display: RangesDisplay) -> RangesReport:
    game = inputs.game()
    game.check()
    node = display.node(game)
    worth = EvFormatter(game.spot, inputs.currency, in_percent=inputs.has_results_in_percent)
    verdicts = inputs.verdicts(game, worth)
    rough = game.solve_for_now(node)
    waiting = [rough] if rough else []
    solution = game.solution
    game.solution_at(node)  # before those that it is compared with, so that it doesn't wait behind them
    unlocked = _if_ready(game.unlocked(), node, waiting) if game.spot.locks else None
    plain = _if_ready(game.plain(), node, waiting) if inputs.future_hands else None
    # A range that looks ahead is compared with the plain one, and then only the price of a call needs chips.
    needs_chips = worth.in_money and not (inputs.future_hands and node and not game.price_at(node))
    in_chips = _if_ready(game.plain().in_chips(), node, waiting) if needs_chips else None
    seats = _seats(game, unlocked, worth)
    notices = [notice for notice in solution.notices if not (rough and notice.code == "not_converged")]
    notices += [*(inputs.field_notices() if worth.in_money else ()), *inputs.bounty_notices()]
    notices += inputs.future_notices()
    for seat, stack in zip(seats, inputs.stacks, strict=True):
        if len(seats) > MAX_POT_PLAYERS and stack / inputs.big_blind <= min(_TINY_BIG_BLINDS, seat.knockout_big_blinds):
            notices.append(Notice("bounty_draws_a_crowd", {"player": seat.who}))
    screen = None
    headline = gettext("Nobody has a decision in this hand: the blinds settle it.")
    if node:
        screen = Screen(game, node, display, worth, in_chips, unlocked, plain)
        screen.held = next((verdict.cards for verdict in verdicts if verdict.cards), [])
        notices += game.notices_at(node)
        headline = game.headline(node, screen.range.played)
    return RangesReport(
        headline=headline,
        notices=word_all(notices),
        verdicts=verdicts,
        model=_model(inputs),
        worth=worth,
        screen=screen,
        seats=seats,
        error_mbb=game.error_at(node),
        is_rough=bool(rough),
        job=next(iter(waiting), None),
    )


def _if_ready(game: Game, node: DecisionNode | None, waiting: list[Job]) -> Game | None:
    return game if if_ready(lambda: game.solution_at(node), waiting) else None


def if_ready(solve: Callable[[], Solved], waiting: list[Job]) -> Solved | None:
    """A solution that is only compared with may arrive later. One at a time, so as to leave room in the queue."""
    if waiting:
        return None
    try:
        with patience(_SECONDS_FOR_A_COMPARISON):
            return solve()
    except StillWorking as working:
        waiting.append(working.job)
    except BusyError:
        pass
    return None


def _seats(game: Game, unlocked: Game | None, worth: EvFormatter) -> list[SeatWorth]:
    heads = game.spot.bounties or [0] * len(game.positions)
    share = game.spot.bounty_cash_share
    return [
        SeatWorth(
            who=game.who(seat),
            equity=worth.figure(equity),
            change=worth.gain(equity - unlocked.solution.equity[seat]) if unlocked else "",
            bounty=head,
            knockout=head * share,
            knockout_big_blinds=head * share / worth.big_blind,
        )
        for seat, (equity, head) in enumerate(zip(game.solution.equity, heads, strict=True))
    ]


def model_name(model: str, *, has_bounties: bool) -> str:
    if has_bounties:
        return gettext("with ICM and bounties")
    return gettext("with ICM") if model == "icm" else gettext("in chip EV")


def _model(inputs: RangesInputs) -> str:
    model = model_name(inputs.model, has_bounties=inputs.has_bounties)
    return f"{model}, {hands_ahead(inputs.future_hands)}" if inputs.future_hands else model
