"""PokerNow's log: a CSV file of events, the newest first, which holds the hero's cards but not the hero's name."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from pokercalc.engine import InputError

from .hand import Label
from .record import Found, Level, Move, Post, PostKind, Record, SeatedPlayer, WrittenKind, read_amount
from .times import read_time

MAX_ROW_LENGTH = 2000  # the stacks of a full table are one row
_MIN_ROW_LENGTH = len("Flop: [],1/1/25 0:00,1")

_TITLES = re.compile(r'^ *"?entry"?[,;\t] ?"?at"?[,;\t] ?"?order.*', re.MULTILINE | re.IGNORECASE)
_DELIMITER = re.compile(r'-- starting hand #\d.{1,300} --"? ?([,;\t|])')
_WHO = r'"(?P<who>.{1,80}? @ [\w-]{1,20})"'  # a name, which two players may share, and an id
_AMOUNT = r"(?P<amount>[0-9]{1,15}(?:\.[0-9]{1,2})?)"

_POSTS: dict[str, PostKind] = {"an ante": "ante", "a small blind": "small", "a big blind": "big"}
# Every amount is the player's total on the street, that of a call too.
_MOVES: dict[str, WrittenKind] = {
    "folds": "fold",
    "checks": "check",
    "calls": "raise_to",
    "bets": "raise_to",
    "raises to": "raise_to",
}

_START = re.compile(rf"-- starting hand #\d+ +(?:\(id: (?P<id>\w+)\))?(?P<game>.*?)(?:\(dealer: {_WHO}\))? --")
_SEAT = re.compile(rf"#(?P<seat>\d\d?) {_WHO} \({_AMOUNT}\)")
_POST = re.compile(rf"{_WHO} posts (?P<verb>{'|'.join(_POSTS)}) of {_AMOUNT}(?P<all_in> and go all in)?")
_MOVE = re.compile(rf"{_WHO} (?P<verb>{'|'.join(_MOVES)})(?: {_AMOUNT})?(?P<all_in> and go all in)?")
_WIN = re.compile(rf"{_WHO} collected {_AMOUNT} from pot")
_SHOW = re.compile(rf"{_WHO} shows a (?P<cards>.+)")
_PAYMENT = re.compile(rf"{_WHO} (?:posts|calls|bets|raises) .*\d")
_NEW_LEVEL = re.compile(rf"The game's (?P<kind>small|big|ante)(?: blind)? was changed from \S+ to {_AMOUNT}\.")
_CARD = re.compile("(10|[2-9JQKA])([♣♦♥♠])")
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))


@dataclass
class _Deal:
    """The rows from one hand's start to the next one's, since cards are also shown after a hand has ended."""

    start: re.Match[str]
    time: str
    entries: list[str] = field(default_factory=list)
    level: Level = field(default_factory=Level)
    own_cards: list[str] = field(default_factory=list)
    shown: dict[str, list[str]] = field(default_factory=dict)


def find_hands(text: str) -> Iterator[Found]:
    """In the order of play."""
    if "-- starting hand #" not in text:
        return
    for log in _TITLES.split(text):
        deals = _deals(_rows(log))
        # Whoever shows a card of "Your hand" is the hero, and whoever shows another is not.
        is_hero = {
            _id(who): cards[0] in deal.own_cards
            for deal in deals
            for who, cards in deal.shown.items()
            if cards and deal.own_cards
        }
        for deal in deals:
            # The log doesn't name its game, so its first hand stands for it.
            game = deals[0].start["id"]
            yield Found(partial(_read_hand, deal, is_hero, game), Label("PokerNow", game, deal.start["id"]))


def _rows(log: str) -> list[list[str]]:
    """The oldest first. Each line is parsed alone, so that a lost quote spoils no other."""
    delimiter = _DELIMITER.search(log)
    if not delimiter:
        return []
    lines = (line.strip()[:MAX_ROW_LENGTH] for line in reversed(log.split("\n")) if len(line) >= _MIN_ROW_LENGTH)
    parsed = (next(csv.reader([line], delimiter=delimiter[1], skipinitialspace=True)) for line in lines)
    rows = [[cell.strip() for cell in row[:3]] for row in parsed if len(row) >= 3]
    if all(order.isdecimal() for _, _, order in rows):  # a spreadsheet turns these into 1.76E+14
        rows.sort(key=lambda row: int(row[2]))
    return rows


def _deals(rows: list[list[str]]) -> list[_Deal]:
    """A hand doesn't state its level, which a blind posted short needs, so that is followed through the log."""
    deals: list[_Deal] = []
    level: dict[str, float] = {}
    for entry, time, _ in rows:
        if start := _START.fullmatch(entry):
            deals.append(_Deal(start, time))
        elif change := _NEW_LEVEL.fullmatch(entry):
            level[change["kind"]] = float(change["amount"])
        elif not deals:
            continue
        elif entry.startswith("Your hand is "):
            deals[-1].own_cards = _cards(entry)
        elif show := _SHOW.fullmatch(entry):
            cards = deals[-1].shown.setdefault(show["who"], [])
            cards += [card for card in dict.fromkeys(_cards(show["cards"])) if card not in cards]
        else:
            deals[-1].entries.append(entry)
            post = _POST.fullmatch(entry)
            if post:
                if not post["all_in"]:
                    level[_POSTS[post["verb"]]] = float(post["amount"])
                deals[-1].level = Level(**level)
    return deals


