"""The prize among the words and figures that follow a place, in lower case."""

import re
from itertools import islice

from pokercalc.engine import InputError

from ..lists.rows import LONGEST_ROW
from ..lists.totals import in_proportion
from ..numbers import CURRENCY, is_number, read_quantity

# An amount alone, or money after nothing but a name.
_SIMPLE = re.compile(
    r"(?:[\t :=|,;–—-]*+|([^0-9$€£%+&]{1,100}+)(?=[$€£]))"
    r"([$€£]?[0-9][0-9.,]*+(?<![.,])(?:e[+-]?[0-9]{1,2})?(?: ?[%€])?)"
)
_AMOUNT = re.compile(
    rf"(?:(?P<before>{CURRENCY}) ?|(?<![\w#.])(?<![0-9],)(?<![0-9]e[+-])(?<![a-z]/))"
    r"(?P<figure>(?>[0-9]{1,3}(?: [0-9]{3}(?![0-9%]))+(?:[.,][0-9]+)?|\.?[0-9]+(?:[.,'’][0-9]+)*)"
    r"(?> ?(?:k|millions?|mill[oó]n(?:es)?|mil|m)(?!\w))?)"
    r"(?:(?P<percent> ?(?:%|per ?cent\b|por ciento\b))"
    rf"|(?P<after> ?{CURRENCY}(?! ?[0-9]))|(?: ?(?:kr|zł|kč|ft|lei))?(?!\w))"
)
_UNPAID = re.compile(
    r"[\t :=|,;]*+(?:[$€£]? *[-–—] *€?|[$€£]0(?:[.,]00)?|0(?:[.,]00)? ?[%€])$"
    r"|[^0-9]*\b(?:no prize|no payout|nothing|none|unpaid|sin premio|nada|rien|nichts)\b[^0-9]*$"
)
_NOT_ALL_CASH = re.compile(
    r"(?:[+&]|\b(?:plus|and|más|y)\b)[^+&]{0,40}\b(?:ticket|seat|entry|package|entrada|asiento|plaza|paquete)"
)
# An open range, a prize to share, a multiple or a scale: the figure is not what each place named is paid.
_QUALIFIED = re.compile(
    r"^\+|^ (?:and|or|&) (?:lower|below|up|above|beyond)|^: ?[-−][0-9]|[0-9] ?[x×] ?[$€£0-9]"
    r"|\b(?:onwards?|adelante|split|shared?|divided|total|repartir)\b(?! of)"
    r"|[0-9] ?(?:bbs?|mio|mln|mm|mill?\.|milion[ei]|millionen|milhões|mila|thousand|grand|billion|bn|lakhs?|crores?)\b"
)
_LETTERS = re.compile(r"[^\W\d_]")
_DIGIT = re.compile("[0-9]")
_LONGEST_CURRENCY = len("dollars ")
_MOST_FIGURES = 6
_THREES = re.compile("[1-9][0-9]{2}(?: [1-9][0-9]{2})+")


def has_amount(text: str) -> bool:
    return bool(_SIMPLE.fullmatch(text) or _amounts(text))


def has_money(text: str) -> bool:
    """Whether an amount in the text has a currency or a percent sign."""
    return any(any(found.group("before", "after", "percent")) for found in _amounts(text))


def is_unpaid(rest: str) -> bool:
    return len(rest) <= LONGEST_ROW and bool(_UNPAID.match(rest))


def prizes_in(rests: list[str]) -> list[str]:
    """One prize from each row, or "" for a row that has none."""
    signed = bool(rests) and has_money(rests[0])
    found = [_prize(rest, signed=signed) for rest in rests]
    prizes = [prize for prize, _ in found]
    shared = [(read_quantity(prize).value, read_quantity(share).value) for prize, share in found if share]
    if shared:
        amounts, shares = zip(*shared, strict=True)
        if not in_proportion(amounts, shares):
            raise InputError("several_structures")
    # `500 400` over `300 300` may be two columns, unless some prize shows that spaces group thousands here.
    spaced = [prize for prize in prizes if " " in prize]
    if spaced and all(map(_THREES.fullmatch, spaced)):
        raise InputError("ambiguous_list", text=spaced[0])
    return prizes


def _prize(rest: str, *, signed: bool) -> tuple[str, str]:
    """The prize and, where it is a bare number beside a percentage, that percentage."""
    simple = _SIMPLE.fullmatch(rest)
    if simple and not rest.startswith((": -", ":-")) and not (simple[1] and _QUALIFIED.search(rest)):
        return simple[2], ""
    if len(rest) > LONGEST_ROW or _QUALIFIED.search(rest):
        raise InputError("unclear_row", text=rest.strip())
    if _NOT_ALL_CASH.search(rest):
        raise InputError("prize_not_cash", text=rest.strip())
    amounts = _amounts(rest)
    money = [found for found in amounts if found["before"] or found["after"]]
    percents = [f"{found['figure']}%" for found in amounts if found["percent"]]
    plain = [found for found in amounts if not any(found.group("before", "after", "percent"))]
    if len(money) > 1 or len(percents) > 1 or len(amounts) == _MOST_FIGURES:
        raise InputError("several_structures")
    if money:
        # In `4, 5 $100` the first figure may be one more place.
        if plain and plain[0] is amounts[0] and not _LETTERS.search(rest, 0, money[0].start()):
            raise InputError("unclear_row", text=rest.strip())
        return money[0][0] if is_number(money[0][0]) else money[0]["figure"], ""
    if len(plain) > 1:
        raise InputError("several_structures")
    if not plain:
        return "".join(percents), ""
    # Among prizes with a currency, `cobalt 19` is a name with no prize.
    if signed and not percents and plain[0]["figure"].isdigit() and _LETTERS.search(rest):
        raise InputError("unclear_row", text=rest.strip())
    return plain[0]["figure"], "".join(percents)


def _amounts(text: str) -> list[re.Match[str]]:
    digit = _DIGIT.search(text)
    if not digit:
        return []
    start = max(0, digit.start() - _LONGEST_CURRENCY)  # skipping a name is most of the time saved
    return list(islice(_AMOUNT.finditer(text, start, LONGEST_ROW), _MOST_FIGURES))
