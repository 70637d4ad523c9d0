"""Histories written as lines of text. The rooms share one layout, and each fills in a `Wording`.

Patterns see one line of bounded length at a time, so no input makes them slow.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from unicodedata import normalize

from pokercalc.engine import InputError

from .hand import Label
from .record import MAX_NAME_LENGTH, Level, Move, Post, PostKind, Record, SeatedPlayer, WrittenKind, read_amount
from .times import read_time

MIN_LINE_LENGTH = len("A folds")
MAX_LINE_LENGTH = 400

NAME = rf"(?P<name>.{{1,{MAX_NAME_LENGTH}}}?)"
AMOUNT = r"[$€£₹¥]? ?[0-9][0-9.,'’ ]{0,24}?(?: ?[$€£₹¥])?"
BLINDS = rf"(?P<small>{AMOUNT}) ?/ ?(?P<big>{AMOUNT})"
TOTAL = r"(?P<amount>[$€£₹¥]? ?[0-9](?:[0-9.,'’]|(?<=[0-9]) (?=[0-9]{3}))*(?<![.,]))"  # an amount with no set end
CARDS = r"\[(?P<cards>[^\[\]]{1,40})\]"

POSTS: Mapping[str, PostKind] = {
    "posts ante": "ante",
    "posts the ante": "ante",
    "posts an ante of": "ante",
    "posts big blind ante": "ante",
    "posts small blind": "small",
    "posts the small blind": "small",
    "posts big blind": "big",
    "posts the big blind": "big",
}
MOVES: Mapping[str, WrittenKind] = {"folds": "fold", "checks": "check", "calls": "call", "bets": "bet", "raises": "bet"}

_BOUNTY = re.compile(r"(?:(?:bounty|recompensa):? (?:de )?(.+)|(.+?) (?:de )?(?:bounty|recompensa))", re.IGNORECASE)
_BRACKETS = re.compile(CARDS)
_SITS_OUT = r"(?i:(?:is )?sitting out|sits out|está (?:ausente|sit out))\.?"
_SITS_OUT_LINE = re.compile(rf"{NAME}:? {_SITS_OUT}")
_ALL_IN = re.compile("all.?in", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Wording:
    """Text is a regular expression, except in `room`, `separator` and the keys of `posts` and `moves`."""

    room: str
    start: str  # the beginning of a hand's first line
    heading_lines: int = 1
    tournament: str  # in the heading
    game: str  # no-limit hold'em in the heading, with the groups small, big and ante where it gives them
    id: str = r"# ?(\w+)"  # in the heading, like the next
    tournament_id: str = r"Tournament #(\w+)"
    clutter: str = ""  # taken out of every line before it is read
    hero: str = ""  # the beginning of a line that marks the hero, clutter and all
    button: str = r"Seat #?(\d\d?) is the button"
    seat: str = "Seat"
    in_chips: str = "in chips"
    dealt: str = rf"Dealt to {NAME}(?: {CARDS})?"
    subject: str = ""  # before a player's name
    separator: str = " "  # after it
    posts: Mapping[str, PostKind]
    moves: Mapping[str, WrittenKind]
    to: str = "to"  # between a raise and its total
    all_in: str = "and is all-in"
    payment: str = "posts|straddle"  # after a name: chips are going in, so the line can't be skipped
    end: str = r"\*\*\* (?:FIRST )?(?:FLOP|SHOW ?DOWN|SUMMARY)"  # the betting before the flop is over
    summary: str = r"\*\*\* SUMMARY"  # all betting is over
    street: str = r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\*|Board \["  # followed by cards of the board
    # These three may be followed by anything.
    shows: str = rf"(?:Seat \d\d?: )?{NAME}(?::| \((?:button|small blind|big blind)\))* (?:show|muck)(?:s|ed) {CARDS}"
    wins: str = rf"{NAME} collected (?P<amount>{AMOUNT}) from (?:side |main )?pot"
    pot: str = rf"Total pot:? {TOTAL}"
    returns: str = "Uncalled bet"  # the beginning of a line that gives an uncalled bet back
    counts_uncalled: bool | None = False  # see Record. It holds for the hands that have no such line
    marks_absent: bool = True  # see Record
    adjust: Callable[[Record, list[str]], None] | None = None  # the room's own quirks, given every line

    @cached_property
    def seat_line(self) -> re.Pattern[str]:
        # The name takes all it can, as it may hold brackets and digits of its own.
        return re.compile(
            rf"{self.seat} (?P<seat>\d{{1,6}}): (?P<name>.+) \( ?(?P<stack>{AMOUNT})(?:,? {self.in_chips})?"
            r"(?:, (?P<bounty>[^()]{1,40}))? ?\)\.?(?P<note>.*)"
        )

    @cached_property
    def dealt_line(self) -> re.Pattern[str]:
        return re.compile(self.dealt)

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        names = ("end", "summary", "street", "shows", "wins", "pot", "returns")
        return {name: re.compile(getattr(self, name)) for name in names}

    @cached_property
    def deed_line(self) -> re.Pattern[str]:
        verbs = "|".join(map(re.escape, [*self.posts, *self.moves]))
        return re.compile(
            rf"{self.subject}(?:{NAME})?{self.separator}(?P<verb>{verbs})"
            rf"(?: +[\[(]? ?(?P<amount>{AMOUNT})(?: chips)? ?[\])]?(?: {self.to} (?P<total>{AMOUNT}))?| {CARDS})?"
            rf"(?P<all_in>,? {self.all_in})?\.?"
        )


def read_transcript(wording: Wording, text: str) -> Record:
    stripped = (line.strip()[:MAX_LINE_LENGTH] for line in text.split("\n"))
    lines = [normalize("NFC", line) for line in stripped if len(line) >= MIN_LINE_LENGTH]
    if len(lines) <= wording.heading_lines:
        raise InputError("history_cut_short")
    record = Record(wording.room, _read_heading(wording, "\n".join(lines[: wording.heading_lines])))
    record.marks_absent = wording.marks_absent
    record.heading = lines[0]
    record.counts_uncalled = wording.counts_uncalled
    rest: Iterator[str] = iter(lines[1:])
    if wording.clutter:
        rest = map(partial(re.compile(wording.clutter).sub, ""), rest)
    _read_to_the_flop(record, wording, rest)
    for line in rest:
        if wording.patterns["summary"].match(line):
            break
        deed = wording.deed_line.fullmatch(line)
        if deed:
            _add_deed(record, wording, deed)
        else:
            _read_result(record, wording, line)
    for line in rest:
        _read_result(record, wording, line)
    _, record.tournament, record.id = read_label(wording, record.heading)
    record.time = read_time(record.heading)
    record.hero = record.holder_of_cards()
    if wording.hero:
        marked = (re.match(wording.hero, line) for line in lines)
        record.hero = next((found["name"] for found in marked if found), None)
    if wording.adjust:
        wording.adjust(record, lines)
    return record


def read_label(wording: Wording, heading: str) -> Label:
    return Label(wording.room, _first(wording.tournament_id, heading), _first(wording.id, heading))


def _first(pattern: str, text: str) -> str | None:
    found = re.search(pattern, text)
    return found[found.lastindex or 0] if found else None


def _read_to_the_flop(record: Record, wording: Wording, lines: Iterator[str]) -> None:
    for line in lines:
        if seat := wording.seat_line.fullmatch(line):
            _add_player(record, seat)
        elif dealt := wording.dealt_line.fullmatch(line):
            record.cards.setdefault(dealt["name"], []).extend(_cards(dealt["cards"] or ""))
        elif deed := wording.deed_line.fullmatch(line):
            _add_deed(record, wording, deed)
        elif wording.patterns["end"].match(line):
            return _read_result(record, wording, line)
        elif not record.players:
            record.heading += f"\n{line}"
            button = re.search(wording.button, line)
            if button:
                record.button = int(button[1])
        elif sits_out := _SITS_OUT_LINE.fullmatch(line):
            record.sit_out(sits_out["name"])
        elif _is_payment(record, wording, line):
            raise InputError("history_line", text=line)
        else:
            _read_result(record, wording, line)
    raise InputError("history_cut_short")


def _cards(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _read_result(record: Record, wording: Wording, line: str) -> None:
    """A line that is no move: cards on the board or shown, a pot, or a remark."""
    patterns = wording.patterns
    if "[" in line:
        if patterns["street"].match(line):
            record.board = list(dict.fromkeys(record.board + _cards(" ".join(_BRACKETS.findall(line)))))
            return
        shows = patterns["shows"].match(line)
        cards = _cards(shows["cards"]) if shows else []
        if shows and len(cards) == 2:
            record.shown[shows["name"]] = cards
    if (wins := patterns["wins"].match(line)) and not _is_chat(record, wins["name"]):
        record.win(wins["name"], read_amount(wins["amount"]))
    elif pot := patterns["pot"].match(line):
        record.pot = read_amount(pot["amount"])
    elif patterns["returns"].match(line):
        record.counts_uncalled = False
    elif not line.startswith(("*", f"{wording.seat} ")):
        record.remarks.append(line)


def _is_chat(record: Record, name: str) -> bool:
    """Such as `Ann: he always folds` or `Ann said, "he wins 500"`."""
    return (": " in f"{name} " or '"' in name) and all(player.name != name for player in record.players)


def read_level(found: re.Match[str]) -> Level:
    return Level(*(read_amount(found.groupdict().get(part) or "0") for part in Level._fields))


def _read_heading(wording: Wording, heading: str) -> Level:
    game = re.search(wording.game, heading)
    if not re.search(wording.tournament, heading):
        raise InputError("history_cash_game")
    if not game:
        raise InputError("history_other_game")
    return read_level(game)


def _add_player(record: Record, found: re.Match[str]) -> None:
    # Seats after the posting belong to another hand, and no table is this large.
    if record.posts or record.moves or len(record.players) > 20:
        raise InputError("history_seat_twice")
    on_head = _read_bounty(found["bounty"]) if found["bounty"] else 0.0
    if on_head is None:
        raise InputError("history_line", text=found[0])
    stack = read_amount(found["stack"])
    record.players.append(SeatedPlayer(int(found["seat"]), found["name"], stack, on_head, away=bool(found["note"])))
    if re.search(_SITS_OUT, found["note"]):
        record.sit_out(found["name"])


@lru_cache(4096)  # a head keeps its bounty from hand to hand
def _read_bounty(text: str) -> float | None:
    bounty = _BOUNTY.fullmatch(text)
    return read_amount(bounty[1] or bounty[2]) if bounty else None


def _add_deed(record: Record, wording: Wording, found: re.Match[str]) -> None:
    name = found["name"] or ""
    verb = found["verb"]
    if _is_chat(record, name):
        return
    amount = read_amount(found["total"] or found["amount"] or "0")
    if verb in wording.posts:
        record.posts.append(Post(name, wording.posts[verb], amount))
    elif amount or not _means_all_in(verb):  # with no amount it is a remark on the line before
        kind = "raise_to" if found["total"] else wording.moves[verb]
        record.moves.append(Move(name, kind, amount, all_in=bool(found["all_in"]) or _means_all_in(verb)))


@lru_cache(256)  # rooms have few verbs
def _means_all_in(verb: str) -> bool:
    return bool(_ALL_IN.search(verb))


def _is_payment(record: Record, wording: Wording, line: str) -> bool:
    openings = (wording.subject + player.name + wording.separator for player in record.players)
    return any(line.startswith(opening) and re.match(wording.payment, line[len(opening) :]) for opening in openings)
