"""The actions on offer at each decision: the default tree, and what the user has changed in it."""

from collections import defaultdict

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..limits import MAX_SEATS
from ..players import KnownPlayer, typical_strategy
from ..problems import InputError, blaming
from ..table.notation import Line, action_order, offer_line, read_line, read_move
from ..table.spot import Table, check_table, table_of
from ..table.state import HandState
from .default_tree import default_actions
from .spot import LineLock, PreflopSpot

MAX_MOVES = 8  # at one decision
MAX_LINE = 40  # moves
_MAX_SIZE = 1000
_ROUNDING = 2e-3  # ranges are written to three decimals, so those of one hand can add up to a little over 1


class ActionAbstraction:
    """Raises InputError for moves or locks that don't fit the table. It walks only the lines that they name.

    A legal move that `moves`, `locks` or `only` names is on offer, whatever the default sizes are.
    """

    def __init__(self, spot: PreflopSpot) -> None:
        self.spot = spot
        self.root = HandState.start(spot, spot.most_in)
        self.locks: dict[Line, Floats] = {}  # [action, hand]
        self._given: dict[Line, Line] = {}  # in place of the default actions
        self._named: defaultdict[Line, set[str]] = defaultdict(set)  # beside the default actions
        self._forced_actions: dict[Line, str] = {}  # a player's only way to play on
        self._read()
        self._check()

    def is_skipped(self, state: HandState) -> bool:
        return state.seat < self.spot.first_player

    def is_typical(self, state: HandState) -> bool:
        """Whether this is the first decision of a typical player, or of a known one, who starts as typical."""
        return bool(self.spot.opponents and self.spot.opponents[state.seat]) and state.seat not in state.acted

    def given(self, state: HandState, line: Line) -> Floats | None:
        """[action, hand], at a decision that is not solved. A lock comes before what is typical."""
        if line in self.locks:
            return self.locks[line]
        if not self.is_typical(state):
            return None
        player = self.spot.opponents[state.seat]
        strategy = player.strategy if isinstance(player, KnownPlayer) else typical_strategy
        return strategy(state, self.actions(state, line))

    def actions(self, state: HandState, line: Line) -> Line:
        """From the fold to the all-in."""
        if self.is_skipped(state):
            return ("F",)
        if line in self._forced_actions:
            passive = "C" if state.is_free else "F"
            return _legal_here(state, {passive, self._forced_actions[line]})
        if line in self._given:
            return _legal_here(state, set(self._given[line]))
        actions = default_actions(state, self.spot.sizes)
        if self.is_typical(state):  # real players limp and call anywhere
            return _legal_here(state, {"C", *actions, *self._named.get(line, ())})
        if line in self._named:
            return _legal_here(state, {*actions, *self._named[line]})
        return actions

    def follow(self, line: Line) -> HandState:
        """The state after a line, which may have ended the betting."""
        state = self.root
        for length, move in enumerate(line):
            if state.player is None:
                raise InputError("no_such_line")
            state.check(move)
            if move not in self._limited_actions(state, line[:length]):
                raise InputError("no_such_line")
            state = state.after(move)
        return state

    def reached(self, line: Line) -> HandState:
        """The state at a decision."""
        state = self.follow(line)
        if state.player is None or self.is_skipped(state):
            raise InputError("no_such_line")
        return state

    def _limited_actions(self, state: HandState, line: Line) -> Line:
        actions = self.actions(state, line)
        if len(actions) > MAX_MOVES:
            raise InputError("too_many_moves", limit=MAX_MOVES)
        return actions

    def _read(self) -> None:
        for index, (text, moves) in enumerate(self.spot.moves):
            with blaming("moves", index, line=text):
                line = offer_line(self._named, text, MAX_LINE)
                if line in self._given:
                    raise InputError("line_twice")
                self._given[line] = tuple(map(read_move, moves))
        for index, text in enumerate(self.spot.only):
            with blaming("only", index, line=text):
                if not offer_line(self._named, text, MAX_LINE):
                    raise InputError("no_such_line")
        for index, lock in enumerate(self.spot.locks):
            with blaming("locks", index, line=lock.line):
                line = offer_line(self._named, lock.line, MAX_LINE)
                self._named[line].update(read_move(move) for move, _frequencies in lock.ranges)

    def _check(self) -> None:
        for index, line in enumerate(self._given):
            with blaming("moves", index, line="-".join(line)):
                self._check_given(line)
        for index, text in enumerate(self.spot.only):
            with blaming("only", index, line=text):
                line = read_line(text)
                self.follow(line)
                self._forced_actions[line[:-1]] = line[-1]
        for index, lock in enumerate(self.spot.locks):
            with blaming("locks", index, line=lock.line):
                line = read_line(lock.line)
                if line in self.locks:
                    raise InputError("locked_twice")
                self.locks[line] = self._locked_strategy(line, lock)

    def _check_given(self, line: Line) -> None:
        state = self.reached(line)
        actions = self._limited_actions(state, line)
        for action in actions:
            state.check(action)
        most = state.effective_stake if state.may_raise else min(state.price, state.effective_stake)
        if not actions or state.total(actions[-1]) < most - state.posting.tolerance:
            raise InputError("no_way_all_in")

    def _locked_strategy(self, line: Line, lock: LineLock) -> Floats:
        state = self.reached(line)
        actions = self._limited_actions(state, line)
        strategy = np.zeros((len(actions), len(HANDS)))
        for text, frequencies in lock.ranges:
            move = _as_allowed(state, read_move(text))
            state.check(move)
            if move not in actions:
                raise InputError("move_not_on_offer", move=move, moves=" ".join(actions))
            if len(frequencies) != len(HANDS) or not all(0 <= frequency <= 1 for frequency in frequencies):
                raise InputError("bad_strategy")
            strategy[actions.index(move)] += frequencies
        totals = strategy.sum(0)
        if totals.max() > 1 + _ROUNDING:
            raise InputError("hand_in_two_moves", hand=HANDS[totals.argmax()])
        strategy[0] += np.maximum(1 - totals, 0)
        normalised: Floats = strategy / np.maximum(totals, 1)
        return normalised


