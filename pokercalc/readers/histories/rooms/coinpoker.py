"""CoinPoker, which names the tournament on the first line or, since 2026, on the second."""

from dataclasses import replace

from ..record import Record
from ..transcript import AMOUNT, BLINDS
from .pokerstars import ENGLISH


def _drop_pot_of_an_excerpt(record: Record, lines: list[str]) -> None:
    """A summary with no winner above it has been edited, and its total can't be relied on."""
    if not record.won:
        record.pot = None


WORDING = replace(
    ENGLISH,
    room="CoinPoker",
    start="CoinPoker Hand #",
    heading_lines=2,
    tournament=r"^CoinPoker Hand #\w+: Tournament #|\nTournament ['‘]",
    game=rf"(?:: NLH|(?<!6\+ )Hold.?em No Limit) \({BLINDS}(?:(?:/| ante )(?P<ante>{AMOUNT}))?(?: play)? ?\)",
    tournament_id=r"Tournament (?:#(\w+)|['‘].*['’] ['‘](\w+)['’])",
    moves={**ENGLISH.moves, "ALLIN": "bet"},
    all_in="(?:and is all-in|ALLIN)",
    payment=f"(?!RETURN ){ENGLISH.payment}",
    adjust=_drop_pot_of_an_excerpt,
)
