"""The betting after the flop: the moves on offer, and each street laid out once for all of its cards.

Nothing here is compiled, so a page can walk a street, or refuse a tree, without numba.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.deck import CARDS, COMBO_BITS, COMBO_CARDS, bits
from ..problems import InputError, blaming
from ..table.notation import Line, action_order, offer_line, raise_to, read_line, read_move
from ..table.spot import Posting, Table
from ..table.state import HandState
from .solution import PostflopSolution
from .spot import RIVER, PostflopLock, PostflopSpot, by_combo

MAX_MEGABYTES = 800
MAX_MOVES = 8  # at one decision
MAX_LINE = 20  # moves
MAX_NODES = 30_000  # on one street
NOBODY = -1
_ALL_IN_WITHIN = 2  # pots after a call
_NEARLY_ALL_IN = 2 / 3  # of what can still be bet on this street
_ROUNDING = 2e-3  # ranges are written to three decimals, so those of one combo can add up to a little over 1


def player_of(state: HandState) -> int:
    """0 for the one who acts first. In the state of a hand that is the second seat, as it is heads-up."""
    return 1 - state.seat


class PostflopBetting:
    """Amounts are in big blinds, and both players have the effective stack. Raises InputError for a bad move or lock.

    A legal move that `moves` or `locks` names is on offer, whatever the sizes are.
    """

    def __init__(self, spot: PostflopSpot) -> None:
        self.spot = spot
        stakes = (spot.effective_stack / spot.big_blind,) * 2
        posting = Posting(posted=(0, 0), stakes=stakes, dead=spot.pot / spot.big_blind, tolerance=1e-9)
        before = HandState.start(Table(stacks=stakes, small_blind=0, big_blind=1), posting=posting)
        self.root = before._replace(street=spot.street - 1).next_street()
        self._given: dict[Line, Line] = {}
        self._named: defaultdict[Line, set[str]] = defaultdict(set)
        self.locks: dict[Line, Floats] = {}  # [action, combo]
        for index, (text, moves) in enumerate(spot.moves):
            with blaming("moves", index, line=text):
                if offer_line(self._named, text, MAX_LINE) in self._given:
                    raise InputError("line_twice")
                self._given[read_line(text)] = tuple(sorted(set(map(read_move, moves)), key=action_order))
        for index, lock in enumerate(spot.locks):
            with blaming("locks", index, line=lock.line):
                line = offer_line(self._named, lock.line, MAX_LINE)
                self._named[line].update(read_move(move) for move, _weights in lock.ranges)
        self._check()

    def actions(self, state: HandState, line: Line | None) -> Line:
        """From the fold or check to the all-in. A decision on a later street has no line."""
        if line in self._given:
            return self._given[line]
        named = self._named.get(line, ()) if line is not None else ()
        return tuple(sorted({*self._usual_actions(state), *named}, key=action_order))

    def _usual_actions(self, state: HandState) -> list[str]:
        passive = ["C"] if state.is_free else ["F", "C"]
        facing = state.price - state.carried
        room = state.all_in_bet(state.seat)
        if facing >= room - state.posting.tolerance:
            return passive
        pot = state.posting.dead + 2 * state.price
        sizes = self.spot.sizes_on(state.street)
        shares = (sizes.bets, sizes.raises, ())[min(len(state.raisers), 2)]
        totals = {round(facing + max(share * pot, state.least_raise), 2) for share in shares}
        raises = [raise_to(total) for total in totals if total < _NEARLY_ALL_IN * room]
        is_near = room - facing <= _ALL_IN_WITHIN * pot or len(raises) < len(totals)
        return [*passive, *raises, *["A"] * is_near]

    def follow(self, line: Line) -> HandState:
        """The state after a line of this street, which may have ended its betting."""
        state = self.root
        for length, move in enumerate(line):
            if state.player is None:
                raise InputError("no_such_line")
            _check_move(state, move)
            if move not in self.actions(state, line[:length]):
                raise InputError("no_such_line")
            state = state.after(move)
        return state

    def reached(self, line: Line) -> HandState:
        """The state at a decision."""
        state = self.follow(line)
        if state.player is None:
            raise InputError("no_such_line")
        return state

    def offering(self, *lines: Line) -> PostflopSpot:
        """The spot with every move of the lines on offer, beside the others."""
        moves = {read_line(text): actions for text, actions in self.spot.moves}
        for index, line in enumerate(lines):
            state = self.root
            with blaming("lines", index, line="-".join(line)):
                for length, move in enumerate(line):
                    if state.player is None or length >= MAX_LINE:
                        raise InputError("no_such_line")
                    _check_move(state, move)
                    actions = moves.get(line[:length]) or self.actions(state, line[:length])
                    if move not in actions:
                        moves[line[:length]] = tuple(sorted({*actions, move}, key=action_order))
                    state = state.after(move)
        return replace(self.spot, moves=tuple(("-".join(line), actions) for line, actions in moves.items()))

    def _check(self) -> None:
        for index, line in enumerate(self._given):
            with blaming("moves", index, line="-".join(line)):
                if not self._checked_actions(line):
                    raise InputError("move_needed")
        for index, lock in enumerate(self.spot.locks):
            with blaming("locks", index, line=lock.line):
                if read_line(lock.line) in self.locks:
                    raise InputError("locked_twice")
                self.locks[read_line(lock.line)] = self._locked_strategy(lock)

    def _checked_actions(self, line: Line) -> Line:
        state = self.reached(line)
        actions = self.actions(state, line)
        if len(actions) > MAX_MOVES:
            raise InputError("too_many_moves", limit=MAX_MOVES)
        for action in actions:
            _check_move(state, action)
        return actions

    def _locked_strategy(self, lock: PostflopLock) -> Floats:
        actions = self._checked_actions(read_line(lock.line))
        strategy = np.zeros((len(actions), len(COMBO_CARDS)))
        for text, weights in lock.ranges:
            if read_move(text) not in actions:
                raise InputError("move_not_on_offer", move=read_move(text), moves=" ".join(actions))
            strategy[actions.index(read_move(text))] += by_combo(weights)
        totals = strategy.sum(0) * (COMBO_BITS & bits(self.spot.cards) == 0)
        if totals.max() > 1 + _ROUNDING:
            raise InputError("hand_in_two_moves", hand="".join(CARDS[card] for card in COMBO_CARDS[totals.argmax()]))
        strategy[0] += np.maximum(1 - strategy.sum(0), 0)
        normalised: Floats = strategy / strategy.sum(0)
        return normalised


def _check_move(state: HandState, move: str) -> None:
    state.check(move)
    if move == "A" and not state.is_raise(move):
        raise InputError("all_in_is_a_call")


def has_next_street(state: HandState) -> bool:
    """Whether the betting is closed, with chips behind and a card to come."""
    return state.player is None and not state.is_over and not state.is_all_in(0)


def after_card(spot: PostflopSpot, line: Line, card: str) -> PostflopSpot:
    """The stacks, pot and board of the next street, which take no solve. The ranges are left as they were."""
    state = PostflopBetting(spot).follow(line)
    if not has_next_street(state):
        raise InputError("no_next_street")
    matched = state.price * spot.big_blind
    stacks = tuple(stack - matched * (seat in spot.players) for seat, stack in enumerate(spot.stacks))
    return replace(spot, stacks=stacks, pot=spot.pot + 2 * matched, board=spot.board + card, moves=(), locks=())


def next_street(solution: PostflopSolution, line: Line, card: str) -> PostflopSpot:
    """The spot once a line has closed the betting with chips behind, with the ranges that get there."""
    spot = after_card(solution.spot, line, card)
    first, second = (tuple(weights.round(6).tolist()) for weights in solution.ranges_after(line))
    return replace(spot, ranges=(first, second))


# What the compiled loops know of a node. Each player's arrays have a slot for each of his own actions.
NODE = np.dtype(
    [
        ("player", "i4"),
        ("first_child", "i4"),
        ("children", "i4"),
        ("first_slot", "i4"),  # that of the first child
        ("is_locked", "i4"),
        ("row", "i4", 2),  # by player, his reach here: that of a root or, after the roots, of one of his slots
    ]
)


class Forest(NamedTuple):
    """One street's betting, with a root for each way into it. Roots come first, and each node before its children."""

    nodes: NDArray[np.void]
    roots: int
    slots: tuple[int, int]  # by player
    states: list[HandState]
    lines: list[Line]
    folds: NDArray[np.intp]  # the nodes that end the hand
    calls: NDArray[np.intp]  # the nodes that end the street with both still in


