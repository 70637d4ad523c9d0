"""Ignition, Bovada and Bodog, where a player's only name is the position."""

import re
from itertools import takewhile

from ..record import Move, Post, PostKind, Record, WrittenKind
from ..transcript import BLINDS, CARDS, NAME, TOTAL, Wording

_POSTS: dict[str, PostKind] = {
    "Ante chip": "ante",
    "Small blind": "small",
    "Small Blind": "small",
    "Ante/Small blind": "small",
    "Big blind": "big",
    "Big Blind": "big",
    "Big blind/Bring in": "big",
}
_MOVES: dict[str, WrittenKind] = {
    "Fold": "fold",
    "Folds": "fold",
    "Checks": "check",
    "Call": "call",
    "Calls": "call",
    "Bets": "bet",
    "Raises": "bet",
    "All-in": "bet",
}
_PLACE = re.compile(r"(.+) : Ranking (\d+)")
_PRIZE = re.compile(r"(.+) : Prize Cash \[(.+)\]")


def _adjust(record: Record, lines: list[str]) -> None:
    _read_positions(record)
    _read_short_posts(record, lines)
    _restate_finishes(record)
    if any(move.kind != "fold" for move in record.moves):
        record.counts_uncalled = False


def _read_positions(record: Record) -> None:
    # The numbers are those of the entries in the tournament. The list itself goes round the table.
    record.players = [player._replace(seat=seat) for seat, player in enumerate(record.players)]
    seats = {player.name: player.seat for player in record.players}
    record.button = seats.get("Dealer", seats.get("Small Blind", seats.get("Big Blind", 0)) - 1)


def _read_short_posts(record: Record, lines: list[str]) -> None:
    before_the_deal = takewhile(lambda line: not line.startswith("*** HOLE CARDS"), lines)
    forced = sum(" : All-in" in line for line in before_the_deal)
    record.posts += [Post(move.name, _kind_of_post(record, move), move.amount) for move in record.moves[:forced]]
    del record.moves[:forced]


def _kind_of_post(record: Record, all_in: Move) -> PostKind:
    """A blind or an ante that takes the last chip is written as a plain all-in."""
    paid_ante = {post.name for post in record.posts if post.kind == "ante"}
    if paid_ante and all_in.name not in paid_ante:
        return "ante"
    if all_in.name == "Big Blind":
        return "big"
    return "small" if all_in.name == "Small Blind" or len(record.players) == 2 else "ante"


def _restate_finishes(record: Record) -> None:
    """The place and the prize are two lines here, and one in every other room."""
    prizes = {found[1]: f" and received {found[2]}" for found in map(_PRIZE.fullmatch, record.remarks) if found}
    places = [found.groups() for found in map(_PLACE.fullmatch, record.remarks) if found]
    record.remarks += [f"{name} finished {place}{prizes.get(name, '')}" for name, place in places]


WORDING = Wording(
    room="Ignition",
    start=r"(?:Ignition|Bovada|Bodog(?:\.com|\.eu| UK| Canada)?) Hand #",
    tournament="Tournament #",
    # The speed has taken the place of the limit, which only older files state.
    game=rf": HOLDEM Tournament #\S+ TBL#\d+, (?:No Limit|(?!.*Limit)[\w ]{{0,30}})- Level \d+ \({BLINDS}\)",
    tournament_id=r"Tournament #([\w-]+)",
    # The hero's mark, and why a move was made: "Folds(timeout)", "All-in(raise)", "Bets chip info(timeout)".
    clutter=r" {1,2}\[ME\]|(?i: & shows| chip info"
    r"|(?<=[a-z]) ?\((?:raise|timeout|auth|disconnect|blind disconnect)[\w -]{0,12}\))",
    hero=rf"Seat \d+: {NAME} +\[ME\]",
    dealt=rf"{NAME} : Card dealt to a spot {CARDS}",
    separator=" : ",
    posts=_POSTS,
    moves=_MOVES,
    payment="Posts|Straddle|Ante|Small|Big|Call|Bet|Raise|All-in",
    wins=rf"{NAME} : Hand [Rr]esult(?:-Side [Pp]ot)? {TOTAL}",
    pot=rf"Total Pot\({TOTAL}\)",
    returns=rf"{NAME} : Return uncalled",
    counts_uncalled=True,  # only in a walk
    adjust=_adjust,
)
