"""Checks of one part of a list against another."""

import math
from collections.abc import Sequence

from pokercalc.engine import InputError


def check_total(values: Sequence[float], total: float) -> None:
    """A total that the list states shows whether rows were lost. Each row may have been rounded."""
    if not math.isclose(found := math.fsum(values), total, rel_tol=0.002, abs_tol=0.01 * len(values)):
        raise InputError("total_differs", found=found, total=total)


def in_proportion(amounts: Sequence[float], shares: Sequence[float]) -> bool:
    """Whether one column only repeats the other, rounded, as percentages or big blinds."""
    scale = max(shares) / (max(amounts) or 1)
    return all(
        math.isclose(amount * scale, share, rel_tol=0.03, abs_tol=1)
        for amount, share in zip(amounts, shares, strict=True)
    )
