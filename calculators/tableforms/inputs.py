"""The inputs that pages share. They hold what was given, as it was given, and derive what the engine needs."""

import math
from statistics import fmean
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext
from pydantic import Field

from calculators.core import figures
from calculators.core.inputs import Amounts, Count, Inputs, Name, Names, SomeAmounts
from calculators.core.payouts import is_about_100
from pokercalc.engine import MAX_PLAYERS, MAX_SEATS, InputError, Notice, check_amount, check_player_count
from pokercalc.engine.icm import assumed_stacks

# With more than this many players left for each place paid, skill and the blinds outweigh what ICM sees.
_FAR_FROM_THE_MONEY = 1.5
_MOST_PRIZES_NAMED = 4
MAX_CURRENCY_LENGTH = 8


class StacksAndPrizes(Inputs):
    stacks: Amounts
    payouts: Amounts
    prize_pool: float | None = None


class BountyInputs(Inputs):
    bounties: Amounts = ()  # the whole amount on each head
    other_bounties: float = 0  # their total at other tables
    bounty_cash_share: float = 0.5


class Blinds(Inputs):
    small_blind: float
    big_blind: float
    ante: float = 0
    big_blind_ante: float = 0


class NamedTable(StacksAndPrizes):
    names: Names = ()
    thousands: bool = False  # how the form writes stacks; the values here are always in full
    payouts_unit: Literal["percent"] | None = None  # None where the prizes came as bare numbers or as money
    # Percentages that miss 100 are rescaled to the pool, or are each that much of it, the rest having been paid.
    percentages: Literal["rescaled", "of_pool"] = "rescaled"
    currency: Annotated[Name, Field(max_length=MAX_CURRENCY_LENGTH)] = ""

    @property
    def in_percent(self) -> bool:
        """Whether `payouts` are percentages. Bare numbers, as in older links, are told by what they make."""
        if self.payouts_unit:
            return True
        if self.prize_pool is not None:
            return not math.isclose(math.fsum(self.payouts), self.prize_pool)
        return not self.currency and is_about_100(self.payouts)

    @property
    def has_results_in_percent(self) -> bool:
        """A pool turns percentages into money."""
        return self.in_percent and self.prize_pool is None

    def summary(self) -> list[str]:
        prizes = self.prizes()
        total = figures.amount(round(prizes["prize_pool"] or math.fsum(prizes["payouts"]), 2))
        paid = figures.amounts(self.payouts)
        if self.currency or self.prize_pool or len(self.payouts) > _MOST_PRIZES_NAMED:
            paid = gettext("{total}, {places} paid").format(
                total=figures.with_currency(total, self.currency), places=figures.amount(len(self.payouts))
            )
        return [gettext("{players} players").format(players=figures.amount(len(self.stacks))), paid]

    def name(self, player: int) -> str:
        return self.names[player] if player < len(self.names) else ""

    def prizes(self) -> dict[str, Any]:
        """The engine's `payouts` and `prize_pool`."""
        payouts = self.payouts
        pool = self.prize_pool
        if pool and not self.in_percent:
            pool = None  # they are amounts already
        elif pool and self.percentages == "of_pool" and math.fsum(payouts) < 100:
            check_amount(pool, "prize_pool")
            payouts = tuple(figures.tidy(percent * pool / 100) for percent in payouts)
            pool = None
        return {"payouts": payouts, "prize_pool": pool}

    def level(self) -> Blinds | None:
        """The blinds, where they are known."""
        return None

    @classmethod
    def taken_from(cls, other: "NamedTable", **own: Any) -> Self:
        """These inputs, with whatever another calculator's inputs have in common with them."""
        return cls(**(other.model_dump(include=set(cls.model_fields)) | own))


class KeptBlinds(NamedTable):
    """A page that has no use for blinds keeps them for the way back to one that has."""

    blinds: Blinds | None = None

    def level(self) -> Blinds | None:
        return self.blinds


