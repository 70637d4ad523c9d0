"""One hand as a room wrote it, before anything is checked. Each format's reader fills in a `Record`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Literal, NamedTuple

from pokercalc.engine import InputError

from ..numbers import read_number
from .hand import Label

MAX_NAME_LENGTH = 60

PostKind = Literal["ante", "small", "big"]
# "call" and "bet" give the chips added and "raise_to" the total. "match" is a check or a call of no stated size,
# and "shove" an all-in of none.
WrittenKind = Literal["fold", "check", "match", "call", "bet", "raise_to", "shove"]

_SPELLINGS = {rank.lower() + suit: rank + suit for rank in "23456789TJQKA" for suit in "cdhs"}
_SPELLINGS |= {"10" + suit: "T" + suit for suit in "cdhs"}


class SeatedPlayer(NamedTuple):
    seat: int  # the room's number for the chair
    name: str
    stack: float
    bounty: float = 0
    away: bool = False  # the room hints that the player may not have been dealt in


class Post(NamedTuple):
    name: str
    kind: PostKind
    amount: float


class Move(NamedTuple):
    name: str
    kind: WrittenKind
    amount: float = 0
    all_in: bool = False  # as the room says; many never do


class Level(NamedTuple):
    """Zero stands for an amount that the history doesn't state."""

    small: float = 0
    big: float = 0
    ante: float = 0


@dataclass
class Record:
    room: str
    level: Level = field(default_factory=Level)
    button: int | None = None
    players: list[SeatedPlayer] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)  # on every street; the rules say where each ends
    cards: dict[str, list[str]] = field(default_factory=dict)  # for each player dealt to, the cards that are shown
    hero: str | None = None
    blinds_unwritten: bool = False  # the button alone says who posted
    unwritten_folds: frozenset[str] = frozenset()  # players who have folded if the action passes them
    sitting_out: set[str] = field(default_factory=set)  # as the room says before their first move
    marks_absent: bool = True  # the room says so when a seated player is not dealt in
    overstates_all_ins: bool = False  # after the flop, an all-in may count chips that went in before
    understates_all_ins: bool = False  # an all-in by the largest stack may be sized to what can be called
    rounding: float = 0  # how far a written amount may be from the true one
    unowned_cards: list[str] = field(default_factory=list)  # the hero's, where the format doesn't say who that is
    possible_heroes: list[str] = field(default_factory=list)  # who may hold those
    shown: dict[str, list[str]] = field(default_factory=dict)  # at a showdown
    board: list[str] = field(default_factory=list)
    won: dict[str, float] = field(default_factory=dict)
    pot: float | None = None
    counts_uncalled: bool | None = False  # whether `won` and `pot` hold an uncalled bet; None where a format does both
    added: float = 0  # chips put in the pot by the house
    final_stacks: dict[str, float] = field(default_factory=dict)  # for a format that gives these in place of `won`
    id: str | None = None
    tournament: str | None = None
    time: datetime | None = None
    heading: str = ""
    remarks: list[str] = field(default_factory=list)

    def win(self, name: str, amount: float) -> None:
        if amount:
            self.won[name] = self.won.get(name, 0) + amount

    def sit_out(self, name: str) -> None:
        """One who has moved already did so himself, and sits out only from then on."""
        if all(move.name != name for move in self.moves):
            self.sitting_out.add(name)

    def mark_dead_small_blind(self) -> None:
        """A button just before the big blind says that no small blind was due."""
        posters = {post.name for post in self.posts if post.kind == "big"}
        self.button = next((player.seat - 1 for player in self.players if player.name in posters), None)

    def mark_dead_button(self) -> None:
        """For a room that marks the button on its player, and so not at all on an empty seat."""
        if self.button is None and all(post.kind != "small" for post in self.posts):
            self.mark_dead_small_blind()

    def holder_of_cards(self) -> str | None:
        """The hero of a format that names none: the only one whose cards are shown, or else the one called Hero."""
        holders = [name for name, cards in self.cards.items() if cards]
        if len(holders) == 1:
            return holders[0]
        return "Hero" if "Hero" in holders else None


class Found(NamedTuple):
    """A hand in a file, still to be read."""

    read: Callable[[], Record]
    label: Label = Label()  # as much as can be told even if the reading fails


def chips(amount: float) -> float:
    """Rooms split chips into fractions, and sums of those must compare equal."""
    return round(amount, 6) if amount % 1 else amount  # rounding is slow, and most amounts are whole


@lru_cache(4096)  # blinds and bets recur
def read_amount(text: str) -> float:
    if len(text) < 12 and text.isdecimal():
        return float(text)  # most amounts, and ten times as fast
    try:
        return read_number(text)
    except InputError:
        raise InputError("history_amount", text=text) from None


def hole_cards(cards: list[str]) -> str | None:
    """Two cards as "AhKd", or None where either is hidden or not a card."""
    return (spell_cards(cards) or None) if len(cards) == 2 else None


def spell_cards(cards: list[str]) -> str:
    """Nothing where any is hidden, repeated or not a card."""
    spelt = [_SPELLINGS.get(card.lower(), "") for card in cards]
    return "".join(spelt) if len(set(spelt)) == len(spelt) and all(spelt) else ""


def suit_last(card: str) -> str:
    """iPoker writes the ten of hearts as H10."""
    return card[1:] + card[:1]
