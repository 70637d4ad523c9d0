"""The solved games after the flop that scripts/flop_tables makes. docs/flop.md describes them.

A game is known by the strengths of the ranges that meet and by its stack-to-pot ratio. For each player and hand it has
five figures: the hand's realisation, then its chance to lose each of LEVELS, then its chance to win each of them.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..cards.tables import DEALT, tables

TABLES_FILE = files("pokercalc.engine") / "data" / "flops.npz"

LEVELS = (1 / 3, 1)  # of the stack. An amount in between counts partly as each
FIGURES = 1 + 2 * len(LEVELS)
REALISATION = 0
BUBBLE_FACTORS = (0.6, 1, 1.8, 4, 12)  # of the one player who doesn't count in chips. Below 1 it is a bounty
_TIGHT = 0.15  # of all hands
_TOP_POWER = 5


class Grid(NamedTuple):
    """The games of one kind. Every table also has the ratio 0, at which nothing is played."""

    ratios: Floats  # [ratio], ascending
    places: Floats  # [place], ascending: strengths, or in `in_money` the equity that a call needs
    figures: Floats  # [player, ratio, place, place, place, figure, hand], with a length of 1 for a place that is unused


class Shapes(NamedTuple):
    """What the shapes of two ranges add to the realisations of the usual ones, as a straight line in each trait."""

    ratios: Floats  # [ratio], ascending from 0
    usual: Floats  # [place, trait]: the mean of `hand_traits` in each range of `pairs`
    limits: Floats  # [trait]: the most that a solved game departs from the usual. The line is not followed further
    slopes: Floats  # [player, ratio, whose range, trait, hand]


class FlopTables(NamedTuple):
    pairs: Grid  # two players, the one who acts first before the other
    trios: Grid  # three, likewise
    beside_all_in: Grid  # two, and then a third who is all-in for the whole pot
    # What a bubble factor multiplies the figures of a pair by, as logarithms. Its players are: the first, when his own
    # factor is not 1; the second, then; the first, when the second's is not 1; the second, then.
    in_money: Grid
    shapes: Shapes


@cache
def hand_strengths() -> Floats:
    """[hand]: its equity against a tight range, plus half of that against any hand. A range's is the mean of these."""
    against_any = DEALT @ tables().equity
    order = np.argsort(-against_any, kind="stable")
    tight = DEALT * (DEALT[order].cumsum() <= _TIGHT)[order.argsort()]
    strengths: Floats = (tight @ tables().equity) / (tight @ tables().together) + against_any / 2
    return strengths


@cache
def hand_traits() -> Floats:
    """[hand, trait]: what tells two ranges of one strength apart after the flop.

    The first trait is a measure of strength in which the very best hands count for far more. A range has more of it if
    it is polar, and less if it is capped. The second is holding an ace: where aces are scarce, a weak one is seldom
    outkicked, and gets paid on the boards that it hits.
    """
    holds_an_ace = [hand.startswith("A") for hand in HANDS]
    return np.column_stack([hand_strengths() ** _TOP_POWER, holds_an_ace]).astype(np.float32)


def range_shapes(held: Floats, usual_strengths: Floats, usual_traits: Floats) -> Floats:
    """[..., trait]: how much more of each trait a range [..., hand] has than a usual one of its strength."""
    strengths = hand_strengths()
    traits = hand_traits()
    knots = [strengths.min(), *usual_strengths, strengths.max()]
    at_knots = np.vstack([traits[strengths.argmin()], usual_traits, traits[strengths.argmax()]])
    usual = np.stack([np.interp(held @ strengths, knots, trait) for trait in at_knots.T], -1)
    shapes: Floats = held @ traits - usual
    return shapes


@cache
def flop_tables() -> FlopTables:
    with TABLES_FILE.open("rb") as file, np.load(file) as stored:

        def arrays(kind: str, names: tuple[str, ...]) -> list[Floats]:
            """The last is the large one. It is stored in 16 bits, which numba can't read."""
            *small, large = (stored[f"{kind}_{name}"] for name in names)
            return [*small, large.astype(np.float32)]

        grids = (Grid(*arrays(kind, Grid._fields)) for kind in ("pairs", "trios", "beside_all_in", "in_money"))
        pairs, trios, beside_all_in, in_money = grids
        return FlopTables(pairs, trios, beside_all_in, in_money, Shapes(*arrays("shapes", Shapes._fields)))
