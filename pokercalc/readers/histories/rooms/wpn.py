"""The Winning Poker Network: Americas Cardroom and its sister rooms."""

import re

from pokercalc.engine import InputError

from ..record import Record
from ..transcript import BLINDS, CARDS, MOVES, NAME, POSTS, TOTAL, Wording

WORDING = Wording(
    room="WPN",
    start=r"(?:Game )?Hand #\d+ - ",
    tournament="Tournament #",
    game=rf"- Holdem ?\(No Limit\) - Level \d+ \({BLINDS}\)",
    posts=POSTS,
    moves=MOVES,
    wins=rf"Seat \d\d?: {NAME}(?: \((?:button|\w+ blind)\))* (?:did not show|showed \[.*?\]) and won {TOTAL}",
)


def _check_old_game(record: Record, lines: list[str]) -> None:
    """Only the rake in the summary tells a cash game, and only the table's title a limit game."""
    if any(line.startswith("Pot: ") and "Rake" in line for line in lines):
        raise InputError("history_cash_game")
    if not any(line.startswith("Game ended at") for line in lines):
        raise InputError("history_cut_short")
    if re.search(r"\b(?:FL|PL|Fixed|(?<!No.)Limit)\b", lines[1], re.IGNORECASE):
        raise InputError("history_other_game")


BEFORE_2019 = Wording(
    room="WPN",
    start="Game started at: ",
    heading_lines=2,
    tournament=r"Game ID: \d+ [\d,]+/[\d,]+ ",  # blinds in cents are money
    game=rf"Game ID: \d+ {BLINDS}(?<=\d) .*\(Hold'em\)",
    dealt=rf"Player {NAME} received (?:a card\.|card: {CARDS})",
    subject="Player ",
    posts={"ante": "ante", "posts ante": "ante", "has small blind": "small", "has big blind": "big"},
    moves={**MOVES, "allin": "bet"},
    end=r"\*\*\* FLOP|-+ Summary",
    id=r"Game ID: (\d+)",
    summary="-+ Summary",
    shows=rf"\*?Player {NAME} (?:shows|mucks)\b[^\[]*{CARDS}",
    wins=rf"\*?Player {NAME} (?:shows:|mucks|does not show).*Collects: {TOTAL}",
    pot=rf"Pot: {TOTAL}",
    adjust=_check_old_game,
)
