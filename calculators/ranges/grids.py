"""A range as a 13 x 13 grid: one SVG of its moves, under a layer of labels or buttons.

The markup is written here, since a template takes too long over ten grids of 169 cells.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from pokercalc.engine import Floats
from pokercalc.engine.cards import HANDS
from pokercalc.engine.grading import NodeStrategy

from .game import LabelledMove

_SIDE = 100  # of a cell
_GAIN_STEPS = 4
_STRIP = 0.22  # of a cell's height, which still shows the moves when the rest shows the gain
_LEAST_HEIGHT = 0.08
_GAPS = "".join(f"M{at} 0v1300M0 {at}h1300" for at in range(0, 1301, _SIDE))


def colours(moves: Sequence[LabelledMove]) -> list[str]:
    """The CSS class of each move. A second or third size of raise gets a darker shade."""
    seen: Counter[str] = Counter()
    classes = []
    for move in moves:
        classes.append(move.kind + (f"-{min(seen[move.kind] + 1, 3)}" if seen[move.kind] else ""))
        seen[move.kind] += 1
    return classes


def _box(hand: int, left: float, width: float, height: float) -> str:
    row, column = divmod(hand, 13)
    bottom = (row + 1) * _SIDE
    return f"M{(column + left) * _SIDE:.0f} {bottom}v{-height * _SIDE:.0f}h{width * _SIDE:.0f}V{bottom}z"


def _gain_shades(gain: Floats) -> list[str]:
    """The square root keeps marginal hands apart beside the gain of aces."""
    steps = np.ceil(_GAIN_STEPS * np.sqrt(abs(gain) / (abs(gain).max() or 1))).astype(int)
    return [f"{'up' if change > 0 else 'down'}-{step}" for change, step in zip(gain, steps, strict=True)]


def picture(moves: Sequence[LabelledMove], played: NodeStrategy, *, by_gain: bool = False) -> SafeString:
    """Each cell is split across by move, the boldest first, and is as tall as the share of its hand that gets here."""
    paths: defaultdict[str, list[str]] = defaultdict(list)
    heights = np.where(played.reach > 0.005, np.maximum(played.reach, _LEAST_HEIGHT), 0)
    if by_gain:
        gains = played.gain[1:] if len(moves) > 1 else played.gain  # a lone move gains nothing
        for hand, shade in enumerate(_gain_shades(gains.max(0))):
            paths[shade].append(_box(hand, 0, float(heights[hand] > 0), 1))
        heights = _STRIP * (heights > 0)
    edges = np.round(played.strategy[::-1].cumsum(0), 2)
    for colour, rights, widths in zip(colours(moves)[::-1], edges, np.diff(edges, axis=0, prepend=0), strict=True):
        if by_gain and colour == "fold":
            continue
        for hand in np.flatnonzero(widths * heights > 0).tolist():
            paths[colour].append(_box(hand, rights[hand] - widths[hand], widths[hand], heights[hand]))
    drawn = "".join(f'<path class="{colour}" d="{"".join(boxes)}"/>' for colour, boxes in paths.items())
    return mark_safe(f'<svg viewBox="0 0 1300 1300" aria-hidden="true">{drawn}<path class="gaps" d="{_GAPS}"/></svg>')


def bar(moves: Sequence[LabelledMove], shares: Sequence[float]) -> SafeString:
    """One strip that is split as a cell is."""
    boxes = []
    left = 0.0
    for colour, share in zip(colours(moves)[::-1], shares[::-1], strict=True):
        boxes.append(f'<rect class="{colour}" x="{left:.1%}" width="{share:.1%}" height="100%"/>')
        left += share
    return mark_safe(f'<svg class="move-bar" aria-hidden="true">{"".join(boxes)}</svg>')


def label_classes(moves: Sequence[LabelledMove], played: NodeStrategy) -> list[str]:
    """What lies under the middle of each cell, so that its label can stand out from it."""
    kinds = [move.kind for move in moves][::-1]
    middle = (played.strategy[::-1].cumsum(0) >= 0.5).argmax(0)
    return [f"on-{kinds[move] if reach >= 0.5 else 'fold'}" for move, reach in zip(middle, played.reach, strict=True)]


def labels(moves: Sequence[LabelledMove], played: NodeStrategy) -> SafeString:
    cells = zip(HANDS, label_classes(moves, played), strict=True)
    return mark_safe("".join(f'<i class="{classes}">{hand}</i>' for hand, classes in cells))


@dataclass(frozen=True)
class Cell:
    hand: str
    classes: str
    reading: str  # in words
    figures: list[str]  # the same, for the cells of the hand's table
    pressed: bool


def buttons(cells: Sequence[Cell]) -> SafeString:
    return mark_safe(
        "".join(
            f'<button id="hand-{cell.hand}" name="show" value="hand:{cell.hand}" class="{cell.classes}" '
            f'aria-label="{escape(cell.reading)}" aria-pressed="{str(cell.pressed).lower()}" '
            f'data-figures="{escape("|".join(cell.figures))}">{cell.hand}</button>'
            for cell in cells
        )
    )
