"""Ranges that are given rather than solved."""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..problems import InputError
from ..table.spot import Lock


class Locks:
    """Locks laid out over a tree's decisions. Raises InputError for one that does not fit."""

    def __init__(self, locks: Sequence[Lock], decisions: Sequence[tuple[int, tuple[int, ...]]]) -> None:
        self.locked = np.zeros(len(decisions), bool)  # [decision]
        self._any = bool(locks)
        self._strategy = np.zeros((len(decisions), len(HANDS)))
        for index, lock in enumerate(locks):
            if (point := (lock.player, tuple(sorted(lock.all_in)))) not in decisions:
                raise InputError("no_such_decision", "locks", index)
            decision = decisions.index(point)
            if self.locked[decision]:
                raise InputError("locked_twice", "locks", index)
            if len(lock.strategy) != len(HANDS) or not all(0 <= frequency <= 1 for frequency in lock.strategy):
                raise InputError("bad_strategy", "locks", index)
            self.locked[decision], self._strategy[decision] = True, lock.strategy

    def impose(self, strategy: Floats) -> Floats:
        """`strategy` [decision, hand] with the locked decisions replaced, at its own precision."""
        if not self._any:
            return strategy
        imposed = strategy.copy()
        imposed[self.locked] = self._strategy[self.locked]
        return imposed
