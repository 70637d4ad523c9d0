"""Lines that are no player: titles, facts about the tournament, those who have finished, and totals."""

import math
import re
from statistics import median, mode
from typing import Any, NamedTuple

from ..lists import Sheet, SheetLine
from ..lists.rows import LONGEST_ROW
from ..lists.totals import adds_up
from ..lists.vocabulary import CAPTION_WORDS, TOTAL
from ..numbers import is_number

SUM = re.compile(rf"\b(?:{TOTAL}|in play|en juego)\b", re.IGNORECASE)
_LABEL = re.compile(
    rf"(?:(?:{CAPTION_WORDS}|final|left|remaining|in|play|of|the|big|small|blind|starting|buy|de|del|en|juego"
    r"|restantes|quedan|medi[oa]|inicial|ciega|grande|pequeña)\b[ :.]*+)+"
)
_FACT = re.compile(
    r"\b(?:blinds?|ciegas?|players|jugadores|entries|entrants|entradas|buy ?in|pool|bolsa|paid|starting|inicial)\b"
    r"|\b(?:average|avg|promedio|medi[oa])\b"
)
_STAGE = re.compile(r"(?:\S+ \S+ .*)?\b(?:table|mesa|day|d[ií]a|level|nivel) #?[0-9]{1,2}[a-f]?[:,;\s]*")
FINISHED = re.compile(r"(?i)(?:finished|busted|eliminated|eliminad[oa]|out|[0-9]+(?:st|nd|rd|th|\.?º))\b.*")
_MONEY = re.compile("[$€£]")
_LEADER = re.compile("[0-9]+[.,][0-9]+ ?[mM]")  # people write 1.2M above 850k or 850,000
_COMPARED = 30  # lines that show how a list is written


class StackEntry(NamedTuple):
    line: SheetLine
    name: str
    stack: str  # empty where the line has none


def is_fact(row: str) -> bool:
    """`Players left 3` and `Day 2` can't be players. `Ante 25,000` and `Jason Day 25,000` can."""
    row = row[:LONGEST_ROW].lower()
    words = " ".join(word for word in re.findall(r"\w+", row) if not re.fullmatch("[0-9]+(?:k|m|bb)?", word))
    return bool(_STAGE.fullmatch(row) or (_FACT.search(words) and _LABEL.fullmatch(words)))


def _style(entry: StackEntry) -> dict[str, object]:
    """How a line is written. None stands for what it doesn't show, as 900 doesn't show how thousands are marked."""
    digits = re.sub("[^0-9]", "", entry.stack)
    return {
        "suffix": re.sub(r"[0-9.,'’\s]", "", entry.stack),
        "is_grouped": digits != entry.stack if entry.name and len(digits) > 3 and entry.stack[-1].isdigit() else None,
        "is_year": bool(re.fullmatch("20[1-3][0-9]", entry.stack)),
        "is_numbered": entry.line.text.lstrip("# ")[:1].isdigit() if entry.name[:1].isalpha() else None,
        "separator": next((mark for mark in "\t;|:" if mark in entry.line.text), "") if entry.name else None,
    }


def _oddities(top: StackEntry, below: list[StackEntry]) -> int:
    """In how many ways a line is written like none of those below it, where most of them agree."""
    styles = [_style(entry) for entry in below]
    count = 0
    for trait, own in _style(top).items():
        others = [style[trait] for style in styles if style[trait] is not None]
        if own is not None and len(others) > 1 and own not in others:
            count += 2 * others.count(mode(others)) >= len(others)
    return count


def without_titles(sheet: Sheet[Any], entries: list[StackEntry]) -> list[StackEntry]:
    """A top line that is unlike those below it in two ways is a title. One way may be chance, so the user says."""
    sample = [each for each in entries[:_COMPARED] if is_number(each.stack) and not SUM.search(each.name)]
    for at, top in enumerate(sample[:-1]):
        below = sample[at + 1 :]
        if not top.name or top.line.wanted or top.line is below[0].line:
            break
        players = below[1:] if len(below) > 2 else below  # the next line may be a second title
        is_wordy = len(top.name.split()) > max(len(each.name.split()) for each in players)
        is_money = bool(_MONEY.search(top.stack)) and not any(_MONEY.search(each.stack) for each in below)
        oddities = max(_oddities(top, below), is_money)
        if not oddities or _LEADER.fullmatch(top.stack):
            top.line.doubt = "may_be_title" if is_wordy else ""
            break
        if oddities + is_wordy < 2:
            sheet.ask(top.line, "player_or_label")
        top.line.leave_out("title")
    return [entry for entry in entries if not entry.line.left_out]


def still_playing(sheet: Sheet[Any], entries: list[StackEntry]) -> list[StackEntry]:
    """A lobby ends with those who are out. Where chips would be, they have a prize, their place or nothing."""
    stacks = [entry.stack for entry in entries if entry.stack and not SUM.search(entry.name)]
    in_chips = bool(stacks) and not _MONEY.search(stacks[0])
    are_large = bool(stacks) and len(stacks[0]) > 3
    at_the_end = True
    for place, (line, name, stack) in reversed(list(enumerate(entries, 1))):
        is_prize = in_chips and _MONEY.search(stack)
        if line.wanted or (stack and SUM.search(name)) or entries[0].line is entries[-1].line:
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


def leave_out_total(sheet: Sheet[Any]) -> None:
    """A line that is the sum of the others is a total, whatever its label. Where that may be chance, the user says."""
    read = [(line, name, stack.value) for line in sheet.kept() for name, stack in line.read]
    values = [value for _, _, value in read]
    if len(values) < 3:
        return
    at = values.index(max(values))
    line, name, largest = read[at]
    rest = values[:at] + values[at + 1 :]
    found = math.fsum(rest)
    # Chips are whole, so their sum is exact. Stacks in big blinds are rounded.
    is_sum = found == largest if all(value % 1 == 0 for value in values) else adds_up(rest, largest)
    is_last = at == len(rest)
    among_names = all(other_name for other, other_name, _ in read if other is not line)
    is_labelled = bool(SUM.search(name)) or (among_names and not name)
    if line.wanted:
        return
    if len(line.read) > 1 or not (is_labelled or is_last or at == 0):
        line.doubt = "may_be_sum" if is_sum else line.doubt
    elif not is_sum:
        is_near = math.isclose(found, largest, rel_tol=0.01) and (is_labelled or (is_last and len(rest) > 2))
        if is_near or SUM.search(name):
            sheet.ask(line, "total_differs", found=found, total=largest)
    elif is_labelled or (name and is_last and len(rest) > 2):
        line.leave_out("total")
    elif len(rest) > 2 or (is_last and rest[0] > rest[1]):
        sheet.ask(line, "stack_or_total")
    else:
        line.doubt = "may_be_sum"  # 5000, 3000 and 2000 are far likelier three players


def question_labels(sheet: Sheet[Any]) -> None:
    """`Ante` may be a player's name, but hardly with a tenth of the usual stack."""
    read = [(line, name, stack.value) for line in sheet.kept() for name, stack in line.read]
    usual = median(value for _, _, value in read) if read else 0
    for line, name, value in read:
        if not line.wanted and _LABEL.fullmatch(name.lower()):
            if 10 * value < usual or SUM.search(name):
                sheet.ask(line, "player_or_label")
            line.doubt = "may_be_label"
