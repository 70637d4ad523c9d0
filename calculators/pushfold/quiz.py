"""One hand at one decision: as a question that gives nothing away, and as a verdict on what was done."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.shared import figures
from pokercalc.engine.hands import HAND_INDEX

from .inputs import PushFoldInputs
from .study import Seat, Study

ANSWERS = ("all-in", "fold")


@dataclass(frozen=True)
class Question:
    inputs: PushFoldInputs
    hand: str
    player: str
    sentence: str
    seats: list[Seat]
    prizes: list[float]
    players_left: int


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
    )


def verdict(inputs: PushFoldInputs, answer: str) -> str:
    """Which play is worth more with the chosen hand, and what `answer` cost."""
    study = Study(inputs)
    if study.decision is None or not inputs.hand:
        return ""
    gain = float(study.decision.gain[HAND_INDEX[inputs.hand]])
    if not gain or 0 < study.decision.strategy[HAND_INDEX[inputs.hand]] < 1:
        finding, mistake = gettext("{hand}: all-in and folding are worth about the same."), ""
    elif gain > 0:
        finding, mistake = gettext("{hand}: all-in is worth {amount} more than folding."), "fold"
    else:
        finding, mistake = gettext("{hand}: folding is worth {amount} more than all-in."), "all-in"
    done = gettext("You went all-in") if answer == "all-in" else gettext("You folded")
    cost = gettext("{done}, which costs {cost}.") if answer == mistake else gettext("{done}, which costs nothing.")
    sentence = f"{finding} {cost} {gettext('Smaller raises are not compared.')}"
    amount = figures.money(abs(gain)) if study.in_money else study.write_gain(abs(gain), signed=False)
    return sentence.format(hand=inputs.hand, amount=amount, done=done, cost=study.write_gain(abs(gain), signed=False))
