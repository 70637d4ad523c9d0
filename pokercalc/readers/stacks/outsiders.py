"""Lines that are no player: facts about the tournament, those who have finished, and sums."""

import math
import re
from statistics import fmean, median
from typing import Any, NamedTuple

from ..lists import Line, Sheet
from ..lists.rows import LONGEST_ROW
from ..lists.totals import adds_up
from ..lists.vocabulary import CAPTION_WORDS, TOTAL

_CHIPS = r"(?:de |of )?(?:chips?|fichas|stacks?)(?: count)?"
SUM = re.compile(rf"(?:{TOTAL}(?: {_CHIPS})?|{_CHIPS} {TOTAL}|{_CHIPS}(?= ))(?: in play| en juego)?:?", re.IGNORECASE)
_MEAN = re.compile("(?:average|avg|media|promedio):?", re.IGNORECASE)
_LABEL = re.compile(
    rf"(?:(?:{CAPTION_WORDS}|final|left|remaining|in|play|of|the|big|small|blind|starting|buy|de|del|en|juego"
    r"|restantes|quedan|medi[oa]|inicial|ciega|grande|pequeña)\b[ :.]*+)+"
)
_FACT = re.compile(
    r"\b(?:blinds?|ciegas?|players|jugadores|entries|entrants|entradas|buy ?in|pool|bolsa|paid|starting|inicial)\b"
    r"|(?:average|avg|promedio) | (?:medi[oa]|promedio|average)"
)
_STAGE = re.compile(r"(?:\S+ \S+ .*)?\b(?:table|mesa|day|d[ií]a|level|nivel) #?[0-9]{1,2}[a-f]?[:,;\s]*")
FINISHED = re.compile(r"(?i)(?:finished|busted|eliminated|eliminad[oa]|out|[0-9]+(?:st|nd|rd|th|\.?º))\b.*")
_MONEY = re.compile("[$€£]")


class Entry(NamedTuple):
    line: Line
    name: str
    stack: str  # empty where the line has none


def is_fact(row: str) -> bool:
    """`Players left 3` and `Day 2` can't be players. `Ante 25,000` and `Jason Day 25,000` can."""
    row = row[:LONGEST_ROW].lower()
    words = " ".join(word for word in re.findall(r"\w+", row) if not re.fullmatch("[0-9]+(?:k|m|bb)?", word))
    return bool(_STAGE.fullmatch(row) or (_FACT.search(words) and _LABEL.fullmatch(words)))


def still_playing(sheet: Sheet[Any], entries: list[Entry]) -> list[Entry]:
    """A lobby ends with those who are out. Where chips would be, they have a prize, their place or nothing."""
    stacks = [entry.stack for entry in entries if entry.stack and not SUM.fullmatch(entry.name)]
    in_chips = bool(stacks) and not _MONEY.search(stacks[0])
    are_large = bool(stacks) and len(stacks[0]) > 3
    at_the_end = True
    for place, (line, name, stack) in reversed(list(enumerate(entries, 1))):
        is_prize = in_chips and _MONEY.search(stack)
        if line.wanted or (stack and SUM.fullmatch(name)) or entries[0].line is entries[-1].line:
            continue
        has_finished = at_the_end and (is_prize or (are_large and stack == str(place) and place > 2))
        if has_finished or (name and stack == "0") or FINISHED.fullmatch(stack):
            line.leave_out("finished")
        elif not stack and (at_the_end or place == 1):
            line.leave_out("no_stack")
        elif is_prize or not stack:
            sheet.ask(line, "may_be_prize" if stack else "no_stack")
        else:
            at_the_end = at_the_end and (not name and place == len(entries))  # a sum may follow them
    return [entry for entry in entries if not entry.line.left_out]


def leave_out_sums(sheet: Sheet[Any]) -> None:
    """Arithmetic tells a total or an average from a player, and where it can't, the user does."""
    read = [(line, name, stack.value) for line in sheet.kept() for name, stack in line.read]
    labelled = [(line, name, value) for line, name, value in read if _LABEL.fullmatch(name.lower()) and not line.wanted]
    sums = {line for line, name, _ in labelled if SUM.fullmatch(name) or _MEAN.fullmatch(name)}
    players = [each for each in read if each[0] not in sums]
    if len(values := [value for _, _, value in players]) < 2:
        return
    largest, middle, mean = max(values), median(values), fmean(values)
    for line, name, value in labelled:
        if len(line.read) > 1:
            line.doubt = "may_be_label"
        elif SUM.fullmatch(name) and value > largest:
            if not adds_up(values, value):
                sheet.ask(line, "total_differs", found=math.fsum(values), total=value)
            line.leave_out("total")
        elif _MEAN.fullmatch(name) and math.isclose(value, mean, rel_tol=0.01):
            line.leave_out("fact")
        elif line in sums or 10 * value < middle:
            sheet.ask(line, "player_or_label")
        else:
            line.doubt = "may_be_label"
    line, name, _ = players[at := values.index(largest)]
    rest = values[:at] + values[at + 1 :]
    if line.wanted or len(rest) < 2 or not adds_up(rest, largest):
        return
    at_an_end = at in (0, len(rest)) and len(line.read) == 1
    if name or not at_an_end:
        line.doubt = "may_be_sum" if at == len(rest) > 2 or not name else line.doubt
    elif sum(bool(name) for _, name, _ in players) == len(rest):
        line.leave_out("total")
    elif len(rest) > 2 or (at and rest[0] > rest[1]):
        sheet.ask(line, "stack_or_total")
    else:
        line.doubt = "may_be_sum"  # 5000, 3000 and 2000 are far likelier three players
