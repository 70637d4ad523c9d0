"""A range as a 13 x 13 grid. The cells are written here, since a template takes too long over nine grids of them."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from calculators.core import figures
from pokercalc.engine import Floats
from pokercalc.engine.cards import HANDS

_FILL_STEPS = 10
_GAIN_STEPS = 4


@dataclass(frozen=True)
class Cell:
    hand: str
    classes: str
    reading: str  # the hand's play and gain, in words
    played: bool = False


def cells(strategy: Floats, gain: Floats, in_chips: Floats | None, write_gain: Callable[[float], str]) -> list[Cell]:
    """`in_chips` is the chip-EV strategy, against which the hands that differ are marked."""
    plays = {0.0: gettext("fold"), 1.0: gettext("all-in")}
    mixed, gains = gettext("all-in {share} of the time"), gettext("all-in minus fold: {gain}")
    marks = {"": "", " chips-only": gettext("played in chip EV"), " icm-only": gettext("folded in chip EV")}
    # The square root keeps marginal hands apart beside the gain of aces.
    shades = np.ceil(_GAIN_STEPS * np.sqrt(np.abs(gain) / (np.abs(gain).max() or 1))).astype(int).tolist()
    compared = strategy if in_chips is None else in_chips
    found = []
    for hand, share, change, shade, chip_share in zip(
        HANDS, strategy.tolist(), gain.tolist(), shades, compared.tolist(), strict=True
    ):
        fill = _FILL_STEPS if share == 1 else min(math.ceil(share * _FILL_STEPS), _FILL_STEPS - 1)
        mark = " chips-only" if chip_share >= 0.5 > share else " icm-only" if share >= 0.5 > chip_share else ""
        play = plays.get(share) or mixed.format(share=figures.percent(share, 0))
        reading = " · ".join(filter(None, (f"{hand}: {play}", gains.format(gain=write_gain(change)), marks[mark])))
        found.append(Cell(hand, f"fill-{fill} {'up' if change > 0 else 'down'}-{shade}{mark}", reading, share > 0))
    return found


def hidden(cell: Cell) -> Cell:
    """The cell of a hand that gains less than the minimum."""
    classes = re.sub("fill-[0-9]+", "fill-0 marginal", cell.classes).replace(" icm-only", "")
    return Cell(cell.hand, classes, cell.reading + " · " + gettext("Below the minimum gain"))


def _button(cell: Cell, name: str, value: str, *, pressed: bool) -> str:
    return (
        f'<button id="hand-{cell.hand}" name="{name}" value="{value}" class="{cell.classes}" '
        f'aria-label="{escape(cell.reading)}" aria-pressed="{str(pressed).lower()}">{cell.hand}</button>'
    )


def large_grid(grid: list[Cell], chosen: str) -> SafeString:
    return mark_safe("".join(_button(cell, "show", f"hand:{cell.hand}", pressed=cell.hand == chosen) for cell in grid))


def locked_grid(grid: list[Cell], lock: str) -> SafeString:
    """Each cell puts its hand into the locked range, or takes it out."""
    return mark_safe(
        "".join(
            _button(cell, "do", f"paint:{lock}:{cell.hand}={int(not cell.played)}", pressed=cell.played)
            for cell in grid
        )
    )


def small_grid(grid: list[Cell]) -> SafeString:
    return mark_safe(
        "".join(f'<i class="{cell.classes}" data-reading="{escape(cell.reading)}">{cell.hand}</i>' for cell in grid)
    )
