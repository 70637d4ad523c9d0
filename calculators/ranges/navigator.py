"""Moving through a hand's tree. It needs no solve."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.table import MAX_POT_PLAYERS, HandState, Table, post, read_line

from .game import DecisionNode, Game, LabelledMove

_LONGEST_TEXT = 400


@dataclass(frozen=True)
class Selection:
    """A decision, by its player and the earlier moves that were not folds. As text, `4_0R2.5_2A`.

    Unlike a line, it still means the same when another player joins or leaves the table.
    """

    player: int
    entered: tuple[tuple[int, str], ...] = ()

    @classmethod
    def of(cls, node: DecisionNode) -> Self:
        return cls(node.player, node.entered)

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


def selection_of(state: HandState, line: str) -> Selection:
    """As far along the line as the hand goes."""
    entered = []
    with suppress(InputError):
        for code in read_line(line):
            if state.player is None or state.after(code).player is None:
                break
            if code != "F":
                entered.append((state.player, code))
            state = state.after(code)
    return Selection(state.player or 0, tuple(entered))


def line_of(state: HandState, selection: Selection) -> str:
    """The moves up to the selection's decision or, where there is none, to the end of the hand."""
    waiting = list(selection.entered)
    line = []
    while state.player is not None:
        own = next((entry for entry in waiting if entry[0] == state.player), None)
        if own is None and state.player == selection.player:
            break
        if own:
            waiting.remove(own)
            _seat, code = own
        else:
            code = "C" if state.is_free else "F"
        line.append(code)
        state = state.after(code)
    return "-".join(line)


def most_in_for(table: Table, selections: Iterable[Selection]) -> int:
    """How many players the lines of these decisions are written for: three, unless one of them needs more."""
    all_in = post(table).all_in
    is_crowded = any(len({each.player, *each.rivals} | all_in) > MAX_POT_PLAYERS for each in selections)
    return MAX_SEATS if is_crowded else MAX_POT_PLAYERS


def after(game: Game, node: DecisionNode, move: LabelledMove) -> DecisionNode | None:
    return game.node((*node.line, move.code))


def folding_from(game: Game, node: DecisionNode | None) -> Iterator[DecisionNode]:
    """This decision, and those that follow while each player folds, or checks."""
    while node:
        yield node
        node = after(game, node, node.moves[0])


def nearest(game: Game, wanted: Selection) -> DecisionNode | None:
    """The decision wanted or, where this table has no such decision, the closest one. None if it has none."""
    waiting = list(wanted.entered)
    passed = []
    node = game.node(())
    while node:
        own = next((entry for entry in waiting if entry[0] == node.player), None)
        if own is None and node.player == wanted.player:
            return node
        passed.append(node)
        if own:
            waiting.remove(own)
        node = after(game, node, most_like(node.moves, own[1]) if own else node.moves[0])
    return next((node for node in passed if node.player > wanted.player), passed[-1] if passed else None)


def most_like(moves: Sequence[LabelledMove], code: str) -> LabelledMove:
    """A size may have changed, or have become an all-in."""
    same_kind = [move for move in moves if move.code[0] == code[0]]
    if not same_kind:
        return moves[0 if code == "F" else -1]
    return min(same_kind, key=lambda move: abs(float(move.code[1:] or 0) - float(code[1:] or 0)))


def same_decision(game: Game, wanted: Selection) -> DecisionNode | None:
    """Where the same players have made the same kinds of move, whatever the sizes are now."""

    def kinds(selection: Selection) -> tuple[int, list[tuple[int, str]]]:
        return selection.player, sorted((seat, code[0]) for seat, code in selection.entered)

    node = nearest(game, wanted)
    return node if node and kinds(Selection.of(node)) == kinds(wanted) else None


def node_of(game: Game, shown: DecisionNode, seat: int) -> DecisionNode | None:
    """Where a tap on a seat leads: to its next decision, with those between folding, or else back to its last one."""
    earlier = [node for node, _move in shown.steps]
    return next((node for node in (*folding_from(game, shown), *reversed(earlier)) if node.player == seat), None)
