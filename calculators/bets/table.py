"""The table that a bet is made at, which says what its chips are worth."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from calculators.core.inputs import Amounts, Index
from calculators.tableforms.inputs import BountyInputs, TournamentInputs
from pokercalc.engine import Notice
from pokercalc.engine.bets import MoneyOdds
from pokercalc.engine.postflop import Pot
from pokercalc.engine.table import spot_prizes
from pokercalc.readers.bets import PotUnit

TwoSeats: TypeAlias = Annotated[tuple[Index, Index], Field(description="The bettor's seat, then the caller's.")]


class TableQuestion(BountyInputs):
    """Stacks are every seat's chips behind, before the bet and before any bet that it raises."""

    stacks: Amounts
    players: TwoSeats
    model: Literal["icm", "chips"] = "icm"
    payouts: Amounts = ()
    prize_pool: float | None = None
    other_stacks: Amounts = ()

    def with_pot(self, pot: float) -> Pot:
        return Pot(pot=pot, **dict(self))


class BetTable(TournamentInputs):
    """The page's table, which may be only partly filled in."""

    stacks: Amounts = ()
    payouts: Amounts = ()
    players: TwoSeats = (0, 1)
    unit: PotUnit = "chips"  # of every stack

    @property
    def is_complete(self) -> bool:
        return len(self.stacks) >= 2 and bool(self.payouts)

    def with_pot(self, pot: float) -> Pot:
        others = self.holding(pot).everyone_else()
        money = self.prizes() | dict(self.whole_bounties())
        return Pot(stacks=self.stacks, players=self.players, pot=pot, other_stacks=others, **money)


def prize_notices(pot: Pot) -> tuple[Notice, ...]:
    return spot_prizes(pot.table())[1]


def all_in_notices(asked: float, odds: MoneyOdds) -> tuple[Notice, ...]:
    return (Notice("beyond_the_stack", {"asked": asked, "stack": odds.bet}),) if odds.bet < asked else ()
