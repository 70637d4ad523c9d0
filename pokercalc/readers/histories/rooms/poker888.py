"""888poker, which also signs as Cassava, Pacific and its national sites."""

import re

from ..record import Record
from ..transcript import AMOUNT, BLINDS, MOVES, NAME, POSTS, Wording

_TRANSLATED_SUIT = re.compile(r"[\[,] (?:10|[2-9A-Z])[^\W\dcdhs](?:,| \])")


def _drop_translated_cards(record: Record, lines: list[str]) -> None:
    """Some clients translate the suits, and then c may be hearts (corazones)."""
    if any(map(_TRANSLATED_SUIT.search, lines)):
        record.cards = {name: [] for name in record.cards}
        record.shown = {}
        record.board = []


WORDING = Wording(
    room="888poker",
    start=r"\*{5} [^*\n]{1,40} Hand History for Game",
    heading_lines=3,
    tournament="Tournament #",
    game=rf"\n{BLINDS} Blinds No Limit Hold.?em",
    posts=POSTS,
    moves=MOVES,
    end=r"\*\* (?:Dealing [Ff]lop|Summary)",
    id=r"Game (\d+)",
    summary=r"\*\* Summary",
    street=r"\*\* Dealing (?i:flop|turn|river)",
    wins=rf"{NAME} collected \[ ?(?P<amount>{AMOUNT}) ?\]",
    marks_absent=False,
    counts_uncalled=None,  # one file has both, and no line says which
    adjust=_drop_translated_cards,
)