class PushOrFold(ActionAbstraction):
    """Every action is a fold or an all-in, which is also how a call is written."""

    def __init__(self, table: Table) -> None:
        super().__init__(PreflopSpot(**vars(table_of(table)), flop="checked"))

    def actions(self, state: HandState, line: Line) -> Line:
        return "F", "A"


def _as_allowed(state: HandState, move: str) -> str:
    """As at the table, a raise by a player to whom the betting is not reopened stands as a call."""
    return "C" if not state.may_raise and state.is_raise(move) else move


def _legal_here(state: HandState, moves: set[str]) -> Line:
    return tuple(sorted({_as_allowed(state, move) for move in moves}, key=action_order))


def _check_opponents(spot: PreflopSpot) -> None:
    if len(spot.opponents) not in (0, len(spot.stacks)):
        raise InputError("one_opponent_each", "opponents", count=len(spot.stacks))
    for seat, player in enumerate(spot.opponents):
        if isinstance(player, KnownPlayer):
            with blaming("opponents", seat):
                player.check()
        elif player not in (None, "typical"):
            raise InputError("one_opponent_each", "opponents", count=len(spot.stacks))


def check_preflop(spot: PreflopSpot) -> ActionAbstraction:
    """Raise InputError for a spot that has no answer, without growing its tree."""
    check_table(spot)
    if spot.flop not in ("played", "checked"):
        raise InputError("unknown_flop", "flop")
    for name, size in vars(spot.sizes).items():
        least = 1.5 if name in ("reraise", "four_bet") else 2
        if size and not least <= size <= _MAX_SIZE:
            raise InputError("size_out_of_range", name, least=least, most=_MAX_SIZE)
    _check_opponents(spot)
    if not 2 <= spot.most_in <= MAX_SEATS:
        raise InputError("players_in_the_pot", "most_in", most=MAX_SEATS)
    if not 0 <= spot.first_player < len(spot.stacks) - 1:
        raise InputError("too_large", "first_player", limit=len(spot.stacks) - 2)
    return ActionAbstraction(spot)
