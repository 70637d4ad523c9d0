"""The facts of a tournament, and what one hand's heading and remarks say of them."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from pokercalc.engine import InputError

from ..numbers import CURRENCY, currency_in, read_number
from .hand import Hand

LINE = 400  # characters of a line that are looked at
HEAD = 3000  # and of a heading
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}
_FIGURE = r"[0-9](?:[0-9.,]{0,18}[0-9])?"
MONEY = rf"(?i:(?:{CURRENCY} ?)?{_FIGURE}(?: ?{CURRENCY})?)"
_SUM = rf"{MONEY}(?: ?[+/-] ?{MONEY}){{0,2}}"
_BUY_INS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"(?i:(?:^|[ (])buy[- ]?in(?: ?: ?| (?=[$€£])))({_SUM})(?=\)| level|[^\S\n]*$)",
        rf"(?:Tournament|Torneio|Torneo) (?:#|n\.º )[0-9]+,? (?=[^+\n]{{1,24}}\+)({_SUM})(?= -| Hold'em)",
        rf"Hold'em ({MONEY}) Buy-in",
    )
]
_FREE = re.compile(r"#[0-9]+,? Free(?:roll +Hold'em| - )|buyIn: Free|Buy-In: Free")
# In these rooms a third part of the buy-in is the bounty. In iPoker's it may be a jackpot.
_BOUNTY_ROOMS = ("PokerStars", "GGPoker", "Winamax")
_NAMES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(?:tournamentname|name|Game Name): (.+)",
        r"^Winamax Poker - Tournament \"(.+)\" buyIn",
        r"^Winamax Poker - Tournament summary ?: (.+)\([0-9]+\)",
        r"^(?:Poker Hand #\w+: )?Tournament #[0-9]+, (.+?),? Hold'em No Limit(?: - Level|\s*$)",
        r"\(Tournament: (.+) Buy-In",
        r"^Tournament '(.+)' '[0-9]+'",
        r"^Game Hand #[0-9]+ - (.+) Tournament #",
        r"^Game ID: [0-9]+ [0-9/]+ (.+), Table [0-9]",
        r"^Table (.+) \([0-9]+\) Table #",
    )
]
_FIELD = re.compile(r"^(\w+): (.+)", re.MULTILINE)
_FINISH = re.compile(
    r"(.+) (?:(?:finished (?:the tournament )?(?:in )?|(?i:terminou|acabou) o torneio em )"
    r"([0-9]{1,7})(?:st|nd|rd|th|\.?[º°])?(?: place| lugar)?|wins the tournament|(?:ganhou|venceu) o torneio)(.*)"
)
_MAY_BE_FINISH = re.compile("finished|wins the t|o torneio")  # much quicker
_RECEIVED = re.compile(
    rf",? (?:and (?:receive[ds]|wins|won)|e recebeu) ({MONEY})(?: [A-Z]{{3}})?(?:\.| - (?:congratulations|parabéns)!)?"
)
_RANKING = re.compile(r"([^:\[]+?) *+(?:\[ME\] *+)?: (?:Ranking ([1-9][0-9]{0,6})|Prize Cash \[(.+)\]|Prize .*)")


@dataclass(frozen=True)
class Finish:
    player: int  # a seat of the hand
    place: int
    prize: float | None  # None where the line names no cash
    unpaid: bool = False  # the line ends at the place; it doesn't go on to a ticket


@dataclass(frozen=True)
class Facts:
    """Each is None, or false, where the files don't hold it."""

    name: str | None = None
    currency: str | None = None
    buy_in: float | None = None  # of one entry, with the fee and the bounty
    bounty: float | None = None  # the part of it that goes on the player's head
    starting_stack: float | None = None
    entrants: int | None = None
    finish: int | None = None  # the hero's place
    prize: float | None = None  # the hero's
    payouts: tuple[float, ...] | None = None  # every paid place, or None
    knockout: Literal["plain", "progressive"] | None = None  # a plain one pays the whole bounty, so heads never grow
    all_entries: int | None = None  # in the whole tournament, with re-entries, which `entrants` may leave out
    extra_chips: float | None = None  # from everybody's rebuys and add-ons
    has_rebuys: bool = False  # rebuys or add-ons were sold, whether or not `extra_chips` counts them
    was_deal: bool = False  # the top of `payouts` looks like what the last players agreed on, not like a ladder
    may_be_cash: bool = False  # nothing in the file tells it from a cash game
    entries: int | None = None  # how many the hero paid for
    bounties_won: float | None = None  # by the hero, apart from `prize`

    def filled_from(self, other: "Facts") -> "Facts":
        known = {name: fact for name, fact in vars(self).items() if fact is not None and fact is not False}
        return replace(other, **known)


