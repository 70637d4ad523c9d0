"""The solved games after the flop that scripts/flop_tables makes.

A game ends in one of eight results: the player out of position wins the pot and one of four amounts from the other, or
the player in position does. Its table holds how much likelier each is than when the pot is checked down.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from ..arrays import Floats

TABLES_FILE = files("pokercalc.engine") / "data" / "flops.npz"

AMOUNTS = (0, 1 / 9, 1 / 3, 1)  # of the stack. An amount between two counts partly as each
BUBBLE_FACTOR = 1.8  # of the wary player, in a game that has one

_RAISED, _LIMPED, _RERAISED = (0.8, 2, 4.5, 10, 22), (2, 4.5, 10, 22, 49), (0.8, 2, 4.5, 10)
# Each kind of pot, its stack-to-pot ratios, and the kind whose games show what a wary player changes.
KINDS = {
    "limp": (_LIMPED, "limp"),
    "limp in position": (_LIMPED, "limp"),
    "raised limp": (_RAISED, "steal"),
    "raised limp out of position": (_RAISED, "blind against blind"),
    "steal": (_RAISED, "steal"),
    "early open": (_RAISED, "steal"),
    "heads-up raise": (_RAISED, "steal"),
    "blind against blind": (_RAISED, "blind against blind"),
    "flat call": (_RAISED, "blind against blind"),
    "re-raise": (_RERAISED, "steal"),
    "re-raise out of position": (_RERAISED, "blind against blind"),
}


class FlopGame(NamedTuple):
    kind: str
    ratio: float
    wary: int | None = None  # the player whose losses weigh more: 0 is out of position


GAMES = tuple(
    FlopGame(kind, ratio, wary)
    for kind, (ratios, like) in KINDS.items()
    for wary in ((None, 0, 1) if like == kind else (None,))
    for ratio in ratios
)
_INDEX = {game: index for index, game in enumerate(GAMES)}


class FlopTables(NamedTuple):
    basis: Floats  # [hand, component]
    cores: Floats  # [game, result, component of the player out of position, component of the other]


@cache
def flop_tables() -> FlopTables:
    with TABLES_FILE.open("rb") as file, np.load(file) as stored:
        return FlopTables(stored["basis"], stored["cores"])


@cache
def _knots(kind: str) -> Floats:
    return np.log1p([0, *KINDS[kind][0]])


def _at_ratio(kind: str, ratio: float, wary: int | None) -> Floats:
    """Interpolated in log(1 + ratio), from nothing at a ratio of 0."""
    ratios, weights = KINDS[kind][0], np.zeros(len(GAMES))
    place = float(np.interp(np.log1p(ratio), _knots(kind), range(len(ratios) + 1)))
    for knot, known in enumerate(ratios, 1):
        weights[_INDEX[FlopGame(kind, known, wary)]] = max(1 - abs(place - knot), 0)
    return weights


def game_weights(kind: str, ratio: float, bubble_factors: Floats) -> Floats:
    """[game]: the blend of games that stands for one pot."""
    weights, like = _at_ratio(kind, ratio, None), KINDS[kind][1]
    wariness = np.clip((bubble_factors - 1) / (BUBBLE_FACTOR - 1), 0, 1)
    for player, share in enumerate(wariness / max(wariness.sum(), 1)):
        if share > 1e-6:
            weights += share * (_at_ratio(like, ratio, player) - _at_ratio(like, ratio, None))
    return weights
