"""Tournament summaries with a row for each finisher, as PokerStars, PokerTracker, Unibet and WPN write them.

GGPoker's, Winamax's and 888poker's hold only the hero's result.
"""

import math
import re
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError, model_validator

from pokercalc.engine import MAX_AMOUNT, MAX_PLACES, InputError

from ..lists import check_total
from ..numbers import CURRENCY, is_number, read_number, write_number
from .ladder import Payouts, Rung, climb

_MOST_FINISHERS = 200_000  # more than the largest file holds
_HEAD = 60  # lines in which a summary shows what it is

_STARS_ROW = re.compile(r"^[^\S\n]*+([0-9][0-9.,]{0,7}): (.*)", re.MULTILINE)
_TRACKER_ROW = re.compile(r"^[^\S\n]*+Place: (-?[0-9]{1,7}), Player: (.*)", re.MULTILINE)
_WITH_COUNTRY = re.compile(r"^\s*+[0-9]+: [^:\n]{1,60} \([^0-9()\n]{0,60}\),(?! *[0-9]+:)", re.MULTILINE)
_TITLE = re.compile(r"Tournament #[0-9]+,")
_PLAYERS = re.compile(
    r"^\s*+(?:([0-9][0-9,]{0,7}) players|(?:Registered )?players ?: ([0-9]{1,7}))\s*$", re.MULTILINE | re.IGNORECASE
)
_POOL = re.compile(r"Prize Pool: [^0-9\n]{0,4}([0-9][0-9.,]{0,20})")
_OWN_RESULT = re.compile(r"You finished (?:the tournament )?in(?: ([0-9]{1,7}))?")
_CASH = rf"((?:{CURRENCY})?[0-9](?:[0-9.,]{{0,18}}[0-9])?(?: ?{CURRENCY})?)"
_OWN_PRIZE = re.compile(
    # After a first day, GGPoker writes the cash behind a ticket of no worth, and no cash as "0 chips".
    rf"^(?:[0-9]{{1,7}}(?:st|nd|rd|th) : [^\n]{{1,60}}, (?:{CURRENCY}0 Entry ?)?|You won ){_CASH}"
    r"(?: \+ Bounty.*|(?<= 0) chips)?[^\S\n]*$",
    re.MULTILINE | re.IGNORECASE,
)
_888_TITLE = re.compile(r"\*{5} [^*\n]{1,40} Tournament Summary \*{5}")
_888_RESULT = re.compile(r"^.{1,60} finished ([0-9]{1,7})/([0-9]{1,7})(?: and won (.{1,60}?))?[^\S\n]*$", re.MULTILINE)
_UNIBET_ROW = re.compile(r"^[^\S\n]*+([0-9]{1,7}): .{1,100} finished(.*)", re.MULTILINE)
_AFTER_PRIZE = re.compile(r" (?:\([0-9.,]{1,9} ?%\)|FPP|SC)$")


class OwnResult(NamedTuple):
    entrants: int | None
    place: int | None
    prize: float | None


class OtsFinish(BaseModel):
    player_name: str = ""
    finish_position: int
    prize: float = Field(ge=0, le=MAX_AMOUNT)
    ticket_value: float = Field(default=0, ge=0, le=MAX_AMOUNT)


class Ots(BaseModel):
    """An Open Tournament Summary, the JSON in WPN's `.ots` files."""

    tournament_number: str | int = ""
    tournament_name: str = ""
    start_date_utc: str | None = None
    currency: str = ""
    prize_pool: float = Field(default=0, ge=0, le=MAX_AMOUNT)
    buyin_amount: float | None = Field(default=None, ge=0, le=MAX_AMOUNT)
    fee_amount: float | None = Field(default=None, ge=0, le=MAX_AMOUNT)
    bounty_fee_amount: float | None = Field(default=None, ge=0, le=MAX_AMOUNT)
    hero_player_name: str | None = None
    player_count: int = Field(default=0, ge=0, le=MAX_AMOUNT)
    tournament_finishes_and_winnings: list[OtsFinish] = Field(max_length=_MOST_FINISHERS, fail_fast=True)

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, root: Any) -> Any:
        """The standard puts the fields inside "ots", and WPN doesn't."""
        return root.get("ots", root) if isinstance(root, dict) else root


def is_ots(text: str) -> bool:
    return '"tournament_finishes_and_winnings"' in text


def read_ots(text: str) -> Ots:
    if text.count('"tournament_finishes_and_winnings"') > 1:
        raise InputError("several_structures")
    try:
        return Ots.model_validate_json(text[text.find("{") : text.rfind("}") + 1].encode(errors="replace"))
    except ValidationError as error:
        raise InputError("broken_summary") from error


def ots_payouts(summary: Ots) -> Payouts:
    rows = summary.tournament_finishes_and_winnings
    ticket = next((row.ticket_value for row in rows if row.ticket_value), 0)
    if ticket:
        raise InputError("prize_not_cash", text=f"ticket_value: {write_number(ticket)}")
    paid = sorted((row.finish_position, row.prize) for row in rows if row.prize)
    # It is written when the hero goes out, with no prize for those who play on.
    if not paid or paid[0][0] != 1:
        raise InputError("summary_unfinished")
    payouts = climb([Rung(place, place, write_number(prize)) for place, prize in paid])
    if not any(row.finish_position == len(paid) + 1 for row in rows) and summary.player_count != len(paid):
        if not summary.prize_pool:
            raise InputError("summary_cut_short", place=len(paid))
        check_total(payouts.prizes, summary.prize_pool)
    return payouts


