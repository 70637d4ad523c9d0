"""Numbers as the reader's language writes them."""

import math
import re
from collections.abc import Iterable

from django.utils.translation import get_language

from pokercalc.readers.numbers import write_number

DASH = "–"
_SPANISH_MARKS = str.maketrans(",.", ".,")


def _spanish() -> bool:
    return get_language() == "es"


def decimal_mark() -> str:
    return "," if _spanish() else "."


def fixed(value: float | None, decimals: int = 2) -> str:
    # Django's own format groups Spanish thousands with a space, where players and their rooms write a dot.
    if value is None:
        return DASH
    text = f"{value:z,.{decimals}f}".replace("-", "−")
    return text.translate(_SPANISH_MARKS) if _spanish() else text


def money(value: float | None) -> str:
    """Cents, or up to three significant digits of an amount below one."""
    if not value or abs(value) >= 1 or abs(value) < 5e-7:
        return fixed(value)
    text = fixed(value, min(6, 2 - math.floor(math.log10(abs(value)))))
    cents = text.index(decimal_mark()) + 3
    return text[:cents] + text[cents:].rstrip("0")


def with_currency(figure: str, sign: str) -> str:
    """A written figure, with the sign where the reader's language puts it."""
    if not sign or figure == DASH:
        return figure
    if _spanish() or sign[-1].isalpha():
        return f"{figure}\u00a0{sign}"
    minus = "−" if figure.startswith("−") else ""
    return minus + sign + figure.removeprefix("−")


def cash(value: float | None, sign: str) -> str:
    return with_currency(money(value), sign)


def decimals_for(typical: float) -> int:
    """For a column of money: cents, or more where prizes are as small as 0.5 / 0.3 / 0.2."""
    return min(8, max(2, 2 - math.floor(math.log10(typical))))


def amount(value: float) -> str:
    """A number as it was given, with no padding: 4,000 or 12.5."""
    decimals = 6 if abs(value) < 1e6 else 2  # further digits of a large sum are rounding noise
    return fixed(value, len(f"{value:.{decimals}f}".rstrip("0").partition(".")[2]))


def amounts(values: Iterable[float], most: int = 12) -> str:
    listed = list(values)
    shown = [amount(round(value, 2 if value >= 1 else 6)) for value in listed[:most]]
    if len(listed) > most:
        shown.append("…")
    return " / ".join(shown)


def percent(share: float | None, decimals: int = 1) -> str:
    """A fraction of 1, as a percentage."""
    return DASH if share is None else fixed(share * 100, decimals) + ("\u00a0%" if _spanish() else "%")


def signed(figure: str) -> str:
    """A written figure, with a plus where it is above zero."""
    return figure if figure.startswith("−") or not re.search("[1-9]", figure) else f"+{figure}"


def tidy(value: float) -> float:
    """Without the noise that arithmetic leaves in binary fractions, as in 1.1 x 100."""
    return float(f"{value:.12g}")


def typed(value: float | None) -> str:
    """A number for a form's field, which reads back as the same float."""
    return "" if value is None else write_number(value, decimal_mark())
