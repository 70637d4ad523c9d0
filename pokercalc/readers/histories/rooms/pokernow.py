"""PokerNow's logs, once converted to PokerStars' layout."""

from dataclasses import replace

from ..record import Record
from .pokerstars import ENGLISH


def _drop_wrong_sizes(record: Record, lines: list[str]) -> None:
    """The converter adds the ante to an all-in raise, and sizes each call to the bet, whatever the caller has.

    The stacks give the true sizes, and what was collected checks them.
    """
    for index, move in enumerate(record.moves):
        if move.kind == "call":
            record.moves[index] = move._replace(kind="match")
        elif move.kind == "raise_to" and move.all_in:
            record.moves[index] = move._replace(kind="shove")


CONVERTED = replace(
    ENGLISH,
    room="PokerNow",
    start=r"PokerStars Hand #(?=[^\n]{1,400}\n\s{0,40}Table .Poker ?Now)",
    adjust=_drop_wrong_sizes,
)
