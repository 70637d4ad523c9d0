"""What is read from a hand history."""

from dataclasses import dataclass
from typing import Literal

from pokercalc.engine import InputError


@dataclass(frozen=True)
class Action:
    """A voluntary move before the flop."""

    seat: int
    kind: Literal["fold", "check", "call", "raise"]
    total: float  # the seat's chips in on this street after the move: its blind counts, antes don't
    all_in: bool  # whether the move leaves no chips behind


@dataclass(frozen=True)
class Hand:
    """One deal. Seats count from 0 in acting order, with the big blind last."""

    number: int  # its place in the file, from 1
    room: str
    names: tuple[str, ...]
    stacks: tuple[float, ...]  # before any posting
    small_blind: float  # 0 where none was due; blinds and antes are the level's, whatever a short stack posted
    big_blind: float
    ante: float
    big_blind_ante: float
    bounties: tuple[float, ...] | None  # the whole amount on each head
    hero: int | None
    hero_cards: str | None  # "AhKd"
    actions: tuple[Action, ...]  # up to and including the hero's first; with no hero, each seat's first


@dataclass(frozen=True)
class HandFile:
    hands: tuple[Hand, ...]
    unread: tuple[tuple[int, InputError], ...]  # a hand's number, and why it was refused
