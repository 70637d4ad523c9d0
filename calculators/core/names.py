"""A student's name, as the coach will see it."""

import unicodedata

from pokercalc.engine import InputError

from .fields import one_line

# Unicode files these as letters, marks or symbols, but they draw nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Persian and Indian names are spelled with these, though they too draw nothing.
_JOINERS = "\u200c\u200d"


def _is_invisible(letter: str) -> bool:
    is_variation_selector = "VARIATION SELECTOR" in unicodedata.name(letter, "")
    return letter in _BLANKS or is_variation_selector or unicodedata.category(letter) == "Cf"


def as_seen(name: str) -> str:
    """The same for two names that differ only in case, in spacing or in what can't be seen."""
    visible = "".join(letter for letter in name if not _is_invisible(letter))
    return one_line(unicodedata.normalize("NFKC", visible)).casefold()


def read_name(text: str) -> str:
    if not any(letter.isalnum() for letter in as_seen(text)):
        raise InputError("not_a_name")
    return one_line("".join(letter for letter in text if letter in _JOINERS or not _is_invisible(letter)))
