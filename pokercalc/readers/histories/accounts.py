"""Whose tournament it was, and what the files say of his own money beyond its `Facts`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise

from ..numbers import currency_in
from .events import HEAD, MONEY, SIGNS, Facts, finishes, money
from .hand import Hand
from .times import read_time

_STARTED = re.compile(r"^(?:Tournament started|Started:) (.{1,60})", re.MULTILINE)
_PLAYER = re.compile(r"^Player ?: (.{1,60})$", re.MULTILINE)
_WON = re.compile(r"^(?:You won |[0-9]{1,7}(?:st|nd|rd|th) : [^\n]{1,60}, )(.{1,100})", re.MULTILINE)
_TICKET = re.compile(rf"Ticket ({MONEY})|({MONEY}) (?:Ticket|Entry)")
_TARGET = re.compile(rf"^Target Tournament #[0-9]+ Buy-In: ({MONEY})(?: [A-Z]{{3}})?\s*$", re.MULTILINE)
_REBUYS_PAID = re.compile(
    rf"^You made [0-9]+ (?:rebuy|addon).{{0,30}} for a total of (?:[A-Z]{{3}} )?({MONEY})", re.MULTILINE
)
_BOUGHT = re.compile(r"^Your (rebuy|addon)s ?: ([0-9]{1,4})", re.MULTILINE)
_PRICE = re.compile(r"^(Rebuy|Addon) cost ?: (.{1,60})", re.MULTILINE)


@dataclass(frozen=True)
class Outcome:
    """What one finish paid, where `Facts.prize` may not tell."""

    place: int
    cash: float | None = None
    ticket: float = 0  # at its face value
    currency: str | None = None


@dataclass(frozen=True)
class Account:
    hero: str | None = None  # None where the name doesn't tell who he is
    started: datetime | None = None
    has_summary: bool = False
    outcome: Outcome | None = None
    rebuys_paid: float | None = None  # for all his rebuys and add-ons
    entries: dict[int, float] = field(default_factory=dict)  # the bounties won, by the place of each Winamax entry
    comebacks: int = 0  # how often the hands show him lose all his chips and play on
    shows_bounties: bool = False

    def joined(self, other: "Account") -> "Account":
        """From other files of the same tournament. His best place is his last."""
        outcomes = [each for each in (other.outcome, self.outcome) if each]
        paid = [each for each in (self.rebuys_paid, other.rebuys_paid) if each is not None]
        return Account(
            hero=self.hero or other.hero,
            started=min(filter(None, (self.started, other.started)), default=None),
            has_summary=self.has_summary or other.has_summary,
            outcome=min(outcomes, key=lambda each: (each.place, not each.ticket), default=None),
            rebuys_paid=max(paid, default=None),
            entries=self.entries | other.entries,
            comebacks=max(self.comebacks, other.comebacks),
            shows_bounties=self.shows_bounties or other.shows_bounties,
        )


def hero_name(hand: Hand) -> str | None:
    """Ignition names a player by his seat, and other rooms call every hero "Hero"."""
    if hand.hero is None or hand.room == "Ignition" or hand.names[hand.hero] == "Hero":
        return None
    return hand.names[hand.hero]


def goes_out(hand: Hand) -> bool:
    return hand.hero is not None and hand.net is not None and hand.stacks[hand.hero] + hand.net[hand.hero] < 0.005


def account_of_hands(hands: Sequence[Hand]) -> Account:
    """`hands` are in the order of play."""
    played = [hand for hand in hands if hand.hero is not None]
    return Account(
        hero=next(filter(None, map(hero_name, played)), None),
        started=next((hand.time for hand in hands if hand.time), None),
        outcome=_unpaid_finish(played[-1]) if played else None,
        comebacks=sum(goes_out(hand) for hand, _next in pairwise(played)),
        shows_bounties=any(hand.bounties for hand in hands),
    )


def _unpaid_finish(last: Hand) -> Outcome | None:
    """PokerStars names any prize in the hand in which a player goes out. Other rooms may leave it unsaid."""
    own = next((finish for finish in finishes(last) if finish.player == last.hero), None)
    if not (own and own.unpaid and last.room == "PokerStars" and goes_out(last)):
        return None
    wins_a_seat = any(remark.startswith(f"{last.names[own.player]} wins a") for remark in last.remarks)
    return None if wins_a_seat else Outcome(own.place, cash=0)


def account_of_summary(text: str, room: str, facts: Facts) -> Account:
    started = _STARTED.search(text[:HEAD])
    account = Account(started=read_time(started[1]) if started else None, has_summary=True, rebuys_paid=_rebuys(text))
    player = _PLAYER.search(text[:HEAD]) if room == "Winamax" else None
    if player:
        account = replace(account, hero=player[1].strip())
    place = facts.finish
    if not place:
        return account
    if room == "PokerStars":
        return _with_own_row(account, text, place)
    won = _WON.search(text[:HEAD] if room == "GGPoker" else text[-HEAD:])
    if room == "Winamax":  # which writes no line for a prize or a bounty of nothing
        entries = {place: facts.bounties_won or 0}
        return replace(account, outcome=_outcome(place, won[1] if won else ""), entries=entries)
    return replace(account, outcome=_outcome(place, won[1])) if won else account


def _sign(text: str) -> str | None:
    sign = currency_in(text)
    return SIGNS.get(sign, sign) or None


def _outcome(place: int, won: str) -> Outcome:
    """Of a sum such as "2€ + Ticket 5€ + Bounty 1€". A part with no figure, as a named ticket, leaves it unknown."""
    cash = tickets = 0.0
    for part in filter(None, map(str.strip, won.split(" + "))):
        if part.startswith("Bounty "):
            continue
        ticket = _TICKET.fullmatch(part)
        amount = money(ticket[1] or ticket[2] if ticket else part)
        if amount is None:
            return Outcome(place, currency=_sign(won))
        if ticket:
            tickets += amount
        else:
            cash += amount
    return Outcome(place, cash, tickets, _sign(won))


def _with_own_row(account: Account, text: str, place: int) -> Account:
    """PokerStars lists every finisher. Where several share the hero's place, it doesn't say which he is."""
    row = rf"^[^\S\n]*+{place}: (.{{1,60}}?)(?: \[[0-9]+\])? \([^()\n]{{0,60}}\),(.{{0,100}})"
    rows = re.findall(row, text, re.MULTILINE)
    if not rows:
        return account
    name, won = rows[0]
    outcome = Outcome(place, currency=_sign(won))
    target = _TARGET.search(text[:HEAD])
    if target and all(each.strip() == "(qualified for the target tournament)" for _name, each in rows):
        seat = money(target[1])
        outcome = Outcome(place, 0, seat, _sign(target[1])) if seat else outcome
    return replace(account, hero=name if len(rows) == 1 else None, outcome=outcome)


def _rebuys(text: str) -> float | None:
    """PokerStars gives totals, and Winamax counts and prices."""
    amounts = [money(total) for total in _REBUYS_PAID.findall(text[-HEAD:])]
    prices = {kind.lower(): price for kind, price in _PRICE.findall(text[:HEAD])}
    for kind, count in _BOUGHT.findall(text[:HEAD]):
        parts = prices.get(kind, "").split("+") if int(count) else ["0"]
        amounts += [part and part * int(count) for part in map(money, parts)]
    return None if not amounts or None in amounts else round(sum(filter(None, amounts)), 6)