def both_ends(lines: list[str]) -> str:
    """The first and last lines of a summary, which hold all but the list of finishers."""
    return "\n".join(line[:200] for line in lines[:_HEAD] + lines[_HEAD:][-_HEAD:])


def own_result(lines: list[str]) -> OwnResult:
    """What a summary says of the field and the hero, apart from its list of finishers."""
    text = both_ends(lines)
    result = _888_RESULT.search(text) if _888_TITLE.search(text) else None
    if result:
        won = result[3] or "0"
        return OwnResult(int(result[2]), int(result[1]), read_number(won) if is_number(won) else None)
    players, place, prize = (pattern.search(text) for pattern in (_PLAYERS, _OWN_RESULT, _OWN_PRIZE))
    return OwnResult(
        int((players[1] or players[2]).replace(",", "")) if players else None,
        int(place[1]) if place and place[1] else None,
        read_number(prize[1]) if prize and is_number(prize[1]) else None,
    )


def listed_prize(text: str, place: int) -> float | None:
    """The cash on one place's row in a PokerStars summary, even where others still play or won tickets."""
    prizes = {_AFTER_PRIZE.sub("", won) or "0" for row, won in _stars_finishers(text) if _place(row) == place}
    prize = prizes.pop() if len(prizes) == 1 else ""
    return read_number(prize) if is_number(prize) else None


def listed_entries(text: str) -> int:
    """A PokerStars summary has a row for each entry, while its count of players leaves out re-entries."""
    return len(_STARS_ROW.findall(text))


def _place(written: str) -> int:
    return int(written.replace(",", "").replace(".", ""))


def _own_prize_only(own: OwnResult) -> InputError:
    if not (own.place and own.entrants):
        return InputError("own_prize_only")
    if own.prize is None:
        return InputError("own_place_in_field", place=own.place, entrants=own.entrants)
    return InputError("own_prize_in_field", place=own.place, entrants=own.entrants, prize=own.prize)


def read_summary(lines: list[str]) -> Payouts | None:
    """None for text that is no summary."""
    text = "\n".join(lines)
    if is_ots(text):
        return ots_payouts(read_ots(text))
    head = "\n".join(line[:200] for line in lines[:_HEAD])
    players = _PLAYERS.search(head)
    from_tracker = bool(_TRACKER_ROW.search(head))
    from_stars = _WITH_COUNTRY.search(head) or (players and _TITLE.search(head) and _STARS_ROW.search(head))
    if not (from_tracker or from_stars):
        if _OWN_RESULT.search(head) or _888_TITLE.search(head):
            raise _own_prize_only(own_result(lines))
        return None
    if len(lines) > _MOST_FINISHERS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    if text.count("Tournament started") > 1 or text.count("Tournament Summary") > 1:
        raise InputError("several_structures")
    finishers = _tracker_finishers(text) if from_tracker else _stars_finishers(text)
    if "Unibet Tournament #" in head:
        finishers = [(place, prize.strip()) for place, prize in _UNIBET_ROW.findall(text)]
    payouts = climb(_paid(finishers))
    stated_pool = _POOL.search(head)
    pool = read_number(stated_pool[1]) if stated_pool else 0
    if pool and math.fsum(payouts.prizes) >= pool - 0.01 * len(payouts.prizes):
        return payouts
    if pool and from_tracker:  # it writes 0 for a prize that it never saw
        check_total(payouts.prizes, pool)
    # One row with no prize may just have been cut off before it. Two show that the money has ended.
    paid = len(payouts.prizes)
    field = own_result(lines).entrants or 0
    below = {place for place, _ in finishers if len(place) < 7} >= {str(paid + 1), str(paid + 2)}
    if len(finishers) < field and not below:
        raise InputError("summary_cut_short", place=paid)
    return payouts


def _stars_finishers(text: str) -> list[tuple[str, str]]:
    """Names and countries may hold anything, but the prize follows the last comma and space."""
    rows = ((place, rest.rstrip()) for place, rest in _STARS_ROW.findall(text))
    return [(place, rest.rpartition(", ")[2] if ", " in rest and rest[-1] != "," else "") for place, rest in rows]


def _tracker_finishers(text: str) -> list[tuple[str, str]]:
    finishers = []
    for place, rest in _TRACKER_ROW.findall(text):
        _, won, prize = rest.rpartition(", Won: ")
        if not won or int(place) < 1:
            raise InputError("summary_unfinished")
        prize = prize.partition(", ")[0].rstrip(", ")
        finishers.append((place, prize if prize.strip("$€£0.,") else ""))
    return finishers


def _paid(finishers: list[tuple[str, str]]) -> list[Rung]:
    paid = [(place, prize) for place, prize in finishers if prize]
    if any(prize == "still playing" for _, prize in paid):
        raise InputError("summary_unfinished")
    if len(paid) > MAX_PLACES:
        raise InputError("too_many_places", limit=MAX_PLACES)
    rungs = []
    for place, won in paid:
        prize = _AFTER_PRIZE.sub("", won)
        if not is_number(prize):
            raise InputError("prize_not_cash" if re.search("(?i)ticket|qualified", won) else "unclear_row", text=won)
        number = _place(place)
        rungs.append(Rung(number, number, prize))
    return rungs
