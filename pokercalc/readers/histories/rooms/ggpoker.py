"""GGPoker, which copies PokerStars below the heading."""

from dataclasses import replace

from ..transcript import AMOUNT, BLINDS
from .pokerstars import ENGLISH

WORDING = replace(
    ENGLISH,
    room="GGPoker",
    start=r"(?:GG)?Poker Hand #",
    # A tournament's title can name any game: the one being played stands just before the level.
    game=rf"(?<!6\+ )Hold.?em No Limit +- Level ?\d+ ?\({BLINDS}(?: ?\((?P<ante>{AMOUNT})\))?\)",
)
