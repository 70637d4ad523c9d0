"""Where the model falls short of a chart's table: with the shortest stacks, and with the deepest."""

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.wording import word_all
from pokercalc.engine import Notice, Solution
from pokercalc.engine.pushfold import DEEPEST, Seats

from .inputs import ChartInputs

_OFTEN = 0.2  # of the hands


def caveats(asked: ChartInputs, solution: Solution) -> list[str]:
    sentences, shown = word_all(solution.notices), solution.spot.stacks[0]
    if shown != asked.stack:
        sentences.append(
            gettext(
                "This is the chart for {shown} bb, not {asked} bb. The solver can’t take three or more players "
                "who hold no more than a big blind and an ante."
            ).format(shown=figures.amount(shown), asked=figures.amount(asked.stack))
        )
    if _chance_of_a_full_pot(solution) > _OFTEN:
        sentences.append(
            gettext(
                "Stacks this short often put four or more players in the pot, and the solver stops at three. "
                "Take these ranges as a rough guide."
            )
        )
    if shown > DEEPEST:
        sentences += word_all([Notice("deep_stacks", {"depth": shown})])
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
