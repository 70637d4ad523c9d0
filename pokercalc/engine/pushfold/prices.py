"""The equity that a call needs."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from ..table.spot import Posting
from .tree import Endings, Seats, turn

# A difference below this share of the amounts is rounding noise, and a ratio made from it would be arbitrary.
_NOISE = 1e-12

_Amounts: TypeAlias = list[list[float]]  # for each player: the mean, the least and the most


@dataclass(frozen=True)
class CallPrice:
    """What folding, winning and losing are worth to a caller, if those behind who have a choice fold.

    Winning is having the best hand alone, and losing is being beaten by anyone, even where that wins a side pot. With
    two rivals each figure can depend on how they finish. It is then the mean for the solved ranges, within its range.
    """

    fold: float
    win: float
    lose: float
    # (fold - lose) / (win - lose): of the showdowns in which the caller does not tie for best, the share that must be
    # wins for a call to be worth a fold. None where winning is worth no more than losing.
    equity_needed: float | None
    players: int  # at the showdown after a call, the caller included
    fold_range: tuple[float, float]  # the least and the most that it can be; equal where there is one outcome
    win_range: tuple[float, float]
    lose_range: tuple[float, float]


class Prices:
    """The price of any call in one solution."""

    def __init__(self, posting: Posting, endings: list[Endings], ordering_chances: list[Floats]) -> None:
        self.posting = posting
        # By who is in the pot. What it is worth to each seat, and to each member who wins it or loses it.
        self.worth: dict[Seats, _Amounts] = {}
        self.win: dict[Seats, _Amounts] = {}
        self.lose: dict[Seats, _Amounts] = {}
        for group, found in zip(endings, ordering_chances, strict=True):
            pots, chances = list(map(tuple, group.members.tolist())), found.astype(float)[..., None] + _NOISE
            self.worth.update(zip(pots, _means_and_ranges(group.payoff, chances, np.True_), strict=True))
            if (places := ORDERINGS[group.members.shape[1]]).shape[1] > 1:
                own = np.take_along_axis(group.payoff, group.members[:, None], 2)
                wins = (places == 0) & ((places == 0).sum(1, keepdims=True) == 1)
                self.win.update(zip(pots, _means_and_ranges(own, chances, wins), strict=True))
                self.lose.update(zip(pots, _means_and_ranges(own, chances, places > 0), strict=True))

    def of_call(self, player: int, all_in: Seats) -> CallPrice:
        fold, *fold_range = self.worth[self._final_pot(all_in, player)][player]
        pot = self._final_pot((*all_in, player), player)
        (win, *win_range), (lose, *lose_range) = self.win[pot][pot.index(player)], self.lose[pot][pot.index(player)]
        needed = (fold - lose) / (win - lose) if win - lose > _NOISE * win else None
        ranges = ((least, most) for least, most in (fold_range, win_range, lose_range))
        return CallPrice(fold, win, lose, needed, len(pot), *ranges)

    def _final_pot(self, pot: Seats, player: int) -> Seats:
        """Who is in at the end if everyone behind `player` who has a choice folds."""
        for seat in range(player + 1, len(self.posting.stakes)):
            if turn(self.posting, seat, pot) == "stays":
                pot = (*pot, seat)
        return pot


def _means_and_ranges(amounts: Floats, chances: Floats, counted: NDArray[np.bool_] | np.bool_) -> list[_Amounts]:
    """For each pot, over the orderings that are counted. The arrays broadcast to [pot, ordering, player]."""
    least, most = amounts.min(1, where=counted, initial=np.inf), amounts.max(1, where=counted, initial=-np.inf)
    least = np.where(most - least <= _NOISE * most, most, least)
    weights = chances * counted
    mean = ((amounts * weights).sum(1) / weights.sum(1)).clip(least, most)
    return list(np.stack([mean, least, most], 2).tolist())
