"""A solved hand as a tree that can be walked, whichever solver made it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS

Line: TypeAlias = tuple[str, ...]


class Choice(NamedTuple):
    player: int
    moves: Line  # the first costs nothing
    strategy: Floats  # [move, hand], with the solver's own slips, so that every move has a range
    gain: Floats  # [move, hand], against the first move


class Ending(NamedTuple):
    members: tuple[int, ...]  # the seats that are still in
    payoff: Floats  # [ordering, seat], if there is no more betting. Only differences mean anything
    is_all_in: bool  # someone is, so no flop is played


# What follows a line. None for a fold that was given rather than solved, which says nothing of the cards.
SolvedTree: TypeAlias = Callable[[Line], Choice | Ending | None]


def choice_at(tree: SolvedTree, line: Line) -> Choice:
    found = tree(line)
    assert isinstance(found, Choice)
    return found


def moves_made(tree: SolvedTree, line: Line) -> Iterator[tuple[Line, Choice, int]]:
    """Each choice on the way, with the line that led to it and the move that was taken."""
    for length, move in enumerate(line):
        if isinstance(choice := tree(line[:length]), Choice):
            yield line[:length], choice, choice.moves.index(move)


def folded_round(tree: SolvedTree, line: Line) -> tuple[Line, Ending]:
    """Where the hand ends if nobody puts in another chip."""
    while isinstance(point := tree(line), Choice):
        line = (*line, point.moves[0])
    assert point is not None
    return line, point


def reaches(tree: SolvedTree, line: Line, without: Line | None = None) -> Floats:
    """[seat, hand]: how often the seat's own moves are those of the line, leaving out its choice at `without`."""
    reach = np.ones((folded_round(tree, line)[1].payoff.shape[1], len(HANDS)))
    for before, choice, move in moves_made(tree, line):
        if before != without:
            reach[choice.player] *= choice.strategy[move]
    return reach


def endings_after(tree: SolvedTree, line: Line, reach: Floats) -> Iterator[tuple[Ending, Floats]]:
    """Each with `reach` [seat, hand] carried on to it."""
    point = tree(line)
    assert point is not None
    if isinstance(point, Ending):
        yield point, reach
        return
    for move, frequency in zip(point.moves, point.strategy, strict=True):
        onward = reach.copy()
        onward[point.player] *= frequency
        yield from endings_after(tree, (*line, move), onward)
