"""The equity that a call needs."""

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from ..table.spot import Posting
from .endings import Endings
from .solution import CallPrice
from .tree import Seats, turn

# A difference below this share of the amounts is rounding noise, and a ratio made from it would be arbitrary.
_NOISE = 1e-12


class Prices:
    """Where more than one result of the showdown fits a figure, it is their mean when the solved ranges meet."""

    def __init__(self, posting: Posting, endings: list[Endings], ordering_chances: list[Floats]) -> None:
        self.posting = posting
        self.pots = {
            tuple(members): (chances.astype(float) + _NOISE, worth)  # [ordering], never all zero, and [ordering, seat]
            for group, group_chances in zip(endings, ordering_chances, strict=True)
            for members, chances, worth in zip(group.members.tolist(), group_chances, group.worth, strict=True)
        }

    def of_call(self, player: int, all_in: Seats) -> CallPrice:
        chances, worth = self.pots[self._final_pot(all_in, player)]
        fold, fold_range = _mean_and_range(worth[:, player], chances)

        pot = self._final_pot((*all_in, player), player)
        chances, worth = self.pots[pot]
        places = ORDERINGS[len(pot)]
        beaten = places[:, pot.index(player)] > 0
        wins = ~beaten & ((places == 0).sum(1) == 1)
        win, win_range = _mean_and_range(worth[wins, player], chances[wins])
        lose, lose_range = _mean_and_range(worth[beaten, player], chances[beaten])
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
