"""A calculator's input, free of locale: the one form that the API, links and stored scenarios share."""

from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from pokercalc.engine import MAX_PLACES, MAX_PLAYERS, MAX_SEATS
from pokercalc.engine.cards import HANDS

MAX_NAME_LENGTH = 60

# These types check shape alone. What an amount may be is for the engine to say.
Amounts: TypeAlias = Annotated[tuple[float, ...], Field(fail_fast=True, max_length=MAX_PLACES)]
Name: TypeAlias = Annotated[str, Field(max_length=MAX_NAME_LENGTH, pattern=r"^[^\x00-\x1f]*$")]
Names: TypeAlias = Annotated[tuple[Name, ...], Field(fail_fast=True, max_length=MAX_PLAYERS)]
Index: TypeAlias = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Seats: TypeAlias = Annotated[tuple[Index, ...], Field(fail_fast=True, max_length=MAX_SEATS)]
HandName: TypeAlias = Annotated[str, Field(pattern=f"^({'|'.join(HANDS)})?$")]
Count: TypeAlias = Annotated[int, Field(ge=0, le=10**12)]


class Inputs(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True)


class Table(Inputs):
    """Stacks and prizes."""

    stacks: Amounts
    payouts: Amounts
    prize_pool: float | None = None


class TableInField(Table):
    other_stacks: Amounts = ()

    def everyone_else(self) -> tuple[float, ...]:
        return self.other_stacks


class Bounties(Inputs):
    bounties: Amounts = ()  # the whole amount on each head
    other_bounties: float = 0  # their total at other tables
    bounty_cash_share: float = 0.5


class NamedTable(Table):
    names: Names = ()
    thousands: bool = False  # how the form writes stacks; the values here are always in full

    @property
    def has_other_players(self) -> bool:
        return False

    def name(self, player: int) -> str:
        return self.names[player] if player < len(self.names) else ""

    @classmethod
    def taken_from(cls, other: "NamedTable", **own: Any) -> Self:
        """These inputs, with whatever another calculator's inputs have in common with them."""
        return cls(**(own | other.model_dump(include=set(cls.model_fields))))
