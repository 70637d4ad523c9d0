"""iPoker as text, which is how trackers export it. The room's own files are XML."""

import re

from ..record import Record, suit_last
from ..transcript import CARDS, NAME, TOTAL, Wording

_DEALER = re.compile(r"Seat (\d\d?): .*\) +DEALER")


def _adjust(record: Record, lines: list[str]) -> None:
    # The first line marks a client that gives an uncalled bet back, as a setting does in the room's own files.
    if " Uncalled:Y " in lines[0]:
        record.counts_uncalled = False
    _read_button_and_cards(record, lines)


def _read_button_and_cards(record: Record, lines: list[str]) -> None:
    record.button = next((int(found[1]) for found in map(_DEALER.fullmatch, lines) if found), None)
    record.mark_dead_button()
    record.overstates_all_ins = True
    record.cards = {name: list(map(suit_last, cards)) for name, cards in record.cards.items()}
    record.shown = {name: list(map(suit_last, cards)) for name, cards in record.shown.items()}
    record.board = list(map(suit_last, record.board))


WORDING = Wording(
    room="iPoker",
    start=r"GAME #\d",
    tournament="Tournament",
    game="Texas Hold.?em +NL",
    separator=": ",
    posts={"Post Ante": "ante", "Post SB": "small", "Post BB": "big"},
    moves={
        "Fold": "fold",
        "Check": "check",
        "Call": "call",
        "Bet": "bet",
        "Raise (NF)": "raise_to",
        "Raise": "raise_to",
        "Allin": "bet",
    },
    payment=r"[^\[]*\d",
    tournament_id=r", (\d+), \d+ \(Tournament",
    shows=rf"{NAME}: Shows {CARDS}",
    wins=rf"{NAME}: wins {TOTAL}",
    marks_absent=False,
    counts_uncalled=True,
    adjust=_adjust,
)
