"""A solution as a tree that can be walked."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..table.notation import Line
from ..table.state import HandState
from .hand_abstraction import TREMBLES
from .solution import PreflopSolution
from .tree import is_all_in_action


class SolvedChoice(NamedTuple):
    player: int
    moves: Line  # the first costs nothing
    strategy: Floats  # [move, hand], with the solver's own trembles, so that every move has a range
    gain: Floats  # [move, hand], against the first move


class Terminal(NamedTuple):
    members: tuple[int, ...]  # the seats that are still in
    outcomes: Floats  # [outcome, member]: how many rivals beat it
    chances: Floats  # [outcome], for the solved ranges
    payoff: Floats  # [outcome, seat], if there is no more betting
    is_all_in: bool  # someone is


class SolvedTree(NamedTuple):
    seats: int
    at: Callable[[Line], SolvedChoice | Terminal]


def solved_tree(solution: PreflopSolution) -> SolvedTree:
    """Of a solve from one decision, only the way to it and what follows it can be walked."""
    root = HandState.start(solution.spot, solution.spot.most_in)
    terminals = {line: (group, row) for group in solution.terminals for row, line in enumerate(group.lines)}

    @cache
    def state_at(line: Line) -> HandState:
        return state_at(line[:-1]).after(line[-1]) if line else root

    @cache
    def at(line: Line) -> SolvedChoice | Terminal:
        state = state_at(line)
        if state.player is None:
            group, row = terminals["-".join(line)]
            members = tuple(group.members[row].tolist())
            is_all_in = any(map(state.is_all_in, members))
            return Terminal(members, group.outcomes, group.chances[row], group.payoff[row], is_all_in)
        decision = solution.decisions.get("-".join(line))
        if decision is None:  # a fold that was given rather than solved, which says nothing of the cards
            return SolvedChoice(state.seat, ("F",), np.ones((1, len(HANDS))), np.zeros((1, len(HANDS))))
        trembles = TREMBLES[[int(is_all_in_action(state, action)) for action in decision.actions]]
        gain = (decision.gain - decision.gain[0]).astype(float)
        return SolvedChoice(decision.player, decision.actions, decision.strategy.astype(float) + trembles, gain)

    return SolvedTree(len(solution.spot.stacks), at)


class MoveMade(NamedTuple):
    before: Line  # the line that leads to the choice
    choice: SolvedChoice
    action: int  # among the choice's moves

    @property
    def move(self) -> str:
        return self.choice.moves[self.action]


def choice_at(tree: SolvedTree, line: Line) -> SolvedChoice:
    found = tree.at(line)
    assert isinstance(found, SolvedChoice)
    return found


def moves_made(tree: SolvedTree, line: Line) -> Iterator[MoveMade]:
    for length, move in enumerate(line):
        choice = choice_at(tree, line[:length])
        yield MoveMade(line[:length], choice, choice.moves.index(move))


def folded_round(tree: SolvedTree, line: Line) -> tuple[Line, Terminal]:
    """Where the hand ends if nobody puts in another chip."""
    node = tree.at(line)
    while isinstance(node, SolvedChoice):
        line = (*line, node.moves[0])
        node = tree.at(line)
    return line, node


def reaches(tree: SolvedTree, line: Line, without: Line | None = None) -> Floats:
    """[seat, hand]: how often the seat's own moves are those of the line, leaving out its choice at `without`."""
    reach = np.ones((tree.seats, len(HANDS)))
    for before, choice, move in moves_made(tree, line):
        if before != without:
            reach[choice.player] *= choice.strategy[move]
    return reach


def terminals_after(tree: SolvedTree, line: Line, reach: Floats) -> Iterator[tuple[Terminal, Floats]]:
    """Each with `reach` [seat, hand] carried on to it."""
    node = tree.at(line)
    if isinstance(node, Terminal):
        yield node, reach
        return
    for move, frequency in zip(node.moves, node.strategy, strict=True):
        onward = reach.copy()
        onward[node.player] *= frequency
        yield from terminals_after(tree, (*line, move), onward)
