"""The numbers that count the rows of a list, which are not stacks."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..lists import (
    is_caption,
)
from ..numbers import is_number

RANK = re.compile(
    r"(?:seat|asiento|siège|platz|posto) [0-9]{1,2}\b[\s:.–—-]*|#[0-9]{1,5}\s+"
    r"|[0-9]{1,5}(?:st|nd|rd|th|\.?[º°]|[.)])[\s:–—-]+",
    re.IGNORECASE,
)
_BARE_RANK = re.compile(r"([0-9]{1,5})[\s:,–—-]+")


def are_ranks(cells: Sequence[str], players: int) -> bool:
    ranks = [int(cell.rstrip(".")) for cell in cells if re.fullmatch(r"[0-9]{1,5}\.?", cell)]
    if len(ranks) < sum(map(is_number, cells)) or not ranks:
        return False
    return max(ranks) <= max(10, players) or all(below == above + 1 for above, below in pairwise(ranks))


def without_ranks(rows: list[str]) -> list[str]:
    """A bare number is a rank only where every row has one, since `50 Cent` is a name."""
    ranks = [RANK.match(row) for row in rows]
    if not any(ranks):
        ranks = [None if is_number(row) else _BARE_RANK.match(row) for row in rows]
        if not all(ranks) or not are_ranks([rank[1] for rank in ranks if rank], len(rows)):
            return rows
    elif not ranks[0] and all(ranks[1:]) and len(rows) > 2:
        return without_ranks(rows[1:]) if is_caption(rows[0]) else rows
    return [row[rank.end() :] if rank else row for row, rank in zip(rows, ranks, strict=True)]
