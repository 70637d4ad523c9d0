"""One hand at one decision, as a question that gives nothing away."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.ranges.display import RangesDisplay
from calculators.tableforms.played import Play
from pokercalc.engine import Spot
from pokercalc.engine.cards import range_text

from .inputs import PushFoldInputs
from .solution_view import Seat, SolutionView
from .verdicts import verdict

ANSWERS: dict[str, Play] = {"all-in": "all-in", "fold": "fold"}


@dataclass(frozen=True)
class Question:
    spot: Spot
    hand: str
    player: str
    sentence: str
    seats: list[Seat]
    prizes: list[float]
    players_left: int
    average_stack: float
    shortest_elsewhere: list[float]  # the known stacks at other tables, shortest first
    locks: list[tuple[str, str]]  # what the student is told of the others' ranges


def question(inputs: PushFoldInputs, display: RangesDisplay) -> Question | None:
    """None for a hand in which nobody has a decision."""
    view = SolutionView(inputs, display)
    if view.decision is None:
        return None
    rivals = ", ".join(view.who(seat) for seat in view.decision.all_in)
    if rivals:
        action = gettext("All-in before you: {rivals}.").format(rivals=rivals)
    else:
        action = gettext("It is folded to you.") if view.decision.player else gettext("You are first to act.")
    player, asked = view.who(view.decision.player), gettext("You are {player} with {hand}. {action} All-in or fold?")
    return Question(
        spot=view.solution.spot,
        hand=display.hand,
        player=player,
        sentence=asked.format(player=player, hand=display.hand, action=action),
        seats=view.seats(),
        prizes=[prize for prize in view.prizes if prize],
        players_left=len(view.prizes),
        average_stack=view.solution.spot.chips / (len(inputs.stacks) + inputs.other_players),
        shortest_elsewhere=sorted(inputs.other_stacks),
        locks=[
            (view.title(decision), range_text(decision.strategy))
            for decision in view.solution.decisions
            if decision.locked and decision.player != view.decision.player
        ],
    )


def judge_answer(inputs: PushFoldInputs, display: RangesDisplay, answer: Play) -> str:
    view = SolutionView(inputs, display)
    return verdict(view, view.decision, display.hand, answer) if view.decision else ""
