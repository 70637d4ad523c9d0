"""partypoker, in its layouts from before and after 2019."""

import re

from ..record import Record
from ..transcript import AMOUNT, BLINDS, CARDS, MOVES, NAME, POSTS, TOTAL, Wording, read_level

_LEVEL = re.compile(rf"(?:^|Level: ?\d+ +)Blinds(?:-Antes)? ?\({BLINDS}(?: ?- ?(?P<ante>{AMOUNT}))?\)")


def _adjust(record: Record, lines: list[str]) -> None:
    _read_old_layout(record, lines)
    # Amounts are kept in single precision, so those in the millions are a few chips off.
    record.rounding = max((player.stack for player in record.players), default=0) * 2**-22


def _read_old_layout(record: Record, lines: list[str]) -> None:
    """It may leave out the posting of the blinds, and its heading lags behind the level given under the seats."""
    for line in lines:
        if line.startswith("** Dealing"):
            break
        tournament = re.match(r"Trny: ?(\d+)", line)
        if tournament:
            record.tournament = tournament[1]
        level = _LEVEL.search(line)
        if level:
            record.level = read_level(level)
            record.blinds_unwritten = all(post.kind == "ante" for post in record.posts)
    if any(line.startswith("There is no Small Blind") for line in lines):
        record.level = record.level._replace(small=0)


WORDING = Wording(
    room="partypoker",
    start=r"\*{5} Hand History [Ff]or Game",
    heading_lines=2,
    tournament="Trny:|Tourney|Buy-in",
    game=rf"\n(?:{BLINDS} Tourney ?Texas Hold.?em Game ?Table \(NL\)|(?:Tourney Hand )?NL (?:Texas )?Hold.?em)",
    posts={**POSTS, "posts ante of": "ante"},
    moves={**MOVES, "is all-In": "bet"},
    end=r"\*\* (?:Dealing Flop|Summary)|.+ wins \$?\d",
    id=r"Game (\w+)",
    tournament_id=r"(?:Trny: ?|Tournament #)(\d+)",
    summary=r"\*\* Summary",
    street=r"\*\* Dealing (?:Flop|Turn|River)",
    shows=rf"{NAME} (?:shows|doesn't show|balance [^\[]*) ?{CARDS}",
    wins=rf"{NAME} (?:wins|balance [^\[]*, collected) {TOTAL}",
    marks_absent=False,
    counts_uncalled=True,
    adjust=_adjust,
)
