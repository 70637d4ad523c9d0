"""One hand at one decision, as a question that gives nothing away."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.tableforms.played import Play
from pokercalc.engine.cards import range_text

from .inputs import PushFoldInputs
from .study import Seat, Study
from .verdicts import verdict

ANSWERS: dict[str, Play] = {"all-in": "all-in", "fold": "fold"}


@dataclass(frozen=True)
class Question:
    inputs: PushFoldInputs
    hand: str
    player: str
    sentence: str
    seats: list[Seat]
    prizes: list[float]
    players_left: int
    average_stack: float
    shortest_elsewhere: list[float]  # the known stacks at other tables, shortest first
    locks: list[tuple[str, str]]  # what the student is told of the others' ranges


def question(inputs: PushFoldInputs) -> Question | None:
    """None for a hand in which nobody has a decision."""
    study = Study(inputs)
    if study.decision is None:
        return None
    rivals = ", ".join(study.who(seat) for seat in study.decision.all_in)
    if rivals:
        action = gettext("All-in before you: {rivals}.").format(rivals=rivals)
    else:
        action = gettext("It is folded to you.") if study.decision.player else gettext("You are first to act.")
    player, asked = study.who(study.decision.player), gettext("You are {player} with {hand}. {action} All-in or fold?")
    return Question(
        inputs=inputs,
        hand=inputs.hand,
        player=player,
        sentence=asked.format(player=player, hand=inputs.hand, action=action),
        seats=study.seats(),
        prizes=[prize for prize in study.prizes if prize],
        players_left=len(study.prizes),
        average_stack=study.solution.spot.chips / (len(inputs.stacks) + inputs.other_players),
        shortest_elsewhere=sorted(inputs.other_stacks),
        locks=[
            (study.title(decision), range_text(decision.strategy))
            for decision in study.solution.decisions
            if decision.locked and decision.player != study.decision.player
        ],
    )


def judge_answer(inputs: PushFoldInputs, answer: Play) -> str:
    study = Study(inputs)
    return verdict(study, study.decision, inputs.hand, answer) if study.decision else ""
