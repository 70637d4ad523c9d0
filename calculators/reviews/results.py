"""What a tournament cost its hero and what it paid him. Whatever neither he nor the files have said is None."""

import re
from typing import Self

from pydantic import BaseModel

from calculators.core.payouts import is_about_100
from pokercalc.readers.histories import Account, Facts

from .inputs import Settings, sign_of

_BOUNTY_NAME = re.compile(r"(?i)\b(?:bounty|knockout|P?S?KO|mystery)\b")
_LATER_DAY = re.compile(r"(?i)\b(?:Day ?[2-9]|Final (?:Day|Stage))\b")  # its buy-in was paid on the first
_BOUNTIES_IN_THE_PRIZE = ("GGPoker",)


class TypedResult(BaseModel, frozen=True):
    """What the user has said. It stands above the files."""

    paid: float | None = None
    prize: float | None = None
    bounties: float | None = None
    currency: str = ""
    is_left_out: bool = False


class Result(BaseModel, frozen=True):
    paid: float | None = None  # for every entry, rebuy and add-on
    prize: float | None = None  # with tickets, at their face value
    bounties: float | None = None  # that the prize doesn't include
    currency: str = ""
    place: int | None = None
    prize_has_bounties: bool = False
    is_left_out: bool = False  # a cash game, or one that its owner doesn't want counted

    @property
    def lacking(self) -> list[str]:
        return [name for name in ("paid", "prize", "bounties") if getattr(self, name) is None]

    @property
    def won(self) -> float:
        """Like the profit, only for a result that lacks nothing."""
        assert self.prize is not None
        assert self.bounties is not None
        return self.prize + self.bounties

    @property
    def profit(self) -> float:
        assert self.paid is not None
        return self.won - self.paid

    @property
    def is_cash(self) -> bool | None:
        """None where the prize may be bounties alone. Such a tournament is no sample of cashes, even if it paid 0."""
        return None if self.prize_has_bounties else bool(self.prize)

    def corrected(self, typed: TypedResult) -> Self:
        changes = typed.model_dump(exclude_defaults=True)
        if typed.prize is not None and typed.bounties is not None:
            changes["prize_has_bounties"] = False
        return self.model_copy(update=changes)


def result_in_files(room: str, facts: Facts, account: Account, given: Settings) -> Result:
    event = given.over(facts)
    outcome = account.outcome if account.outcome and account.outcome.place == event.finish else None
    prize_sign = sign_of(outcome.currency) if outcome else ""
    currency = sign_of(facts.currency) or prize_sign or sign_of(given.currency)
    prize = None if prize_sign not in ("", currency) else _prize(facts, account, given, currency)
    is_knockout = given.bounty != 0 and bool(
        event.knockout or event.bounty or account.shows_bounties or _BOUNTY_NAME.search(facts.name or "")
    )
    prize_has_bounties = is_knockout and room in _BOUNTIES_IN_THE_PRIZE
    if prize_has_bounties and not (account.has_summary and event.finish == facts.finish):
        prize_has_bounties = False  # only the summary's figure has them
    bounties = sum(account.entries.values()) if account.entries else facts.bounties_won
    if 0 < len(account.entries) <= account.comebacks:  # the summary of one entry is missing
        bounties = None
    if bounties is None and (prize_has_bounties or not is_knockout):
        bounties = 0
    return Result(
        paid=_paid(event, account),
        prize=prize,
        bounties=bounties,
        currency=currency,
        place=event.finish,
        prize_has_bounties=prize_has_bounties,
        is_left_out=given.game == "cash",
    )


def _paid(event: Facts, account: Account) -> float | None:
    if event.buy_in is None or _LATER_DAY.search(event.name or ""):
        return None
    entries = max(event.entries or 1, len(account.entries))
    if not event.has_rebuys:
        return round(event.buy_in * max(entries, 1 + account.comebacks), 6)
    return None if account.rebuys_paid is None else round(event.buy_in * entries + account.rebuys_paid, 6)


def _prize(facts: Facts, account: Account, given: Settings, currency: str) -> float | None:
    if not (place := given.finish or facts.finish):
        return None
    outcome = account.outcome
    if outcome and outcome.place == place and outcome.cash is not None and (outcome.ticket or facts.prize is None):
        return outcome.cash + outcome.ticket
    if place == facts.finish and facts.prize is not None:
        return facts.prize
    are_amounts = given.prize_pool is None and not is_about_100(given.payouts)
    typed = given.payouts if are_amounts and sign_of(given.currency) in ("", currency) else ()
    if payouts := facts.payouts or typed:
        return payouts[place - 1] if place <= len(payouts) else 0
    return 0 if given.payouts and place > len(given.payouts) else None
