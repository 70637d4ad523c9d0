"""The game tree: every decision and every terminal that an action abstraction leads to.

Nodes are numbered breadth first, so each comes after its parent and the children of one decision lie together. An
action is known by the node that it leads to. Nothing here is compiled, so a page may count a tree without numba.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..limits import MAX_POT_PLAYERS
from ..problems import InputError
from ..table.notation import Line
from ..table.state import HandState
from .abstraction import ActionAbstraction

Indices: TypeAlias = NDArray[np.intp]

# For each decision before the one that a solve starts from: how often each hand takes the action that was taken.
Held: TypeAlias = tuple[tuple[float, ...], ...]

MAX_DECISIONS = 10_000
NOBODY = -1  # the player at a terminal
_ENOUGH_DECISIONS = 1600  # after the one that a solve starts from, once a player has entered


class Horizon(NamedTuple):
    """Who may still play on, after the decision that a solve starts from. The others fold."""

    entrants: int  # players who have not entered yet; but three may always be in
    callers: int  # of each raise
    reraise_is_open: bool  # to anyone, and not just to those who have raised and the player of that decision
    is_narrow: bool = False  # once the player of that decision has folded, only two may be in

    def shuts_out(self, first: HandState, state: HandState) -> bool:
        """`first` is the state at that decision."""
        if state.is_free:
            return False
        most_in = max(len(first.entered) + self.entrants, MAX_POT_PLAYERS)
        if self.is_narrow and first.player not in state.still_in and first.player not in state.entered - first.entered:
            most_in = 2
        if state.seat not in state.entered and len(state.entered) >= most_in:
            return True
        is_new_raise = len(state.raisers) > len(first.raisers)
        callers = state.callers if is_new_raise else state.callers - first.callers
        if state.raisers and callers >= self.callers:
            return True
        faces_a_reraise = is_new_raise and len(state.raisers) > 1
        return faces_a_reraise and not self.reraise_is_open and state.seat not in (*state.raisers, first.player)


# A pot of limpers can go on in a hundred thousand ways, nearly all of them rare. The widest horizon that fits is used.
_HORIZONS = (Horizon(2, 3, True), Horizon(2, 2, False), Horizon(1, 2, False), Horizon(1, 1, False))


class Node(NamedTuple):
    line: Line
    state: HandState
    actions: Line  # none at a terminal
    parent: int


def grow(abstraction: ActionAbstraction, start: Line = (), *, is_narrow: bool = False) -> list[Node]:
    """The tree from the decision at `start`. Each decision before it is a node with the one action that was taken."""
    first = abstraction.follow(start)
    horizons = [horizon._replace(is_narrow=is_narrow) for horizon in _HORIZONS]
    *wider, last = horizons if first.acted else horizons[:1]  # a whole table is never cut down
    for horizon in wider:
        nodes = _grow(abstraction, start, horizon, _ENOUGH_DECISIONS)
        if nodes:
            return nodes
    nodes = _grow(abstraction, start, last, MAX_DECISIONS)
    if nodes:
        return nodes
    raise InputError("tree_too_large", "moves", limit=MAX_DECISIONS)


def _grow(abstraction: ActionAbstraction, start: Line, horizon: Horizon, most_decisions: int) -> list[Node] | None:
    first = abstraction.follow(start)

    def node_at(line: Line, state: HandState, parent: int) -> Node:
        """A fold that is no choice has a letter in the line, but no node."""
        while state.player is not None:
            if abstraction.is_skipped(state):
                move = "F"
            elif len(line) < len(start):
                return Node(line, state, (start[len(line)],), parent)
            elif not horizon.shuts_out(first, state):
                return Node(line, state, abstraction.actions(state, line), parent)
            else:
                move = "F"
            line = (*line, move)
            state = state.after(move)
        return Node(line, state, (), parent)

    nodes = [node_at((), abstraction.root, NOBODY)]
    decisions = 0
    for number, (line, state, actions, _parent) in enumerate(nodes):
        decisions += bool(actions)
        if decisions > most_decisions:
            return None
        nodes += [node_at((*line, action), state.after(action), number) for action in actions]
    return nodes


def count_decisions(abstraction: ActionAbstraction, start: Line = ()) -> int:
    return sum(len(node.line) >= len(start) for node in grow(abstraction, start) if node.actions)


class Tree(NamedTuple):
    """The nodes as arrays. It may hold several hands side by side, each with a root of its own."""

    parent: Indices  # [node]
    player: Indices  # [node]
    first_child: Indices  # [node]
    children: Indices  # [node]: how many
    is_all_in: Indices  # [node]: 1 where the action that led here leaves nothing to play for, else 0
    is_held: NDArray[np.bool_]  # [node]: it is a decision before the one that the solve starts from
    last_action: Indices  # [node, seat]: the node that the seat's latest action led to or, with none, the root
    is_in: NDArray[np.bool_]  # [node, seat]: it has not folded

    @classmethod
    def of(cls, nodes: Sequence[Node], held: int = 0) -> "Tree":
        children = np.array([len(node.actions) for node in nodes], np.intp)
        is_all_in = np.zeros(len(nodes), np.intp)
        last_action = np.zeros((len(nodes), len(nodes[0].state.put_in)), np.intp)
        is_in = np.zeros(last_action.shape, bool)
        for number, node in enumerate(nodes):
            is_in[number].put(node.state.still_in, True)
            if node.parent != NOBODY:
                before = nodes[node.parent]
                last_action[number] = last_action[node.parent]
                last_action[number, before.state.seat] = number
                is_all_in[number] = is_all_in_action(before.state, node.line[len(before.line)])
        return cls(
            parent=np.array([node.parent for node in nodes], np.intp),
            player=np.array([node.state.seat if node.actions else NOBODY for node in nodes], np.intp),
            first_child=1 + children.cumsum() - children,
            children=children,
            is_all_in=is_all_in,
            is_held=np.arange(len(nodes)) < held,
            last_action=last_action,
            is_in=is_in,
        )

    @classmethod
    def joined(cls, trees: Sequence["Tree"]) -> "Tree":
        """Hands with the same number of seats, one after the other."""
        sizes = np.array([len(tree.player) for tree in trees])
        root = (sizes.cumsum() - sizes).repeat(sizes)
        whole = cls(*map(np.concatenate, zip(*trees, strict=True)))
        return whole._replace(
            parent=np.where(whole.parent == NOBODY, NOBODY, whole.parent + root),
            first_child=whole.first_child + root,
            last_action=whole.last_action + root[:, None],
        )

    def actions_at(self, decision: int) -> slice:
        return slice(self.first_child[decision], self.first_child[decision] + self.children[decision])


def is_all_in_action(state: HandState, action: str) -> bool:
    """Whether the action puts in all that the player can win or lose."""
    return action != "F" and state.total(action) >= state.effective_stake - state.posting.tolerance
