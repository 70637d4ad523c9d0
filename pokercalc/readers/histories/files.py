"""A whole file: which format it is in, and which of its hands can be read."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from pokercalc.engine import InputError

from . import ipoker, ohh, phh, pokernow
from .hand import Hand, HandFile
from .pieces import pieces
from .record import Record
from .replay import replay
from .rooms import WORDINGS
from .transcript import read_transcript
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
    text = plain_spacing(text)
    hands: list[Hand] = []
    unread: list[tuple[int, InputError]] = []
    possible_heroes: set[str] = set()
    for find_hands in (_find_transcripts, pokernow.find_hands, ipoker.find_hands, ohh.find_hands, phh.find_hands):
        for number, read in enumerate(find_hands(text), 1):
            if number > MAX_HANDS:
                raise InputError("history_too_many_hands", limit=MAX_HANDS)
            try:
                record = read()
                if hero in record.possible_heroes:
                    record.hero, record.cards[hero] = hero, record.unowned_cards
                hands.append(replay(record, number))
                possible_heroes.update(record.possible_heroes)
            except InputError as error:
                if len(unread) < MAX_UNREAD:
                    unread.append((number, error.with_traceback(None)))
        if hands:
            return HandFile(
                tuple(hands), tuple(unread), () if hero in possible_heroes else tuple(sorted(possible_heroes))
            )
        if unread:
            raise unread[0][1]
    raise InputError("history_unknown")


def _find_transcripts(text: str) -> Iterator[Callable[[], Record]]:
    for start, piece in pieces(_STARTS, plain_punctuation(text)):
        wording = next(wording for wording, matched in zip(WORDINGS, start.groups(), strict=True) if matched)
        yield partial(read_transcript, wording, piece)
