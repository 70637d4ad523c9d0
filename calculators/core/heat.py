"""Cells of a heat map."""

from dataclasses import dataclass

_LEVELS = 5


@dataclass(frozen=True)
class HeatCell:
    value: float | None
    level: int  # the class `heat-<level>` shades it


def heat(value: float | None, coldest: float, hottest: float) -> HeatCell:
    if value is None or hottest <= coldest:
        return HeatCell(value, 0)
    return HeatCell(value, round(_LEVELS * min(max((value - coldest) / (hottest - coldest), 0), 1)))
