"""888poker, which also signs as Cassava, Pacific and its national sites."""

import re

from ..record import Record
from ..transcript import BLINDS, MOVES, POSTS, Wording

_TRANSLATED_SUIT = re.compile(r"[\[,] (?:10|[2-9A-Z])[^\W\dcdhs](?:,| \])")


def _drop_translated_cards(record: Record, lines: list[str]) -> None:
    """Some clients translate the suits, and then c may be hearts (corazones)."""
    if record.hero and any(map(_TRANSLATED_SUIT.search, lines)):
        record.cards[record.hero] = []


WORDING = Wording(
    room="888poker",
    start=r"\*{5} [^*\n]{1,40} Hand History for Game",
    heading_lines=3,
    tournament="Tournament #",
    game=rf"\n{BLINDS} Blinds No Limit Hold.?em",
    posts=POSTS,
    moves=MOVES,
    end=r"\*\* (?:Dealing [Ff]lop|Summary)",
    adjust=_drop_translated_cards,
)
