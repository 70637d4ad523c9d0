"""A known player: the typical one, moved toward what he has been seen to do. docs/opponent-models.md has the method."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeAlias

import numpy as np

from ..arrays import Floats
from ..cards.hands import COMBOS
from ..problems import InputError
from ..table.notation import Line
from ..table.situation import Faced, is_call_all_in, move_kind
from ..table.state import HandState
from .typical import MOVES, Situation, on_offer, typical_chances

MAX_KNOWN_HANDS = 10_000_000
_PRIOR = 2  # of each move, added to his count and to the typical one: a few hands then say little
_AS_ALL_IN = 0.6  # of the effective stack: the typical player was fitted with a larger raise as an all-in
_PASSES, _CLOSE_ENOUGH = 500, 1e-5
_DEALT = COMBOS / COMBOS.sum()
_COLUMNS = {"fold": 0, "check": 0, "limp": 1, "call": 1, "raise": 2, "all-in": 3}

Columns: TypeAlias = tuple[int, int, int, int]


@dataclass(frozen=True)
class Tally:
    """A player's first decisions of one kind: folds or checks, calls, raises and all-ins."""

    facing: Faced
    made: tuple[int, int, int, int]
    # What the typical player would have made in his place. Without it, they count as made at the decision in hand.
    typical: tuple[float, float, float, float] | None = None

    @classmethod
    def of(cls, state: HandState, move: str) -> Self:
        """One first decision."""
        situation = Situation.of(state)
        kind = move_kind(state, move)
        if kind == "raise" and state.in_big_blinds(state.total(move)) > _AS_ALL_IN * situation.depth:
            kind = "all-in"
        column = _COLUMNS[kind]
        made = (int(column == 0), int(column == 1), int(column == 2), int(column == 3))
        return cls(situation.faced, made, tuple(_shares(typical_chances(situation), _columns(state)).tolist()))


@dataclass(frozen=True)
class KnownPlayer:
    hands: int
    decisions: tuple[Tally, ...] = ()

    @classmethod
    def of(cls, hands: int, tallies: Iterable[Tally]) -> Self:
        """Adds up tallies that each have their typical counts."""
        by_kind = defaultdict(list)
        for tally in tallies:
            by_kind[tally.facing].append(tally)
        totals = []
        for facing, alike in sorted(by_kind.items()):
            made = np.array([tally.made for tally in alike]).sum(0)
            typical = np.array([tally.typical for tally in alike]).sum(0).round(3)
            totals.append(Tally(facing, tuple(made.tolist()), tuple(typical.tolist())))
        return cls(hands, tuple(totals))

    def check(self) -> None:
        counts = [count for tally in self.decisions for count in (*tally.made, *(tally.typical or ()))]
        if not all(0 <= count <= MAX_KNOWN_HANDS for count in (self.hands, *counts)):
            raise InputError("known_counts", limit=MAX_KNOWN_HANDS)
        if len({tally.facing for tally in self.decisions}) < len(self.decisions):
            raise InputError("known_kind_twice")
        if sum(sum(tally.made) for tally in self.decisions) > self.hands:
            raise InputError("known_more_than_hands")
        if any(tally.typical and any(tally.made) and not any(tally.typical) for tally in self.decisions):
            raise InputError("known_no_typical")

    def strategy(self, state: HandState, actions: Line) -> Floats:
        """[action, hand], at his first decision."""
        situation = Situation.of(state)
        tally = next((each for each in self.decisions if each.facing == situation.faced and any(each.made)), None)
        chances = _chances(situation, _columns(state), tally) if tally else typical_chances(situation)
        return on_offer(chances, actions)


def _columns(state: HandState) -> Columns:
    """Where each of the typical player's moves is counted. A check is no call, and a raise may be no more than one."""
    passive = 0 if state.is_free else 1
    if is_call_all_in(state) or not state.may_raise:
        return 0, passive, passive, passive
    return 0, passive, 2, 3


def _shares(chances: Floats, columns: Columns) -> Floats:
    """Of all deals, for each column of a tally."""
    shares: Floats = np.bincount(columns, chances @ _DEALT, len(MOVES)).astype(float)
    return shares


@lru_cache(1024)
def _chances(situation: Situation, columns: Columns, tally: Tally) -> Floats:
    """[move, hand]. Every hand's odds of a move change alike, so a range widens into the next most likely hands."""
    chances = typical_chances(situation)
    usual = _shares(chances, columns)
    made = np.array(tally.made)
    expected = np.array(tally.typical or usual)
    expected = expected / expected.sum() * made.sum()
    wanted = usual * (made + _PRIOR) / (expected + _PRIOR)
    wanted /= wanted.sum()
    for _ in range(_PASSES):  # iterative proportional fitting
        shares = _shares(chances, columns)
        if np.abs(shares - wanted).max() < _CLOSE_ENOUGH:
            break
        factors = np.divide(wanted, shares, out=np.ones(len(MOVES)), where=shares > 0)
        chances = chances * factors[list(columns), None]
        chances /= chances.sum(0)
    return chances
