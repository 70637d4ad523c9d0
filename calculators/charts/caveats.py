"""Where the model falls short of a chart's table: with the shortest stacks, and with the deepest."""

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from pokercalc.engine import InputError, Notice, Solution
from pokercalc.engine.pushfold import DEEPEST, Seats, check_spot

from .inputs import ChartInputs

_STAND_IN_STACK = 1.2  # the first tenth above a big blind and the largest ante
_OFTEN = 0.2  # of the hands


def solvable(asked: ChartInputs) -> ChartInputs:
    """The chart asked for or, where the model refuses stacks so short, a near one."""
    try:
        check_spot(asked.spot())
    except InputError as error:
        if error.code != "too_many_short_stacks":
            raise
        return asked.model_copy(update={"stack": _STAND_IN_STACK})
    return asked


def caveats(asked: ChartInputs, shown: ChartInputs, solution: Solution) -> list[str]:
    sentences = word_all(solution.notices)
    if shown != asked:
        sentences.append(
            gettext(
                "This is the chart for {shown} bb, not {asked} bb. The solver can’t take three or more players "
                "who hold no more than a big blind and an ante."
            ).format(shown=figures.amount(shown.stack), asked=figures.amount(asked.stack))
        )
    if _chance_of_a_full_pot(solution) > _OFTEN:
        sentences.append(
            gettext(
                "Stacks this short often put four or more players in the pot, and the solver stops at three. "
                "Take these ranges as a rough guide."
            )
        )
    if shown.stack > DEEPEST:
        sentences += word_all([Notice("deep_stacks", {"depth": shown.stack})])
    return sentences


def _chance_of_a_full_pot(solution: Solution) -> float:
    """Roughly how often the model makes someone fold because three are in."""
    chances: dict[Seats, float] = {(): 1}
    for decision in solution.decisions:
        joins = chances[decision.all_in] * decision.percent / 100
        chances[decision.all_in] -= joins
        chances[*decision.all_in, decision.player] = joins
    seats = len(solution.spot.stacks)
    return sum(
        chance
        for pot, chance in chances.items()
        if pot and any(solution.turn(seat, pot) == "folds" for seat in range(pot[-1] + 1, seats))
    )
