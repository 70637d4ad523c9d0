"""The chart of a bet's figures against its size. Every coordinate is text, so that no locale rewrites it."""

from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine.bets import BetOdds, bet_odds

from .phrases import pot_percent

_WIDTHS_IN_POTS = (2, 4, 8, 20)
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
# Shares of the width, closer together on the left, where the lines bend most. A bet of nothing has no odds.
_SAMPLES = (1e-6, *((step / 40) ** 2 for step in range(1, 41)))


@dataclass(frozen=True)
class Line:
    figure: str  # a field of BetOdds, and the class that styles the line
    name: str
    points: str  # in a box of 100 by 100
    mark_y: str


@dataclass(frozen=True)
class Curve:
    lines: list[Line]
    sizes: list[tuple[str, str]]  # the position and the label of each tick
    chances: list[tuple[str, str]]
    mark_x: str | None  # None where the chosen size is off the chart


def curve(pots: float, chosen: BetOdds) -> Curve:
    width = next((width for width in _WIDTHS_IN_POTS if pots <= width), _WIDTHS_IN_POTS[-1])
    samples = [(x, bet_odds(1, x * width)) for x in _SAMPLES]
    names = {"folds_needed": gettext("Folds needed"), "mdf": gettext("MDF"), "bluff_share": gettext("Bluff share")}
    return Curve(
        lines=[
            Line(
                figure=figure,
                name=name,
                points=" ".join(f"{100 * x:.2f} {100 * (1 - getattr(odds, figure)):.2f}" for x, odds in samples),
                mark_y=f"{1 - getattr(chosen, figure):.2%}",
            )
            for figure, name in names.items()
        ],
        sizes=[(f"{x:.0%}", pot_percent(x * width)) for x in _QUARTERS],
        chances=[(f"{1 - y:.0%}", figures.percent(y, 0)) for y in _QUARTERS],
        mark_x=f"{pots / width:.2%}" if pots <= width else None,
    )
