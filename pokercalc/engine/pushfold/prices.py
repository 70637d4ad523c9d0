"""The equity that a call needs."""

from dataclasses import dataclass

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from ..table.spot import Posting
from .tree import Endings, Seats, turn

# A difference below this share of the amounts is rounding noise, and a ratio made from it would be arbitrary.
_NOISE = 1e-12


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
        self.pots = {
            tuple(members): (chances.astype(float) + _NOISE, payoff)  # [ordering], never all zero, and [ordering, seat]
            for group, group_chances in zip(endings, ordering_chances, strict=True)
            for members, chances, payoff in zip(group.members.tolist(), group_chances, group.payoff, strict=True)
        }

    def of_call(self, player: int, all_in: Seats) -> CallPrice:
        chances, payoff = self.pots[self._final_pot(all_in, player)]
        fold, fold_range = _mean_and_range(payoff[:, player], chances)

        pot = self._final_pot((*all_in, player), player)
        chances, payoff = self.pots[pot]
        places = ORDERINGS[len(pot)]
        beaten = places[:, pot.index(player)] > 0
        wins = ~beaten & ((places == 0).sum(1) == 1)
        win, win_range = _mean_and_range(payoff[wins, player], chances[wins])
        lose, lose_range = _mean_and_range(payoff[beaten, player], chances[beaten])
        needed = (fold - lose) / (win - lose) if win - lose > _NOISE * win else None
        return CallPrice(fold, win, lose, needed, len(pot), fold_range, win_range, lose_range)

    def _final_pot(self, pot: Seats, player: int) -> Seats:
        """Who is in at the end if everyone behind `player` who has a choice folds."""
        for seat in range(player + 1, len(self.posting.stakes)):
            if turn(self.posting, seat, pot) == "stays":
                pot = (*pot, seat)
        return pot


def _mean_and_range(amounts: Floats, chances: Floats) -> tuple[float, tuple[float, float]]:
    least, most = float(amounts.min()), float(amounts.max())
    if most - least <= _NOISE * most:
        return most, (most, most)
    return min(max(float(amounts @ chances / chances.sum()), least), most), (least, most)
