"""Predictive regret matching+ at every decision at once, with a step for each hand that adapts to how it moves."""

import numpy as np

from ..arrays import Floats
from ..cards.tables import DEALT
from .locks import Locks

_FIRST_GUESS = 0.2
_RECENT = 0.35  # the weight of the latest move in a hand's running means
_HASTE = 0.15  # the most that a hand's regrets shrink in one iteration for creeping
_CAUTION = 0.2  # the most that they grow for swinging
_SMALL_SWING = 0.003  # a hand that moves by less than this is mostly following the swings of others
_PATIENCE = 100  # iterations, after which ever smaller swings count: in a satellite they can go on for ever
_LEAST_MOVE = 1e-9  # keeps the running means of a settled hand above zero


class RegretMatcher:
    """Every hand at every decision takes each choice in proportion to its regret at not having taken it so far."""

    def __init__(self, locks: Locks) -> None:
        self.locks = locks
        self.strategy = locks.impose(np.full((len(locks.locked), len(DEALT)), _FIRST_GUESS, np.float32))
        self.regrets: Floats = np.zeros((2, *self.strategy.shape), np.float32)  # [fold or go in, decision, hand]
        # Running means of how each hand's frequency moves, with and without the sign.
        self.drift, self.travel = np.zeros_like(self.strategy), np.full_like(self.strategy, _LEAST_MOVE)
        self.iterations = 0

    def learn(self, gain: Floats) -> None:
        self.iterations += 1
        strategy, regrets, drift, travel = self.strategy, self.regrets, self.drift, self.travel
        latest = np.empty_like(regrets)
        np.add(gain, np.multiply(-strategy, gain, out=latest[0]), out=latest[1])
        regrets += latest
        np.maximum(regrets, 0, out=regrets)
        # Old regrets come from ranges that nobody plays any more. Letting them all fade faster than this is unstable.
        regrets *= (self.iterations / (self.iterations + 1)) ** 0.5 * self._inertia()
        # Predict that the latest regret comes again.
        latest += regrets
        fold, go_in = np.maximum(latest, 0, out=latest)
        total = fold + go_in
        learnt = self.locks.impose(np.divide(go_in, total, out=(gain > 0).astype(np.float32), where=total > 0))

        move = learnt - strategy + _LEAST_MOVE
        drift += _RECENT * (move - drift)
        travel += _RECENT * (abs(move) - travel)
        self.strategy = learnt

    def _inertia(self) -> Floats:
        """A factor for each hand's regrets. The larger they are, the less one iteration moves the hand.

        A mixed hand that creeps one way would take hundreds of iterations to arrive, so its steps grow. One that swings
        to and fro keeps the ranges that face it swinging too, so its steps shrink.
        """
        steadiness = np.square(self.drift / self.travel)
        small = _SMALL_SWING * min(1, _PATIENCE / self.iterations) ** 2
        inertia: Floats = self.travel / (self.travel + small)
        inertia *= _CAUTION * (1 - steadiness)  # swinging
        steadiness *= np.ceil(self.strategy * (1 - self.strategy))  # only a mixed hand can creep
        inertia += 1 - _HASTE * steadiness
        return inertia
