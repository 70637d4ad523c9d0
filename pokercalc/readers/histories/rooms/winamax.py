"""Winamax."""

from ..transcript import AMOUNT, BLINDS, MOVES, POSTS, Wording

WORDING = Wording(
    room="Winamax",
    start="Winamax Poker - (?!Tournament summary)",
    tournament="^Winamax Poker - Tournament",
    game=rf"- Holdem no limit \((?:(?P<ante>{AMOUNT})/)?{BLINDS}\)",
    posts=POSTS,
    moves=MOVES,
    id=r"HandId: #([\d-]+)",
    tournament_id=r"Table: '.*\((\d+)\)#",
    marks_absent=False,
)
