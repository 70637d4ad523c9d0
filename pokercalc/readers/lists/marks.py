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
    figures = {item: found[1] for item in marked if (found := _FIGURE.fullmatch(item.strip()))}
    either = {item: figure for item, figure in figures.items() if _EITHER.fullmatch(figure)}
    if not either:
        return list(items), ""
    decimals, groups = set(), set()
    for figure in set(figures.values()) - set(either.values()):
        *others, last = re.findall("[.,]", figure)
        groups.update(others)
        decimals.update({last} - set(others))
    in_doubt = {figure[-4] for figure in either.values()}
    if not chosen and not in_doubt & decimals and len(in_doubt | groups) == 1:
        return list(items), ""
    mark = chosen or min(decimals, default="")
    respelt = {
        item: item.replace(figure, figure + "0" if figure[-4] == mark else figure[:-4] + figure[-3:])
        for item, figure in either.items()
    }
    settled = [respelt.get(item, item) for item in items]
    if not chosen:
        # Whatever writes 12.5 would not write twenty-five as 25.000.
        padded = any(figure[-4] == mark and figure[-1] == "0" for figure in either.values())
        values = (read_quantity(item).value for item in settled if is_number(item))
        if len(decimals) != 1 or mark in groups or padded or (falling and any(a < b for a, b in pairwise(values))):
            raise InputError("which_decimal_mark", text=next(iter(either)))
    return settled, mark
