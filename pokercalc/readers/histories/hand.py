"""What is read from a hand history."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from pokercalc.engine import InputError
from pokercalc.engine.table import HandState


@dataclass(frozen=True)
class Action:
    """A voluntary move."""

    seat: int
    kind: Literal["fold", "check", "call", "raise"]
    total: float  # the seat's chips in on this street after the move: its blind counts, antes don't
    all_in: bool  # whether the move leaves no chips behind
    street: int = 0  # 0 before the flop, to 3 on the river

    def played_in(self, state: HandState) -> HandState:
        """The state after this move, which may be the first of a later street."""
        while state.street < self.street:
            state = state.next_street()
        return state.after_fold(self.seat) if self.kind == "fold" else state.after_bet(self.seat, self.total)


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
    actions: tuple[Action, ...]  # on every street; before the flop alone where the history stops early
    board: str = ""  # "Ah7d2c"
    shown: tuple[str | None, ...] = ()  # each seat's cards, the hero's included
    net: tuple[float, ...] | None = None  # chips won or lost; None where the history stops early
    absent: tuple[float, ...] = ()  # the stacks of those who are seated but were not dealt in
    id: str | None = None
    tournament: str | None = None  # the room's number for it
    time: datetime | None = None  # as the room wrote it, with no zone
    heading: str = field(default="", compare=False)  # what the history says of the tournament, unread
    sitting_out: tuple[int, ...] = field(default=(), compare=False)  # the seats that the room played for
    remarks: tuple[str, ...] = field(default=(), compare=False)  # other unread lines, such as who finished where

    @property
    def preflop(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions if not action.street)


class Label(NamedTuple):
    """Which hand it is, as far as the history says."""

    room: str | None = None
    tournament: str | None = None
    id: str | None = None


@dataclass(frozen=True)
class HandFile:
    hands: tuple[Hand, ...]
    unread: tuple[tuple[int, InputError], ...]  # a hand's number, and why it was refused
    asks_hero: tuple[str, ...] = ()  # the names to choose from, where the file has the hero's cards but not whose
    labels: tuple[Label, ...] = ()  # one for each of `unread`
