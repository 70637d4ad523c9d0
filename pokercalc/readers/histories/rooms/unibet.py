"""Unibet, which writes the account after the hero's name."""

from ..record import Record
from ..transcript import BLINDS, CARDS, MOVES, NAME, POSTS, TOTAL, Wording

_ACCOUNT = r"\[Unibet_\w+\]"


def _find_button(record: Record, lines: list[str]) -> None:
    remarks = set(record.remarks)
    record.button = next((each.seat for each in record.players if f"{each.name} has the button" in remarks), None)


WORDING = Wording(
    room="Unibet",
    start="Unibet Hand #",
    tournament="Tournament #",
    game=rf"(?:- {BLINDS} )?- No Limit Hold.?[Ee]m -",
    clutter=_ACCOUNT,
    hero=rf"Seat \d\d?: {NAME}{_ACCOUNT}",
    dealt=rf"Dealt (?:to|in) {NAME}(?: {CARDS})?",
    posts=POSTS,
    moves=MOVES,
    end=r"\*\*\* (?:Flop|Showdown|Summary)",
    summary=r"\*\*\* Summary",
    street=r"\*\*\* (?:Flop|Turn|River) \*\*\*",
    wins=rf"{NAME} wins (?:(?:main pot|side pot #\d+), )?{TOTAL}",
    adjust=_find_button,
)
