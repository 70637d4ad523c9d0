"""The chart of a bet's figures against its size. Every coordinate is text, so that no locale rewrites it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine.bets import BetOdds, MoneyOdds, bet_odds, odds_by_size
from pokercalc.engine.postflop import Pot

from .phrases import pot_percent

_WIDTHS_IN_POTS = (2, 4, 8, 20)
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
# Shares of the width, closer together on the left, where the lines bend most. A bet of nothing has no odds.
_SAMPLES = (1e-6, *((step / 40) ** 2 for step in range(1, 41)))
_NEARLY_ALL_IN = 0.9999  # a bounty is won only by the last chip, so the lines jump there


@dataclass(frozen=True)
class CurveLine:
    figure: str  # a field of BetOdds and of MoneyOdds, and the class that styles the line
    name: str
    points: str  # in a box of 100 by 100
    mark_y: str | None


@dataclass(frozen=True)
class Curve:
    lines: list[CurveLine]  # in money, where there is a table
    faint_lines: list[CurveLine]  # those in chips, behind them
    sizes: list[tuple[str, str]]  # the position and the label of each tick
    chances: list[tuple[str, str]]
    mark_x: str | None  # None where the chosen size is off the chart


def curve(pots: float, chosen: BetOdds, pot: Pot | None) -> Curve:
    """For a bet of so many pots."""
    width = next((width for width in _WIDTHS_IN_POTS if pots <= width), _WIDTHS_IN_POTS[-1])
    in_chips = _lines([(x, bet_odds(1, x * width)) for x in _SAMPLES], chosen)
    return Curve(
        lines=_lines_in_money(pot, pots, width) if pot else in_chips,
        faint_lines=in_chips if pot else [],
        sizes=[(f"{x:.0%}", pot_percent(x * width)) for x in _QUARTERS],
        chances=[(f"{1 - y:.0%}", figures.percent(y, 0)) for y in _QUARTERS],
        mark_x=f"{pots / width:.2%}" if pots <= width else None,
    )


def _lines_in_money(pot: Pot, pots: float, width: float) -> list[CurveLine]:
    """They end at the all-in."""
    widest = min(width * pot.pot, pot.effective_stack)
    shares = (*_SAMPLES[:-1], _NEARLY_ALL_IN, 1)
    chosen, *samples = odds_by_size(pot, [min(pots * pot.pot, widest), *(share * widest for share in shares)])
    return _lines([(odds.bet / pot.pot / width, odds) for odds in samples], chosen)


def _lines(samples: Sequence[tuple[float, BetOdds | MoneyOdds]], chosen: BetOdds | MoneyOdds) -> list[CurveLine]:
    names = {"folds_needed": gettext("Folds needed"), "mdf": gettext("MDF"), "bluff_share": gettext("Bluff share")}
    lines = []
    for figure, name in names.items():
        chances = [(x, getattr(odds, figure)) for x, odds in samples]
        points = " ".join(f"{100 * x:.2f} {100 * (1 - chance):.2f}" for x, chance in chances if chance is not None)
        marked = getattr(chosen, figure)
        lines.append(CurveLine(figure, name, points, None if marked is None else f"{1 - marked:.2%}"))
    return lines
