"""The Poker Hand History format: TOML, with a table for each hand where there are several."""

import re
import tomllib
from collections.abc import Iterator
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from pokercalc.engine import MAX_SEATS, InputError

from .record import Found, Level, Move, Post, PostKind, Record, SeatedPlayer, chips
from .times import read_time


class _PhhHand(BaseModel):
    variant: str
    antes: list[float]
    blinds_or_straddles: list[float]
    starting_stacks: list[float]
    actions: list[str]
    players: list[str] | None = None
    currency: Any = None
    currency_symbol: Any = None
    level: Any = None
    finishing_stacks: list[float] | None = None
    event: Any = None
    hand: Any = None
    year: Any = None
    month: Any = None
    day: Any = None
    time: Any = None


# Only the statements that are needed go to the parser. That leaves out any text around the hand, and the dotted
# keys that take it quadratic time.
_FLAT_ARRAY = r"""\[(?:[^\[\]{"'#]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#[^\n]*+)*+\]"""
_TABLE = r"""\[[\w"'-]++\][ \t]*+$"""
_ASSIGNMENT = rf"(?P<key>{'|'.join(_PhhHand.model_fields)})[ \t]*+=[ \t]*+(?:{_FLAT_ARRAY}|[^\n{{]*+)"
_STATEMENT = re.compile(rf"^[ \t]*+(?:{_TABLE}|{_ASSIGNMENT})", re.MULTILINE)
_DEAL = re.compile(r"d dh p(?P<player>\d\d?) (?P<cards>\S+)")
_MOVE = re.compile(
    r"p(?P<player>\d\d?) (?:(?P<fold>f)|(?P<match>cc)|cbr (?P<total>\d{1,15}(?:\.\d{1,20})?)|sm(?: (?P<cards>\S+))?)"
)


def find_hands(text: str) -> Iterator[Found]:
    if not re.search(r"^[ \t]*+(?:variant|starting_stacks)[ \t]*+=", text, re.MULTILINE):
        return
    statements: dict[str, str] = {}
    for found in _STATEMENT.finditer(text):
        # A table's heading starts a hand, and so does a repeated key, where files were pasted one after another.
        if statements and (not found["key"] or found["key"] in statements):
            yield Found(partial(_read_hand, "\n".join(statements.values())))
            statements = {}
        if found["key"]:
            statements[found["key"]] = found[0]
    if statements:
        yield Found(partial(_read_hand, "\n".join(statements.values())))


def _parse(text: str) -> _PhhHand:
    try:
        fields = tomllib.loads(text)
    except (ValueError, RecursionError):
        raise InputError("history_broken", format="TOML") from None
    if fields.get("variant", "NT") != "NT":  # first, as other games have other fields
        raise InputError("history_other_game")
    try:
        return _PhhHand.model_validate(fields)
    except ValidationError as error:
        raise InputError("history_field", name=str(error.errors()[0]["loc"][0])) from None


def _read_hand(text: str) -> Record:
    hand = _parse(text)
    # The format has no mark for a tournament, but chips with a currency and no level are money.
    if (hand.currency or hand.currency_symbol) and not hand.level:
        raise InputError("history_cash_game")
    count = len(hand.starting_stacks)
    if not 2 <= count <= MAX_SEATS:
        raise InputError("history_field", name="starting_stacks")
    names = [name or f"p{seat + 1}" for seat, name in enumerate(hand.players or [""] * count)]
    for key in ("players", "antes", "blinds_or_straddles", "finishing_stacks"):
        if getattr(hand, key) is not None and len(getattr(hand, key)) != count:
            raise InputError("history_field", name=key)
    record = Record("PHH", players=list(map(SeatedPlayer, range(count), names, hand.starting_stacks)))
    _add_posts(record, hand)
    _add_actions(record, hand, {str(seat + 1): name for seat, name in enumerate(names)})
    record.final_stacks = dict(zip(names, hand.finishing_stacks or (), strict=False))
    record.id = None if hand.hand is None else str(hand.hand)
    record.tournament = None if hand.event is None else str(hand.event)
    record.time = read_time(f"{hand.year}-{hand.month}-{hand.day} {hand.time or '0:0'}")
    record.heading = f"level: {hand.level}" if hand.level else ""
    record.hero = record.holder_of_cards()
    return record


def _add_posts(record: Record, hand: _PhhHand) -> None:
    small, big, *straddles = hand.blinds_or_straddles
    if any(straddles):
        raise InputError("history_forced_bets")
    record.level = Level(small, big, max(hand.antes))
    record.button = len(record.players) - 1 if small else 0
    # Heads-up the first player is the big blind, though the forced bets still list the small blind first.
    players = record.players if straddles else record.players[::-1]
    blinds: dict[int, PostKind] = {0: "small", 1: "big"}
    for index, (player, ante, blind) in enumerate(zip(players, hand.antes, hand.blinds_or_straddles, strict=True)):
        ante = min(ante, player.stack)
        if ante:
            record.posts.append(Post(player.name, "ante", ante))
        if blind:
            record.posts.append(Post(player.name, blinds[index], min(blind, chips(player.stack - ante))))


def _add_actions(record: Record, hand: _PhhHand, names: dict[str, str]) -> None:
    record.cards = {name: [] for name in names.values()}
    uncommented = (written.partition("#")[0] for written in hand.actions)
    actions = [" ".join(action.split()) for action in uncommented if action.strip()]
    # Hands taken down from a broadcast can leave out a fold.
    actors = {action.split()[0] for action in actions}
    record.unwritten_folds = frozenset(name for number, name in names.items() if f"p{number}" not in actors)
    for action in actions:
        if action.startswith("d db"):
            record.board += re.findall("..", action[5:])
            continue
        found = _DEAL.fullmatch(action) or _MOVE.fullmatch(action)
        if not found or found["player"] not in names:
            raise InputError("history_line", text=action)
        name = names[found["player"]]
        if found.re is _DEAL:
            record.cards[name] += [card for card in re.findall("..", found["cards"]) if card != "??"]
        elif found["total"]:
            record.moves.append(Move(name, "raise_to", float(found["total"])))
        elif found["fold"] or found["match"]:
            record.moves.append(Move(name, "fold" if found["fold"] else "match"))
        elif found["cards"]:
            record.shown[name] = re.findall("..", found["cards"])
