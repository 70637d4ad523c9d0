"""Bet sizes, raise sizes and chances, as players type them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from pokercalc.engine import InputError, check_amount

from .numbers import is_number, read_number, read_quantity, write_number

PotUnit = Literal["chips", "bb"]
BetUnit = Literal["chips", "pots"]
RaiseUnit = Literal["chips", "bets"]
_Unit = TypeVar("_Unit")

MOST_BARE_POTS = 5

_DIGITS = r"[0-9.,]*[0-9][0-9.,]*"
_BARE = re.compile(_DIGITS)
_FRACTION = re.compile(r"([0-9]{1,6}) ?/ ?([0-9]{1,6})")
_TIMES = re.compile(rf"({_DIGITS}) ?[x×]|[x×] ?({_DIGITS})")
_POT = re.compile(r" ?(?:of the |of |del |de )?(?:pots?|botes?)$")


@dataclass(frozen=True)
class Size(Generic[_Unit]):
    value: float
    unit: _Unit
    guessed: Literal["", "pots", "percent"] = ""  # what a bare number with no pot was taken for


def read_pot(text: str) -> Size[PotUnit]:
    """`1800` is in chips, and `18bb` in big blinds."""
    quantity = read_quantity(text)
    return Size(quantity.value, "bb") if quantity.unit == "bb" else Size(read_number(text), "chips")


def read_bet(text: str, *, beside_a_pot: bool, pot_unit: PotUnit = "chips") -> Size[BetUnit]:
    """`33%`, `1/3`, `2x` and `0.5 pot` are in pots. A bare number is chips beside a pot, and otherwise a guess."""
    spelling, names_the_pot = _POT.subn("", _tidy(text))
    pots = _share(spelling)
    if pots is None:
        pots = _times(spelling)
    if pots is not None:
        return Size(pots, "pots")
    if names_the_pot and _BARE.fullmatch(spelling or "1"):
        return Size(_decimal(spelling or "1"), "pots")
    if not beside_a_pot and _BARE.fullmatch(spelling):
        number = _decimal(spelling)
        if number <= MOST_BARE_POTS:
            return Size(number, "pots", guessed="pots")
        return Size(_hundredths(number), "pots", guessed="percent")
    if not is_number(text):
        raise InputError("not_a_bet", text=text)
    return Size(_amount(text, pot_unit), "chips")


def read_raise(text: str, *, beside_a_pot: bool, pot_unit: PotUnit = "chips") -> Size[RaiseUnit]:
    """`3x` is three times the bet, and so is a bare 3 with no pot.

    A share of the pot is refused, since players disagree on which pot a raise is measured against.
    """
    spelling = _tidy(text)
    times = _times(spelling)
    if times is not None:
        return Size(times, "bets")
    if not beside_a_pot and _BARE.fullmatch(spelling):
        return Size(_decimal(spelling), "bets")
    if "%" in text or not is_number(text):
        raise InputError("not_a_raise_size", text=text)
    return Size(_amount(text, pot_unit), "chips")


def read_chance(text: str) -> float:
    """`35%`, `1/3`, or a bare number: a fraction below 1, and a percentage from 1 up."""
    spelling = _tidy(text)
    chance = _share(spelling)
    if chance is None:
        if not _BARE.fullmatch(spelling):
            raise InputError("not_a_chance")
        number = _decimal(spelling)
        chance = number if number < 1 else _hundredths(number)
    check_amount(chance, "")
    return chance


def write_share(share: float, write: Callable[[float], str] = write_number) -> str | None:
    """A short percentage or fraction that reads back as exactly this share, if there is one."""
    if not 0 <= share <= 1000:
        return None
    percent = round(share * 100, 2)
    if _hundredths(percent) == share:
        return write(percent) + "%"
    fraction = Fraction(share).limit_denominator(999)
    return str(fraction) if float(fraction) == share else None


def _amount(text: str, pot_unit: PotUnit) -> float:
    """A size is counted in whatever the pot is, so beside 18bb both `12bb` and `12` are big blinds."""
    return read_quantity(text, implied="bb").value if pot_unit == "bb" else read_number(text)


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _share(spelling: str) -> float | None:
    found = _FRACTION.fullmatch(spelling)
    if found:
        return int(found[1]) / int(found[2]) if int(found[2]) else None
    return _hundredths(_decimal(spelling)) if spelling.endswith("%") else None


def _times(spelling: str) -> float | None:
    found = _TIMES.fullmatch(spelling)
    return _decimal(found[1] or found[2]) if found else None


def _decimal(spelling: str) -> float:
    """As in a percentage, the mark in 1.125 is a decimal one: nobody bets a thousand pots."""
    return read_quantity(spelling, implied="%").value


def _hundredths(number: float) -> float:
    """Moves the decimal point, so that 33.3% is 0.333 and not 0.33299999999999996."""
    return float(Decimal(repr(number)).scaleb(-2))
