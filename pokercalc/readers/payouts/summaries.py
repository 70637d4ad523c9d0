"""Tournament summaries as PokerStars and PokerTracker write them: a row for each finisher."""

import math
import re

from pokercalc.engine import MAX_PLACES, InputError

from ..lists import check_total
from ..numbers import is_number, read_number
from .ladder import Payouts, Rung, climb

_MOST_FINISHERS = 200_000  # more than the largest file holds
_HEAD = 60  # lines in which a summary shows what it is

_STARS_ROW = re.compile(r"^[^\S\n]*+([0-9][0-9.,]{0,7}): (.*)", re.MULTILINE)
_TRACKER_ROW = re.compile(r"^[^\S\n]*+Place: (-?[0-9]{1,7}), Player: (.*)", re.MULTILINE)
_WITH_COUNTRY = re.compile(r"^\s*+[0-9]+: [^:\n]{1,60} \([^0-9()\n]{0,60}\),(?! *[0-9]+:)", re.MULTILINE)
_TITLE = re.compile(r"Tournament #[0-9]+,")
_PLAYERS = re.compile(r"^\s*+(?:([0-9]{1,7}) players|Players: ([0-9]{1,7}))\s*$", re.MULTILINE)
_POOL = re.compile(r"Prize Pool: [^0-9\n]{0,4}([0-9][0-9.,]{0,20})")
_OWN_RESULT = re.compile(r"You finished (?:the tournament )?in")
_AFTER_PRIZE = re.compile(r" (?:\([0-9.,]{1,9} ?%\)|FPP|SC)$")


def read_summary(lines: list[str]) -> Payouts | None:
    """None for text that is no summary."""
    head = "\n".join(line[:200] for line in lines[:_HEAD])
    players = _PLAYERS.search(head)
    from_tracker = bool(_TRACKER_ROW.search(head))
    from_stars = _WITH_COUNTRY.search(head) or (players and _TITLE.search(head) and _STARS_ROW.search(head))
    if not (from_tracker or from_stars):
        if _OWN_RESULT.search(head):
            raise InputError("own_prize_only")
        return None
    if len(lines) > _MOST_FINISHERS:
        raise InputError("list_too_long", limit=MAX_PLACES)
    text = "\n".join(lines)
    if text.count("Tournament started") > 1 or text.count("Tournament Summary") > 1:
        raise InputError("several_structures")
    finishers = _tracker_finishers(text) if from_tracker else _stars_finishers(text)
    payouts = climb(_paid(finishers))
    pool = read_number(found[1]) if (found := _POOL.search(head)) else 0
    if pool and math.fsum(payouts.prizes) >= pool - 0.01 * len(payouts.prizes):
        return payouts
    if pool and from_tracker:  # it writes 0 for a prize that it never saw
        check_total(payouts.prizes, pool)
    # One row with no prize may just have been cut off before it. Two show that the money has ended.
    paid, field = len(payouts.prizes), int(players[1] or players[2]) if players else 0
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
        if not is_number(prize := _AFTER_PRIZE.sub("", won)):
            raise InputError("prize_not_cash" if re.search("(?i)ticket|qualified", won) else "unclear_row", text=won)
        number = int(place.replace(",", "").replace(".", ""))
        rungs.append(Rung(number, number, prize))
    return rungs
