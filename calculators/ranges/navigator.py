"""Moving through a hand's tree. It needs no solve."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from .game import Game, Move, Turn

_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Selection:
    """A decision, by its player and the earlier moves that were not folds. As text, `4_0R2.5_2A`.

    Unlike a line, it still means the same when another player joins or leaves the table.
    """

    player: int
    entered: tuple[tuple[int, str], ...] = ()

    @classmethod
    def of(cls, turn: Turn) -> Self:
        return cls(turn.player, turn.entered)

    @classmethod
    def all_in(cls, player: int, seats: Sequence[int]) -> Self:
        return cls(player, tuple((seat, "A") for seat in seats))

    @classmethod
    def read(cls, text: str) -> Self:
        player = re.match("[0-9]{1,5}", text)
        entered = re.findall("_([0-9]{1,5})([CA]|R[0-9]{1,9}(?:[.][0-9]{1,20})?)", text[:_LONGEST_TEXT])
        return cls(int(player[0]) if player else 0, tuple((int(seat), code) for seat, code in entered))

    def __str__(self) -> str:
        return "_".join([str(self.player), *(f"{seat}{code}" for seat, code in self.entered)])

    @property
    def rivals(self) -> tuple[int, ...]:
        return tuple(sorted({seat for seat, _code in self.entered}))

    def same_as(self, other: "Selection") -> bool:
        return (self.player, sorted(self.entered)) == (other.player, sorted(other.entered))

    def in_rows(self, seating: Sequence[int]) -> "Selection":
        """A form names players by row, so that a change of seats leaves them the same people."""
        row = dict(enumerate(seating))
        return Selection(
            row.get(self.player, self.player), tuple((row.get(seat, seat), code) for seat, code in self.entered)
        )

    def in_seats(self, seating: Sequence[int]) -> "Selection | None":
        """None where one of its players has left the table."""
        if not {self.player, *self.rivals} <= set(seating):
            return None
        return Selection(seating.index(self.player), tuple((seating.index(row), code) for row, code in self.entered))


def steps_to(game: Game, turn: Turn) -> Iterator[tuple[Turn, Move]]:
    for length, code in enumerate(turn.line):
        earlier = game.turn(turn.line[:length])
        assert earlier is not None
        yield earlier, earlier.moves[earlier.move(code) or 0]


def after(game: Game, turn: Turn, move: Move) -> Turn | None:
    return game.turn((*turn.line, move.code))


def folding_from(game: Game, turn: Turn | None) -> Iterator[Turn]:
    """This turn, and those that follow while each player folds, or checks."""
    while turn:
        yield turn
        turn = after(game, turn, turn.moves[0])


def nearest(game: Game, wanted: Selection) -> Turn | None:
    """The decision wanted or, where this table has no such decision, the closest one. None if it has none."""
    waiting, passed, turn = list(wanted.entered), [], game.turn(())
    while turn:
        own = next((entry for entry in waiting if entry[0] == turn.player), None)
        if own is None and turn.player == wanted.player:
            return turn
        passed.append(turn)
        if own:
            waiting.remove(own)
        turn = after(game, turn, _most_like(turn, own[1]) if own else turn.moves[0])
    return next((turn for turn in passed if turn.player > wanted.player), passed[-1] if passed else None)


def follow(game: Game, line: str) -> Turn | None:
    """As far along a line, such as `F-R2`, as this game allows."""
    turn = game.turn(())
    for code in line.upper().split("-") if line else ():
        if turn and code:
            turn = after(game, turn, turn.moves[0] if code == "F" else _most_like(turn, code)) or turn
    return turn


def _most_like(turn: Turn, code: str) -> Move:
    """A size may have changed, or have become an all-in."""
    return max(reversed(turn.moves), key=lambda move: (move.code == code, move.code[0] == code[0]))


def turn_of(game: Game, shown: Turn, seat: int) -> Turn | None:
    """Where a tap on a seat leads: to its next turn, with those between folding, or else back to its last one."""
    earlier = [turn for turn, _move in steps_to(game, shown)]
    return next((turn for turn in (*folding_from(game, shown), *reversed(earlier)) if turn.player == seat), None)
