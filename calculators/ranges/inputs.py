"""What the pages of ranges are asked, whichever game they solve."""

from typing import Any, Literal

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.inputs import Amounts, Index
from calculators.tableforms.inputs import Blinds, Table, Tournament

from .game import Game
from .verdicts import Verdict
from .worth import Worth


class Hand(Blinds, Table):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    model: Literal["icm", "chips"] = "icm"


class RangesInputs(Hand, Tournament):
    first_row: Index = 0  # the row of the form that holds the first seat to act

    @property
    def asks_who_is_left(self) -> bool:
        return self.model == "icm" and super().asks_who_is_left

    def level(self) -> Blinds:
        return Blinds(**self.model_dump(include=set(Blinds.model_fields)))

    def table(self) -> dict[str, Any]:
        """As the engine's spots take it."""
        seats = {"stacks": self.stacks, "other_stacks": self.everyone_else(), "model": self.model}
        return seats | self.prizes() | dict(self.level()) | dict(self.whole_bounties())

    def game(self) -> Game:
        raise NotImplementedError

    def verdicts(self, game: Game, worth: Worth) -> list[Verdict]:
        return []

    def summary(self) -> list[str]:
        blinds = f"{figures.amount(self.small_blind)}/{figures.amount(self.big_blind)}"
        if self.ante or self.big_blind_ante:
            blinds += ", " + (gettext("big-blind ante") if self.big_blind_ante else gettext("ante"))
        players, *prizes = super().summary()
        return [players, blinds, *(["ICM", *prizes] if self.model == "icm" else ["Chip EV"])]
