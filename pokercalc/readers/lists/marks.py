"""One decimal mark for a whole column."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pokercalc.engine import InputError

from ..numbers import CURRENCY, is_number, read_quantity

# A figure with a suffix shows nothing, since people write 1.2M beside 850.000.
_FIGURE = re.compile(rf"(?:{CURRENCY} ?)?([0-9][0-9.,' ]*?) ?(?:{CURRENCY}|chips|fichas)?", re.IGNORECASE)
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def with_one_mark(items: Sequence[str], chosen: str = "", *, falling: bool = False) -> tuple[list[str], str]:
    """Respell each item such as `1.250` as the rest of its column shows. Also gives the mark, where it changed one."""
    marked = (item for item in dict.fromkeys(items) if "." in item or "," in item)
    matches = {item: _FIGURE.fullmatch(item.strip()) for item in marked}
    figures = {item: found[1] for item, found in matches.items() if found}
    either = {item: figure for item, figure in figures.items() if _EITHER.fullmatch(figure)}
    if not either:
        return list(items), ""
    decimals = set()
    groups = set()
    for figure in set(figures.values()) - set(either.values()):
        *others, last = re.findall("[.,]", figure)
        groups.update(others)
        decimals.update({last} - set(others))
    in_doubt = {_mark_of(figure) for figure in either.values()}
    if not chosen and not in_doubt & decimals and len(in_doubt | groups) == 1:
        return list(items), ""
    mark = chosen or min(decimals, default="")
    respelt = {item: item.replace(figure, _unambiguous(figure, mark)) for item, figure in either.items()}
    settled = [respelt.get(item, item) for item in items]
    if not chosen:
        # Whatever writes 12.5 would not write twenty-five as 25.000.
        padded = any(_mark_of(figure) == mark and figure[-1] == "0" for figure in either.values())
        values = (read_quantity(item).value for item in settled if is_number(item))
        if len(decimals) != 1 or mark in groups or padded or (falling and any(a < b for a, b in pairwise(values))):
            raise InputError("which_decimal_mark", text=next(iter(either)))
    return settled, mark


def _mark_of(figure: str) -> str:
    """The point or comma before the last three digits."""
    return figure[-4]


def _unambiguous(figure: str, decimal_mark: str) -> str:
    """`1.250` as `1.2500` where the point is the decimal mark, and otherwise as `1250`."""
    mark = _mark_of(figure)
    return figure + "0" if mark == decimal_mark else figure.replace(mark, "")
