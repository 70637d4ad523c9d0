"""iPoker's XML: a session's heading, then its games.

Each game is parsed by itself. A broken one then spoils no other, and no DTD reaches the parser to define an entity.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lxml import etree

from pokercalc.engine import InputError

from .hand import Label
from .pieces import pieces
from .record import Found, Level, Move, Post, PostKind, Record, SeatedPlayer, WrittenKind, read_amount, suit_last
from .times import read_time

_START = re.compile(r"<(?:session\s+sessioncode|session>|game\s+gamecode)")
_GAME_CODE = re.compile(r'<game\s+gamecode="(\w{1,40})"')
_NO_LIMIT_HOLDEM = re.compile(r"Hold'?em (?:NL|SL|БЛ|No [Ll]imit)\b")
_TOURNAMENT_TAGS = ("tournamentname", "tournamentcode", "totalbuyin", "place")

_POSTS: dict[str, PostKind] = {"1": "small", "2": "big", "15": "ante"}
_ALL_IN = "7"
_MOVES: dict[str, WrittenKind] = {"0": "fold", "3": "call", "4": "check", "5": "bet", _ALL_IN: "bet", "23": "raise_to"}
_SITTING_OUT = ("8", "9")


class _Session(NamedTuple):
    game: str = ""
    tournament: bool = False
    hero: str | None = None
    id: str | None = None
    heading: str = ""
    returns_uncalled: bool = False


def find_hands(text: str) -> Iterator[Found]:
    heading = ""
    session = None
    for _, piece in pieces(_START, text):
        if piece.startswith("<session"):
            heading = piece
            session = None
        else:
            session = session or _read_session(heading)
            code = _GAME_CODE.match(piece)
            yield Found(partial(_read_game, session, piece), Label("iPoker", session.id, code[1] if code else None))


def _parse(text: str, *, recover: bool) -> etree._Element | None:
    parser = etree.XMLParser(recover=recover, resolve_entities=False, no_network=True)
    try:
        return etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        return None


def _read_session(text: str) -> _Session:
    root = _parse(text, recover=True)  # it is left open, and titles hold bare ampersands
    if root is None:
        return _Session()
    tournament = any(root.findtext(f"general/{tag}") for tag in _TOURNAMENT_TAGS)
    fields = {str(each.tag): " ".join((each.text or "").split()) for each in root.iterfind("general/*")}
    # Older files have the tournament's number only in the table's name.
    number = re.search(r", (\d+)", fields.get("tablename", ""))
    return _Session(
        game=fields.get("gametype", ""),
        tournament=tournament,
        hero=root.findtext("general/nickname"),
        id=fields.get("tournamentcode") or (number[1] if number else root.get("sessioncode")),
        heading="\n".join(f"{tag}: {value}" for tag, value in fields.items()),
        returns_uncalled=_returns_uncalled(fields),
    )


def _returns_uncalled(fields: dict[str, str]) -> bool:
    """It became a setting of the client, and from version 20 the rule."""
    version = re.match(r"[0-9]{1,4}", fields.get("client_version", ""))
    return fields.get("uncalled_bet_enabled") == "true" or bool(version and int(version[0]) >= 20)


def _read_game(session: _Session, text: str) -> Record:
    body, end, _ = text.partition("</game>")
    if not end or not session.game:
        raise InputError("history_cut_short")
    if not session.tournament:
        raise InputError("history_cash_game")
    if not _NO_LIMIT_HOLDEM.match(session.game):
        raise InputError("history_other_game")
    game = _parse(body + end, recover=False)
    if game is None:
        raise InputError("history_broken", format="XML")

    level = (read_amount(game.findtext(f"general/{tag}") or "0") for tag in ("smallblind", "bigblind", "ante"))
    record = Record("iPoker", Level(*level), hero=session.hero, marks_absent=False)
    record.id = game.get("gamecode")
    record.time = read_time(game.findtext("general/startdate", ""))
    record.tournament = session.id
    record.heading = session.heading
    record.counts_uncalled = not session.returns_uncalled
    for player in game.iterfind("general/players/player"):
        seat = int(read_amount(player.get("seat", "")))
        record.players.append(SeatedPlayer(seat, player.get("name", ""), read_amount(player.get("chips", ""))))
        record.win(player.get("name", ""), read_amount(player.get("win") or "0"))
        if (player.get("rebuy") or "0", player.get("addon") or "0") != ("0", "0"):
            record.remarks.append(f"{player.get('name', '')} re-buys")
        if player.get("dealer") == "1":
            record.button = seat
    for cards in game.iterfind("round/cards[@type='Pocket']"):
        record.cards[cards.get("player", "")] = list(map(suit_last, (cards.text or "").split()))
    for street in ("Flop", "Turn", "River"):
        record.board += map(suit_last, game.findtext(f"round/cards[@type='{street}']", "").split())
    # Actions are grouped by player, and only their numbers give the order.
    for action in sorted(game.iterfind("round/action"), key=lambda action: read_amount(action.get("no", ""))):
        name = action.get("player", "")
        kind = action.get("type", "")
        amount = read_amount(action.get("sum") or "0")
        if kind in _POSTS:
            record.posts.append(Post(name, _POSTS[kind], amount))
        elif kind in _MOVES:
            record.moves.append(Move(name, _MOVES[kind], amount, all_in=kind == _ALL_IN))
        elif kind in _SITTING_OUT:
            record.sit_out(name)
        else:
            raise InputError("history_line", text=f'<action type="{kind}" player="{name}">')
    record.mark_dead_button()
    return record
