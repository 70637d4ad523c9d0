"""What a play was worth, in words."""

from django.utils.translation import gettext

from calculators.core import figures
from calculators.tableforms.played import Play, Review
from pokercalc.engine.cards import HAND_INDEX
from pokercalc.engine.pushfold import Decision

from .solution_view import SolutionView


def verdict(view: SolutionView, decision: Decision, hand: str, played: Play) -> str:
    gain, share = float(decision.gain[HAND_INDEX[hand]]), decision.strategy[HAND_INDEX[hand]]
    if not gain or (0 < share < 1 and not decision.locked):
        finding, mistake = gettext("{hand}: all-in and folding are worth about the same."), ""
    elif gain > 0:
        finding, mistake = gettext("{hand}: all-in is worth {amount} more than folding."), "fold"
    else:
        finding, mistake = gettext("{hand}: folding is worth {amount} more than all-in."), "all-in"
    cost = view.write_gain(abs(gain), signed=False)
    done = gettext("You went all-in") if played == "all-in" else gettext("You folded")
    outcome = gettext("{done}, which costs {cost}.") if played == mistake else gettext("{done}, which costs nothing.")
    sentences = (
        finding.format(hand=hand, amount=figures.money(abs(gain)) if view.in_money else cost),
        gettext("You did neither.") if played == "other" else outcome.format(done=done, cost=cost),
        gettext("Smaller raises are not compared."),
    )
    return " ".join(sentences)


def review_verdict(view: SolutionView, review: Review) -> str:
    """On the hero's decision in a pasted hand, whichever decision is on show."""
    if not review.covered:
        return gettext(
            "Someone limped or raised less than all-in before your turn. The model doesn’t cover what happened, "
            "so there is no verdict: the ranges below are for a hand in which they had folded."
        )
    decision = view.decision_at(view.navigator.at(review.player, review.all_in))
    if review.played is None:
        return gettext("You had no decision in this hand.")
    if decision is None or not set(review.all_in) <= set(decision.all_in):
        return gettext(
            "The model has no such decision for you here: it stops at three players in, so there is no verdict."
        )
    if not review.hand:
        return gettext("The history doesn’t show your cards. Tap them in the grid.")
    return verdict(view, decision, review.hand, review.played)
