"""What an all-in between two players, with no blinds, risks and gains."""

from dataclasses import dataclass
from itertools import permutations

import numpy as np

from .arrays import Floats
from .harville import table_equities

# A change below this share of the top prize is rounding noise, and a ratio made from it would be arbitrary.
_NOISE = 1e-12


@dataclass(frozen=True)
class Matchup:
    """One player's side of an all-in for the smaller stack. The ratios are None where a win gains nothing."""

    win: float  # equity after winning, in prize units
    lose: float  # equity after losing, in prize units
    bubble_factor: float | None
    equity_needed: float | None  # a fraction of 1
    risk_premium: float | None  # the equity needed less one half


Matchups = tuple[tuple[Matchup | None, ...], ...]


def all_matchups(stacks: Floats, prizes: Floats) -> Matchups:
    """[risks][against], with None on the diagonal."""
    seats = range(len(stacks))
    pairs = list(permutations(seats, 2))
    endings = np.tile(stacks, (len(pairs) + 1, 1))  # the last one is the table as it stands
    for ending, (winner, loser) in zip(endings, pairs, strict=False):
        stake = min(stacks[winner], stacks[loser])
        ending[winner] += stake
        ending[loser] -= stake
    worth = np.where(endings > 0, table_equities(endings, prizes), prizes[-1])
    after, now, noise = dict(zip(pairs, worth, strict=False)), worth[-1], _NOISE * prizes.max()
    return tuple(
        tuple(
            None if me == rival else _matchup(now[me], after[me, rival][me], after[rival, me][me], noise)
            for rival in seats
        )
        for me in seats
    )


def _matchup(now: float, win: float, lose: float, noise: float) -> Matchup:
    if win - now <= noise or win - lose <= noise:
        return Matchup(float(win), float(lose), None, None, None)
    needed = float((now - lose) / (win - lose))
    return Matchup(float(win), float(lose), float((now - lose) / (win - now)), needed, needed - 0.5)
