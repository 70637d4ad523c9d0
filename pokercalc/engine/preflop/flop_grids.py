"""Reading the flop tables between the games that were solved."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..compiling import compiled
from .flop_tables import Grid, Shapes
from .tree import Indices

# A range can be weaker or stronger than any that was solved for. The trend goes on for this share of the last step.
_BEYOND = 0.6


class Lookups(NamedTuple):
    """Places in one grid, whose figures are to be added up in rows."""

    row: Indices  # [lookup]
    weight: Floats  # [lookup]
    player: Indices  # [lookup]
    ratio: Floats  # [lookup]


def add_figures(grid: Grid, figures: slice, lookups: Lookups, places: Floats, out: Floats) -> None:
    """Adds to `out` [row, figure, hand]. `places` [lookup, place] are in the unit of the grid's places."""
    knots = np.arange(len(grid.places), dtype=float)
    first_step, last_step = np.diff(grid.places)[[0, -1]]
    ends = grid.places[0] - _BEYOND * first_step, grid.places[-1] + _BEYOND * last_step
    steps = np.zeros((len(places), 4))
    steps[:, 0] = _ratio_steps(lookups.ratio, grid.ratios)
    steps[:, 1 : 1 + places.shape[1]] = np.interp(
        places, [ends[0], *grid.places, ends[1]], [-_BEYOND, *knots, knots[-1] + _BEYOND]
    )
    _interpolate(grid.figures, figures.start, lookups, steps, out)


def add_shapes(table: Shapes, lookups: Lookups, shapes: Floats, out: Floats) -> None:
    """Adds to the realisations `out` [row, hand]. `shapes` [lookup, player, trait] are those of the two ranges."""
    steps = _ratio_steps(lookups.ratio, table.ratios)
    _follow_slopes(table.slopes, lookups, steps, shapes.clip(-table.limits, table.limits), out)


def _ratio_steps(ratios: Floats, knots: Floats) -> Floats:
    """By the stack's share of itself and the pot. Chances of stacking off are near straight lines in that."""
    steps: Floats = np.interp(ratios / (1 + ratios), knots / (1 + knots), range(len(knots)))
    return steps


@compiled
def _follow_slopes(slopes: Floats, lookups: Lookups, steps: Floats, shapes: Floats, out: Floats) -> None:
    for lookup in range(len(steps)):
        row = out[lookups.row[lookup]]
        below = min(int(steps[lookup]), slopes.shape[1] - 2)
        for knot in (below, below + 1):
            weight = lookups.weight[lookup] * (1 - abs(steps[lookup] - knot))
            for whose in range(2):
                for trait in range(shapes.shape[2]):
                    amount = np.float32(weight * shapes[lookup, whose, trait])
                    slope = slopes[lookups.player[lookup], knot, whose, trait]
                    for hand in range(len(row)):
                        row[hand] += amount * slope[hand]


@compiled
def _interpolate(table: Floats, first_figure: int, lookups: Lookups, steps: Floats, out: Floats) -> None:
    """Linearly on each of four axes. `steps` [lookup, axis] count the grid's knots."""
    knot = np.empty(4, np.intp)
    for lookup in range(len(steps)):
        for corner in range(16):
            weight = lookups.weight[lookup]
            for axis in range(4):
                below = max(min(int(steps[lookup, axis]), table.shape[1 + axis] - 2), 0)
                is_above = corner >> axis & 1
                knot[axis] = below + is_above
                weight *= steps[lookup, axis] - below if is_above else 1 + below - steps[lookup, axis]
            if weight != 0:
                game = table[lookups.player[lookup], knot[0], knot[1], knot[2], knot[3]]
                row = lookups.row[lookup]
                for figure in range(out.shape[1]):
                    for hand in range(out.shape[2]):
                        out[row, figure, hand] += np.float32(weight) * game[first_figure + figure, hand]