def _read_hand(deal: _Deal, is_hero: dict[str, bool], game: str | None) -> Record:
    if "No Limit Texas Hold" not in deal.start["game"]:
        raise InputError("history_other_game")
    if deal.level.small % 1 or deal.level.big % 1:  # nothing else tells money from chips
        raise InputError("history_cash_game")
    stacks = next((entry for entry in deal.entries if entry.startswith("Player stacks:")), None)
    if not stacks or not any(entry.startswith("-- ending hand") for entry in deal.entries):
        raise InputError("history_cut_short")

    record = Record("PokerNow", deal.level, id=deal.start["id"], tournament=game, time=read_time(deal.time))
    record.understates_all_ins = True  # until March 2022
    seats = list(_SEAT.finditer(stacks))
    namesakes = Counter(_name(seat["who"]) for seat in seats)
    names = {who: who if namesakes[_name(who)] > 1 else _name(who) for who in (seat["who"] for seat in seats)}
    for seat in seats:
        record.players.append(SeatedPlayer(int(seat["seat"]), names[seat["who"]], read_amount(seat["amount"])))
        if seat["who"] == deal.start["who"]:
            record.button = int(seat["seat"])
    for entry in deal.entries:
        _read_entry(record, names, entry)
    record.shown = {names[who]: cards for who, cards in deal.shown.items() if who in names}

    if all(post.kind != "ante" for post in record.posts):
        record.level = record.level._replace(ante=0)
    if "Dead Small Blind" in deal.entries:
        record.mark_dead_small_blind()
    hero = next((names[who] for who in names if is_hero.get(_id(who))), None)
    if hero:
        record.hero = hero
        record.cards[hero] = deal.own_cards
    elif deal.own_cards:
        record.unowned_cards = deal.own_cards
        record.possible_heroes = [name for who, name in names.items() if _id(who) not in is_hero]
    return record


def _read_entry(record: Record, names: dict[str, str], entry: str) -> None:
    if post := _POST.fullmatch(entry):
        record.posts.append(Post(names.get(post["who"], post["who"]), _POSTS[post["verb"]], float(post["amount"])))
    elif move := _MOVE.fullmatch(entry):
        name = names.get(move["who"], move["who"])
        amount = float(move["amount"] or 0)
        record.moves.append(Move(name, _MOVES[move["verb"]], amount, all_in=bool(move["all_in"])))
    elif win := _WIN.match(entry):
        record.win(names.get(win["who"], win["who"]), float(win["amount"]))
    elif entry.startswith(("Flop:", "Turn:", "River:")):
        record.board = _cards(entry)
    elif _PAYMENT.match(entry):
        raise InputError("history_line", text=entry)


def _cards(text: str) -> list[str]:
    return [rank + _SUITS[suit] for rank, suit in _CARD.findall(text)]


def _name(who: str) -> str:
    return who.rpartition(" @ ")[0]


def _id(who: str) -> str:
    return who.rpartition(" @ ")[2]
