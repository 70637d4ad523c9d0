"""What the pages of ranges are asked, whichever game they solve."""

from statistics import median
from typing import Any, ClassVar, Literal, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from calculators.core import figures
from calculators.core.calculator import Caveat
from calculators.core.inputs import Amounts, Index, Inputs
from calculators.tableforms.inputs import Blinds, BountyInputs, NamedTable, StacksAndPrizes, TournamentInputs
from calculators.tableforms.looking_ahead import LookingAhead
from calculators.tableforms.played import PlayedMoves
from calculators.tableforms.prizes import EXAMPLE_CAVEATS
from pokercalc.engine import MAX_SEATS, NextLevel, Notice

from .coming_hands import hands_ahead
from .ev_formatter import EvFormatter
from .game import Game
from .switching import has_locks_with_raises
from .verdicts import Verdict

CAVEATS = (
    Caveat(
        "pot",
        lambda table: table.between_hands() is not table,
        _("The pot went back to its two players in halves, and there is no ante. Check the stacks and the blinds."),
    ),
    Caveat(
        "blinds",
        lambda table: table.level() is None,
        _("The table came without blinds, so these are a guess. Set the blinds, antes and button."),
    ),
    Caveat(
        "button",
        lambda table: isinstance(table, LookingAhead) and table.blinds is not None and table.button is None,
        _("The table came without a button, so the players act in the order of their rows. Set the button."),
    ),
    Caveat(
        "locks",
        lambda table: isinstance(table, RangesInputs) and has_locks_with_raises(table.game()),
        _(
            "This game has no limps or raises. Hands that were locked to one now go all-in, "
            "and locks that answered one are left out."
        ),
    ),
    *EXAMPLE_CAVEATS,
)


class NextBlinds(Blinds):
    after_hands: int = Field(default=1, description="1 means from the next hand.")


class HandInputs(Blinds, StacksAndPrizes):
    """Stacks are in acting order, the blinds last."""

    payouts: Amounts = ()
    model: Literal["icm", "chips"] = "icm"
    future_hands: int = Field(default=0, description="How many hands to look ahead.")
    next_level: NextBlinds | None = None

    def future(self) -> dict[str, Any]:
        """As the engine's spots take it."""
        level = NextLevel(**dict(self.next_level)) if self.next_level else None
        return {"future_hands": self.future_hands, "next_level": level}

    def future_notices(self) -> list[Notice]:
        if self.next_level and self.next_level.after_hands > self.future_hands:
            return [Notice("next_level_too_far", {"hands": self.next_level.after_hands})]
        return []


class RangesInputs(HandInputs, TournamentInputs):
    typical_depth: ClassVar[int] = 10  # big blinds
    has_flops: ClassVar[bool] = False

    first_row: Index = 0  # the row of the form that holds the first seat to act

    @property
    def awaits_prizes(self) -> bool:
        """A history's hand that came with no prizes is solved in chips until it has some."""
        return self.model == "chips" and self.one_table and not self.payouts

    @property
    def has_bounties(self) -> bool:
        return super().has_bounties and not self.awaits_prizes

    @property
    def asks_who_is_left(self) -> bool:
        return self.awaits_prizes or (self.model == "icm" and super().asks_who_is_left)

    def level(self) -> Blinds:
        return Blinds(**self.model_dump(include=set(Blinds.model_fields)))

    def table(self) -> dict[str, Any]:
        """As the engine's spots take it."""
        seats = {"stacks": self.stacks, "other_stacks": self.everyone_else(), "model": self.model}
        bounties = BountyInputs() if self.awaits_prizes else self.whole_bounties()
        return seats | self.prizes() | dict(self.level()) | dict(bounties) | self.future()

    @classmethod
    def adopted(cls, table: Inputs) -> Self | None:
        """Another page's table, with a guess at the blinds where it has none."""
        if not isinstance(table, NamedTable) or len(table.stacks) > MAX_SEATS:
            return None
        big_blind = float(f"{median(table.stacks or [0]) / cls.typical_depth:.0e}")  # a round level
        blinds = table.level() or Blinds(small_blind=big_blind / 2, big_blind=big_blind)
        shared = table.model_dump(include=set(RangesInputs.model_fields))  # the form carries the locks
        if isinstance(table, LookingAhead):
            shared |= table.as_a_hand()
        return cls(**shared | dict(blinds))

    def estimate(self) -> str:
        return self.game().estimate()

    def game(self) -> Game:
        raise NotImplementedError

    def played_moves(self) -> PlayedMoves | None:
        """Of the hand that was pasted."""
        return None

    def verdicts(self, game: Game, worth: EvFormatter) -> list[Verdict]:
        return []

    def summary(self) -> list[str]:
        blinds = f"{figures.amount(self.small_blind)}/{figures.amount(self.big_blind)}"
        if self.ante or self.big_blind_ante:
            blinds += ", " + (gettext("big-blind ante") if self.big_blind_ante else gettext("ante"))
        players, *prizes = super().summary()
        ahead = [hands_ahead(self.future_hands)] if self.future_hands > 0 else []
        return [players, blinds, *(["ICM", *prizes] if self.model == "icm" else ["Chip EV"]), *ahead]
