"""Predictive regret matching+ at every decision at once, with a full evaluation from time to time."""

import math
from collections.abc import Callable

import numpy as np

from ..arrays import Floats
from .evaluator import TREMBLE, Evaluation, Evaluator
from .tree import Indices

_FIRST_ROUND, _LONGEST_ROUND = 8, 40  # iterations between full evaluations
_TINY = np.float32(1e-25)  # with no regret at all, every move is as likely
_LEAST_WEIGHT = 1e-5  # rarer decisions still learn at this rate, or they would keep their answer to the first ranges


class RegretMatcher:
    def __init__(self, evaluator: Evaluator, locked_rows: Indices, locked: Floats) -> None:
        self.evaluator, self.tree, self.locked_rows, self.locked = evaluator, evaluator.tree, locked_rows, locked
        self.regrets, self.played = np.zeros((2, self.tree.rows, locked.shape[1]), np.float32)
        self.strategy, self.iterations = self._normalised(np.ones_like(self.regrets)), 0

    def _normalised(self, weights: Floats) -> Floats:
        self.tree.apply(np.divide, weights, self.tree.per_decision(weights), weights)
        weights[self.locked_rows] = self.locked
        return weights

    def iterate(self) -> None:
        self.iterations += 1
        latest, weights = self.evaluator.regrets(self.strategy)
        self.played += np.multiply(self.evaluator.ranges.reach[:-1], self.iterations**3, out=self.strategy)
        latest *= np.maximum(weights, _LEAST_WEIGHT).astype(np.float32)[self.tree.decision_of, None]
        self.regrets += latest
        np.maximum(self.regrets, 0, out=self.regrets)
        latest += self.regrets  # the prediction is that the latest regrets come again
        self.strategy = self._normalised(np.maximum(latest, _TINY, out=latest))

    def average(self) -> Floats:
        """Without the tremble, which `played` includes and which would put a floor under the error."""
        return self._normalised(np.maximum(self._normalised(self.played.copy()) - np.float32(TREMBLE), 0))


def find_equilibrium(
    matcher: RegretMatcher,
    target_mbb: float,
    max_iterations: int,
    progress: Callable[[float], None],
    is_enough: Callable[[Evaluation], bool],
) -> Evaluation:
    """The first full evaluation that is within the target or is enough for the caller, or else the nearest."""
    best, done = matcher.evaluator.evaluate(matcher.strategy.copy()), 0.0
    while best.error_mbb > target_mbb and matcher.iterations < max_iterations:
        length = min(max(_FIRST_ROUND, matcher.iterations // 2), _LONGEST_ROUND, max_iterations - matcher.iterations)
        for _ in range(length):
            matcher.iterate()
        if is_enough(latest := matcher.evaluator.evaluate(matcher.average())):
            return latest
        best = min(best, latest, key=lambda each: each.error_mbb)
        # The error falls about as the iterations to the power of 1.5.
        done = max(done, matcher.iterations / max_iterations, math.pow(target_mbb / max(best.error_mbb, 1e-9), 2 / 3))
        progress(min(done, 1))
    return best