def finishes(hand: Hand) -> list[Finish]:
    """A line must start with a player of the hand and go straight on, which a line of chat doesn't."""
    if hand.room == "Ignition":
        return _rankings(hand)
    found: dict[int, Finish] = {}
    for remark in hand.remarks:
        line = _FINISH.fullmatch(remark[:LINE].strip()) if _MAY_BE_FINISH.search(remark) else None
        if not line:
            continue
        name, written_place, rest = line.groups()
        if hand.room == "partypoker":
            name = name.removeprefix("Player ")
        place = int(written_place or 1)
        if name in hand.names and place:
            seat = hand.names.index(name)
            received = _RECEIVED.fullmatch(rest)
            found[seat] = Finish(seat, place, money(received[1]) if received else None, unpaid=rest in ("", "."))
    return list(found.values())


def _rankings(hand: Hand) -> list[Finish]:
    """Ignition gives a place and its prize a line each."""
    places = {}
    prizes = {}
    for remark in hand.remarks:
        line = _RANKING.fullmatch(remark[:LINE].strip())
        if line and line[1] in hand.names:
            if line[2]:
                places[hand.names.index(line[1])] = int(line[2])
            else:
                prizes[hand.names.index(line[1])] = money(line[3] or "")
    return [Finish(seat, place, prizes.get(seat), seat not in prizes) for seat, place in places.items()]


def heading_facts(heading: str, room: str) -> Facts:
    heading = heading[:HEAD].encode(errors="replace").decode()  # JSON can spell half of a character
    heading = "\n".join(line[:LINE].strip() for line in heading.splitlines())
    fields = dict(_FIELD.findall(heading))
    named = _first_found(_NAMES, heading)
    name = None if named is None else named.strip()
    unnamed = heading.replace(name, "", 1) if name else heading  # a name may hold a price that is not the buy-in
    written = _first_found(_BUY_INS, unnamed) or ""
    parts = [money(part) for part in re.split("[+/-]", written)]
    bounty = None
    if "buyin_amount" in fields:  # Open Hand History
        parts = [money(fields.get(f"{key}_amount", "0")) for key in ("buyin", "fee", "bounty_fee")]
        bounty = money(fields.get("bounty_value_amount", "")) or parts[2] or None
    amounts = [part for part in parts if part is not None]
    if len(amounts) == 3 and room in _BOUNTY_ROOMS:
        bounty = max(amounts[1:]) or None  # the rooms differ on whether it comes before the fee, which is smaller
    buy_in: float | None = None
    if amounts == parts:  # every part could be read
        buy_in = round(sum(amounts), 6)
    elif _FREE.search(heading):
        buy_in = 0
    currency = currency_in(written) or fields.get("currency", "")[:8]
    place = int(fields["place"]) if re.fullmatch("[1-9][0-9]{0,6}", fields.get("place", "")) else None
    return Facts(
        name=name,
        currency=SIGNS.get(currency, currency) or None,
        buy_in=buy_in,
        bounty=bounty,
        starting_stack=money(fields.get("initial_stack", "")) or None,
        finish=place,
        prize=money(fields.get("win", "")) if place else None,
    )


def _first_found(patterns: list[re.Pattern[str]], text: str) -> str | None:
    for pattern in patterns:
        found = pattern.search(text)
        if found:
            return found[1]
    return None


def money(text: str) -> float | None:
    with suppress(InputError):
        return read_number(text.strip())
    return None
