"""One number, as people type it in English or Spanish."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from pokercalc.engine import InputError, check_amount

Unit = Literal["", "%", "bb"]

MAX_NUMBER_LENGTH = 60
_SEARCHED = 5000  # characters, for a currency

CURRENCY = (
    r"(?:(?<![a-z])(?:us|ca?|au?|r|t|hk|mx|nz)\$|[$€£¥₹₽₩₱₴₺]"
    r"|(?<![a-z])(?:usd|eur|gbp|cad|aud|chf|brl|mxn|ars|cop|clp|pen|inr|cny|jpy|sek|nok|dkk|pln|czk|rub"
    r"|euros?|dollars?|d[oó]lares|pesos)(?![a-z]))"
)
SUFFIX = r"(?:k|mill[oó]n(?:es)?|millions?|mil|m|%|bbs?)"
_SHORT_SUFFIXES = {"mil": "k", "bbs": "bb"}
_POWERS = {"k": 3, "m": 6}  # of ten
_UNITS: dict[str, Unit] = {"%": "%", "bb": "bb"}

_NUMBER = re.compile(
    rf"\+?(?:{CURRENCY} ?)?(?P<digits>[.,]?[0-9][0-9.,' ]*?)(?:e(?P<exponent>[+-]?[0-9]{{1,2}}))?"
    rf" ?(?P<suffix>{SUFFIX})? ?(?:{CURRENCY}|chips|fichas)?"
)
_USUAL = re.compile(
    r"[$€£]?(?:((?:[0-9]{1,11}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,2})?)"
    r"|([1-9][0-9]{0,2}(?:\.[0-9]{3}){1,2}))(?: ?€)?"
)
_SEVERAL = re.compile(r"(?:[1-9][0-9] +)?[1-9][0-9]{2}(?: +[1-9][0-9]{2})+|.*[0-9] *[\t\n]\s*[0-9].*", re.DOTALL)
_DIGIT = re.compile("[0-9]")
_PLAIN = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<fraction>[0-9]*))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<mark>[.,' ])[0-9]{3}(?:(?P=mark)[0-9]{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<fraction>[0-9]*))?"
)


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: Unit = ""


def read_quantity(text: str, implied: Literal["", "k", "%", "bb"] = "") -> Quantity:
    """A number with its unit. `implied` is the suffix of a number that is typed with none."""
    usual = None if implied else _USUAL.fullmatch(text)
    if usual:  # this is several times quicker, which tells in a long list
        return Quantity(float(usual[1].replace(",", "") if usual[1] else usual[2].replace(".", "")))
    spelling = " ".join(text.lower().replace("’", "'").split())
    found = _NUMBER.fullmatch(spelling.lstrip("-−")) if len(spelling) <= MAX_NUMBER_LENGTH else None
    if not found:
        raise InputError("not_a_number", text=text)
    if spelling[0] in "-−":
        raise InputError("negative")
    suffix = _SHORT_SUFFIXES.get(found["suffix"], found["suffix"]) or ""
    if suffix.startswith("m"):  # "million" in any spelling
        suffix = "m"
    if not suffix and not found["exponent"]:
        suffix = implied
    digits = _digits(found["digits"].strip(), "e" if found["exponent"] else suffix, text)
    power = int(found["exponent"] or 0) + _POWERS.get(suffix, 0)
    value = float(digits.scaleb(power))
    check_amount(value, "")
    return Quantity(value, _UNITS.get(suffix, ""))


def read_number(text: str) -> float:
    """An amount of chips or money, which has no unit."""
    quantity = read_quantity(text)
    if quantity.unit:
        raise InputError("unit_not_taken", unit=quantity.unit)
    return quantity.value


def check_one_number(text: str) -> None:
    """A browser turns a column that is pasted into one cell into `250 180 950`, which also spells 250 million."""
    if _SEVERAL.fullmatch(text.strip()):
        raise InputError("several_numbers", text=" ".join(text.split()))


def currency_in(text: str) -> str:
    """The first currency sign or code in a text, or nothing."""
    found = re.search(rf"{CURRENCY}(?= ?[0-9])|(?<=[0-9k]) ?{CURRENCY}", text[:_SEARCHED], re.IGNORECASE)
    sign = found[0].strip().upper() if found else ""
    return {"EURO": "€", "EUROS": "€"}.get(sign, "$" if len(sign) > 3 else sign)


def is_number(text: str) -> bool:
    """Whether the text is spelt as one number, whatever its size."""
    if _USUAL.fullmatch(text):
        return True
    if "\t" in text.strip() or not _DIGIT.search(text):  # a tab parts cells, though a space may group thousands
        return False
    try:
        read_quantity(text)
    except InputError as error:
        return error.code not in ("not_a_number", "bad_grouping")
    return True


def _digits(digits: str, suffix: str, text: str) -> Decimal:
    plain = _PLAIN.fullmatch(digits)
    grouped = _GROUPED.fullmatch(digits)
    found = plain or grouped
    if not found:
        raise InputError("bad_grouping", text=text)
    if plain and grouped:
        # One mark before three digits separates thousands, except where nobody means a thousand of the unit.
        if suffix == "k" or (suffix == "bb" and digits.endswith("00")):
            raise InputError("ambiguous_number", text=text)
        found = plain if suffix else grouped
    return Decimal(f"0{re.sub('[^0-9]', '', found['whole'])}.{found['fraction'] or 0}")


def write_number(value: float, decimal_mark: str = ".") -> str:
    """The shortest spelling that `read_number` turns back into the same float."""
    whole, _, fraction = f"{Decimal(repr(float(value))):f}".partition(".")
    fraction = fraction.rstrip("0")
    if len(fraction) == 3 and whole != "0":
        fraction += "0"  # 12.345 would read as twelve thousand
    return whole + (decimal_mark + fraction if fraction else "")
