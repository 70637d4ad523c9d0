"""A whole file: which format it is in, and which of its hands can be read."""

import re
from collections.abc import Iterator
from functools import partial

from pokercalc.engine import InputError

from . import ipoker, ohh, phh, pokernow
from .hand import Hand, HandFile, Label
from .pieces import pieces
from .record import Found
from .replay import replay
from .rooms import WORDINGS
from .transcript import MAX_LINE_LENGTH, read_label, read_transcript
from .typography import plain_punctuation, plain_spacing

MAX_HANDS = 25_000  # more than 5 MB of real hands; it caps the work on a file of bare headings
MAX_UNREAD = 1000

# No first line is as short as six characters, and skipping those makes a file of bare numbers quick to refuse.
_STARTS = re.compile(
    r"^[ \t]*+(?=.{7})(?:" + "|".join(f"({wording.start})" for wording in WORDINGS) + ")", re.MULTILINE
)


def read_hands(text: str, hero: str = "") -> HandFile:
    """Every hand that can be read, and the causes for the first `MAX_UNREAD` of the others.

    Where none can be read, the first cause is raised. `hero` is for a format that doesn't say whose cards it holds.
    """
    file = scan_hands(text, hero)
    if not file.hands:
        raise file.unread[0][1] if file.unread else InputError("history_unknown")
    return file


def scan_hands(text: str, hero: str = "") -> HandFile:
    """As `read_hands`, but the result may hold no hands."""
    text = plain_spacing(text)
    for find_hands in (_find_transcripts, pokernow.find_hands, ipoker.find_hands, ohh.find_hands, phh.find_hands):
        file = _read_each(find_hands(text), hero)
        if file.hands or file.unread:
            break
    return file


def _read_each(found: Iterator[Found], hero: str) -> HandFile:
    hands: list[Hand] = []
    unread: list[tuple[int, InputError]] = []
    labels: list[Label] = []
    possible_heroes: set[str] = set()
    for number, (read, label) in enumerate(found, 1):
        if number > MAX_HANDS:
            raise InputError("history_too_many_hands", limit=MAX_HANDS)
        record = None
        try:
            record = read()
            if hero in record.possible_heroes:
                record.hero = hero
                record.cards[hero] = record.unowned_cards
            hands.append(replay(record, number))
            possible_heroes.update(record.possible_heroes)
        except InputError as error:
            if len(unread) < MAX_UNREAD:
                unread.append((number, error.with_traceback(None)))
                labels.append(Label(record.room, record.tournament, record.id) if record else label)
    asks_hero = () if hero in possible_heroes else tuple(sorted(possible_heroes))
    return HandFile(tuple(hands), tuple(unread), asks_hero, tuple(labels))


def _find_transcripts(text: str) -> Iterator[Found]:
    for start, piece in pieces(_STARTS, plain_punctuation(text)):
        wording = next(wording for wording, matched in zip(WORDINGS, start.groups(), strict=True) if matched)
        yield Found(partial(read_transcript, wording, piece), read_label(wording, piece[:MAX_LINE_LENGTH]))