class TournamentInputs(NamedTable):
    """A table, the players at other tables, and everyone's bounties."""

    other_stacks: Amounts = ()
    # These three are a lobby's figures: they are for the whole tournament, the stacks given included.
    players_left: Count | None = None
    average_stack: float | None = None
    total_chips: float | None = None
    one_table: bool = False  # the stacks come from a hand history, which says nothing of other tables

    bounties: SomeAmounts = ()  # None takes the average
    average_bounty: float | None = None  # None takes the mean of `bounties`
    other_bounties: float | None = 0  # their total at other tables; None takes the average for each player there
    bounty_shown: Literal["whole", "collected"] = "whole"  # which part of a bounty the three above give
    bounty_cash_share: float = 0.5
    envelopes: Amounts = ()  # of a mystery bounty, which stands in for all of the above

    @property
    def asks_who_is_left(self) -> bool:
        return self.one_table and self.players_left is None and not self.other_stacks

    @property
    def other_players(self) -> int:
        return max(len(self.other_stacks), (self.players_left or 0) - len(self.stacks))

    def summary(self) -> list[str]:
        players, prizes = super().summary()
        if self.other_players:
            players = gettext("{players} of {left} players").format(
                players=figures.amount(len(self.stacks)), left=figures.amount(len(self.stacks) + self.other_players)
            )
        return [players, prizes, gettext("bounties")] if self.has_bounties else [players, prizes]

    def holding(self, pot: float) -> Self:
        """With the pot in one of its stacks. A lobby's total counts those chips, and they are at no other table."""
        return self.model_copy(update={"stacks": (sum(self.stacks[:1]) + pot, *self.stacks[1:])})

    def everyone_else(self) -> tuple[float, ...]:
        return self.other_stacks + self._assumed()

    def _assumed(self) -> tuple[float, ...]:
        known = self.stacks + self.other_stacks
        if self.players_left is None:
            if self.average_stack or self.total_chips:
                raise InputError("required", "players_left")
            return ()
        check_player_count(self.players_left, MAX_PLAYERS, "players_left")
        if self.players_left < len(known):
            raise InputError("fewer_than_listed", "players_left", count=len(known))
        if self.players_left == len(known):
            return ()
        field = "total_chips" if self.total_chips else "average_stack"
        chips = self._chips_in_play(self.players_left)
        listed = sum(known)
        if not chips > listed:
            raise InputError("no_chips_for_the_rest", field, total=chips, listed=listed)
        return tuple(assumed_stacks(self.players_left - len(known), chips - listed).tolist())

    def _chips_in_play(self, players: int) -> float:
        check_amount(self.average_stack or 0, "average_stack")
        check_amount(self.total_chips or 0, "total_chips")
        by_average = players * (self.average_stack or 0)
        if by_average and self.total_chips and not math.isclose(by_average, self.total_chips, rel_tol=0.01):
            raise InputError("average_against_total", "total_chips", total=by_average)
        chips = self.total_chips or by_average
        if not chips:
            raise InputError("average_or_total", "average_stack")
        return chips

    def whole_bounties(self) -> BountyInputs:
        """The whole amount on each head, as the engine takes it."""
        if self.envelopes:
            for index, envelope in enumerate(self.envelopes):
                check_amount(envelope, "envelopes", index)
            mean = fmean(self.envelopes)
            heads = (mean,) * len(self.stacks)
            others = figures.tidy(mean * self.other_players)
            return BountyInputs(bounties=heads, other_bounties=others, bounty_cash_share=1)
        check_amount(self.average_bounty or 0, "average_bounty")
        check_amount(self.other_bounties or 0, "other_bounties")
        check_amount(self.bounty_cash_share, "bounty_cash_share")
        for player, bounty in enumerate(self.bounties):
            check_amount(bounty or 0, "bounties", player)
        part = self.bounty_cash_share if self.bounty_shown == "collected" else 1
        if not part:
            raise InputError("above_zero", "bounty_cash_share")
        average = self.average_bounty
        given = [bounty for bounty in self.bounties if bounty is not None]
        if average is None and given:
            average = figures.tidy(fmean(given))
        heads = ()
        if average is not None:
            heads = tuple(
                (average if head is None else head) / part for head in self.bounties or [None] * len(self.stacks)
            )
        others = (
            figures.tidy((average or 0) * self.other_players) if self.other_bounties is None else self.other_bounties
        )
        return BountyInputs(bounties=heads, other_bounties=others / part, bounty_cash_share=self.bounty_cash_share)

    @property
    def has_bounties(self) -> bool:
        return any((*self.bounties, *self.envelopes, self.average_bounty, self.other_bounties))

    def field_notices(self) -> list[Notice]:
        notices = []
        assumed = self._assumed()
        if self.asks_who_is_left:
            notices.append(Notice("who_is_left", {"players": len(self.stacks)}))
        if assumed:
            least, middle, most = (float(f"{assumed[at]:.3g}") for at in (0, len(assumed) // 2, -1))
            notices.append(Notice("assumed", {"count": len(assumed), "least": least, "middle": middle, "most": most}))
        players = len(self.stacks + self.other_stacks + assumed)
        paid = sum(prize > 0 for prize in self.payouts)
        if players > max(MAX_SEATS, _FAR_FROM_THE_MONEY * paid):
            notices.append(Notice("far_from_money", {"players": players, "paid": paid}))
        return notices

    def bounty_notices(self) -> list[Notice]:
        return [Notice("bounties_beside_percent")] if self.has_bounties and self.has_results_in_percent else []