def forests(betting: PostflopBetting) -> list[Forest]:
    """From this street to the river. After an all-in, a later street's tree is its root alone."""
    found = [_forest(betting, [betting.root], has_lines=True)]
    for _street in range(betting.spot.street, RIVER):
        roots = [found[-1].states[node].next_street() for node in found[-1].calls]
        found.append(_forest(betting, roots, has_lines=False))
    return found


def _forest(betting: PostflopBetting, roots: Sequence[HandState], *, has_lines: bool) -> Forest:
    states = list(roots)
    lines: list[Line] = [()] * len(roots)
    rows = [(root, root) for root in range(len(roots))]
    slots = [0, 0]
    nodes = []
    for number, state in enumerate(states):
        if len(states) > MAX_NODES:
            raise InputError("tree_too_heavy", "sizes", limit=MAX_MEGABYTES)
        if state.player is None:
            nodes.append((NOBODY, 0, 0, 0, False, rows[number]))
            continue
        line = lines[number]
        player = player_of(state)
        actions = betting.actions(state, line if has_lines else None)
        is_locked = has_lines and line in betting.locks
        nodes.append((player, len(states), len(actions), slots[player], is_locked, rows[number]))
        for action in actions:
            own = len(roots) + slots[player]
            rows.append((own, rows[number][1]) if player == 0 else (rows[number][0], own))
            slots[player] += 1
            states.append(state.after(action))
            lines.append((*line, action))
    is_ending = np.array([state.player is None for state in states])
    is_fold = np.array([len(state.still_in) == 1 for state in states])
    endings = np.flatnonzero(is_fold), np.flatnonzero(is_ending & ~is_fold)
    return Forest(np.array(nodes, NODE), len(roots), (slots[0], slots[1]), states, lines, *endings)
