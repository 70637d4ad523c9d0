"""The result of the page after the flop."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from calculators.jobs.models import Job
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.preflop import HARDLY_EVER
from calculators.ranges.report import if_ready, model_name
from calculators.ranges.streets import StreetNode, read_path
from pokercalc.engine import Notice

from .inputs import PostflopDisplay, PostflopInputs
from .screen import StreetScreen


@dataclass(frozen=True)
class PostflopReport:
    headline: str
    notices: list[str]
    model: str  # as in "with ICM"
    worth: EvFormatter
    screen: StreetScreen
    error: float  # as a share of the pot
    is_rough: bool
    job: Job | None  # of what is still to come


def postflop_report(inputs: PostflopInputs, display: PostflopDisplay) -> PostflopReport:
    node = inputs.game().walk(read_path(display.line))
    game = node.game
    rough = game.solve_for_now()
    waiting = [rough] if rough else []
    solution = game.solution
    worth = inputs.worth(game)
    in_chips = if_ready(lambda: game.in_chips().solution, waiting) if worth.in_money else None
    screen = StreetScreen(node, display, worth, in_chips)
    notices = [notice for notice in solution.notices if not (rough and notice.code == "postflop_not_converged")]
    if worth.in_money:
        notices += [*inputs.holding(inputs.pot).field_notices(), *inputs.bounty_notices()]
    return PostflopReport(
        headline=_headline(screen),
        notices=word_all(notices + _guesses(node)),
        model=model_name(inputs.model, has_bounties=inputs.has_bounties),
        worth=worth,
        screen=screen,
        error=solution.error / 100,
        is_rough=bool(rough),
        job=next(iter(waiting), None),
    )


def _headline(screen: StreetScreen) -> str:
    sentence = gettext("{title}: plays {share} of hands.")
    if screen.node.moves[0].kind != "fold":
        sentence = gettext("{title}: bets {share} of hands.")
    return sentence.format(title=screen.title, share=figures.percent(screen.range.played))


def _guesses(node: StreetNode) -> list[Notice]:
    return [
        Notice("range_is_a_guess", {"player": earlier.game.who(earlier.seat), "move": move.label})
        for street in node.streets
        for earlier, move in street.steps
        if earlier.decision.percent[earlier.moves.index(move)] < 100 * HARDLY_EVER
    ]
