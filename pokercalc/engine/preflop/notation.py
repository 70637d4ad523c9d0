"""The lines of a spot: putting one on offer, and writing it for another number of players in the pot.

A player who must fold because `most_in` others have entered has no letter in a line. So at five seats, the opener's
turn after a call and a squeeze is `R2-C-R8` where three may enter, and `R2-C-R8-F-F` where more may.
"""

from dataclasses import replace

from ..limits import MAX_POT_PLAYERS
from ..problems import InputError, blaming
from ..table.notation import Line, action_order, read_line
from ..table.situation import is_call_all_in
from ..table.spot import Table
from ..table.state import HandState
from .abstraction import MAX_LINE, ActionAbstraction
from .spot import PreflopSpot


def offering(spot: PreflopSpot, *lines: Line) -> PreflopSpot:
    """With every move of the lines on offer, beside the others. Raises InputError for one that the rules forbid."""
    abstraction = ActionAbstraction(spot)
    given = {read_line(text) for text, _moves in spot.moves}
    added: dict[str, Line] = {}

    def offer(line: Line) -> None:
        if len(line) > MAX_LINE:
            raise InputError("no_such_line")
        state = abstraction.root
        for length, move in enumerate(line):
            if state.player is None:
                raise InputError("no_such_line")
            state.check(move)
            before = line[:length]
            actions = added.get("-".join(before)) or abstraction.actions(state, before)
            if move not in actions:
                if before in given or abstraction.is_skipped(state):
                    raise InputError("no_such_line")
                added["-".join(before)] = tuple(sorted({*actions, move}, key=action_order))
            state = state.after(move)

    for index, line in enumerate(lines):
        with blaming("lines", index, line="-".join(line)):
            offer(line)
    return replace(spot, moves=(*spot.moves, *added.items()))


def respell(table: Table, line: Line, most_in: int, new_most_in: int) -> Line | None:
    """The same decision where another number of players may enter. None where that tree doesn't have it."""
    old = HandState.start(table, most_in)
    new = HandState.start(table, new_most_in)
    moves = []
    for move in (*line, None):
        while new.player is not None and new.player not in old.still_in:
            moves.append("F")
            new = new.after("F")
        if old.player is None or move is None:
            break
        if new.player == old.player:
            moves.append(move)
            new = new.after(move)
        elif move != "F":
            return None
        old = old.after(move)
    return tuple(moves) if old.player is not None and new.player == old.player else None


def with_most_in(spot: PreflopSpot, most_in: int) -> PreflopSpot:
    """The same hand where another number of players may enter. What concerns a decision that goes, goes with it."""

    def respelled(text: str) -> str | None:
        line = respell(spot, read_line(text), spot.most_in, most_in)
        return None if line is None else "-".join(line)

    moves = [(respelled(text), actions) for text, actions in spot.moves]
    locks = [(respelled(lock.line), lock) for lock in spot.locks]
    forced = []
    for forced_line in spot.only:
        before, _dash, move = forced_line.rpartition("-")
        forced.append((respelled(before), move))
    return replace(
        spot,
        most_in=most_in,
        moves=tuple((text, actions) for text, actions in moves if text is not None),
        locks=tuple(replace(lock, line=text) for text, lock in locks if text is not None),
        only=tuple(f"{text}-{move}".lstrip("-") for text, move in forced if text is not None),
    )


def is_crowded(state: HandState) -> bool:
    """Whether the player would fill a pot of three by playing on, with seats behind him that then could not come in.

    Such a pot flatters his call by about half a big blind: nobody can squeeze, and the big blind gives up even a free
    check. So behind a limper the big blind counts as in already.
    """
    in_the_pot = state.entered | {state.seat}
    if state.callers and not state.raisers:
        in_the_pot |= {state.still_in[-1]}
    return len(in_the_pot) >= MAX_POT_PLAYERS and not in_the_pot.issuperset(state.still_in)


def needs_room(table: Table, line: Line, most_in: int) -> bool:
    """Whether the decision at `line` is crowded, or a move on the way to it was."""
    state = HandState.start(table, most_in)
    for move in line:
        if move != "F" and is_crowded(state):
            return True
        state = state.after(move)
    return is_crowded(state)


def smallest_tree(spot: PreflopSpot, line: Line) -> tuple[PreflopSpot, Line]:
    """The same decision in a pot of three, which is far quicker to solve, unless it needs more room."""
    if needs_room(spot, line, spot.most_in):
        return spot, line
    return in_a_pot_of(MAX_POT_PLAYERS, spot, line) or (spot, line)


def in_a_pot_of(most_in: int, spot: PreflopSpot, line: Line) -> tuple[PreflopSpot, Line] | None:
    """The same decision where at most so many may enter. None where that tree doesn't have it."""
    most_in = min(most_in, spot.most_in)
    short = respell(spot, line, spot.most_in, most_in)
    return None if short is None else (with_most_in(spot, most_in), short)


def legal_line(spot: PreflopSpot, text: str) -> Line:
    """The line that a link means, up to its last decision. Raises InputError, naming the seat, for an illegal move.

    A link may be edited to shorter stacks, so a raise that covers them is read as the way to get all the chips in.
    """
    state = HandState.start(spot, spot.most_in)
    line: list[str] = []
    for move in read_line(text)[:MAX_LINE]:
        if state.player is None:
            break
        if move != "F" and is_call_all_in(state):
            move = "C"
        elif move[0] == "R" and state.total(move) >= state.posting.stakes[state.seat] - state.posting.tolerance:
            move = "A"
        with blaming("line", seat=state.seat):
            state.check(move)
        state = state.after(move)
        if state.player is not None:
            line.append(move)
    return tuple(line)
