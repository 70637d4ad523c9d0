"""Predictive regret matching+ at every decision at once.

A hand takes each action in proportion to its regret at not having taken it so far. That swings about the equilibrium,
and it is the average of the strategies that comes to rest there.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..compiling import compiled
from .evaluator import Evaluator
from .passes import Ranges, Values
from .tree import Indices, Tree

_ZERO, _ONE = np.float32(0), np.float32(1)
_TINY = np.float32(1e-12)  # smaller numbers become 0: near the end of float32's range, arithmetic is very slow
_LEAST_PLAYED = np.float32(1e-34)
_FIRST_ACTION = 3  # times as likely as each other one, in the first guess
_LEAST_RIVALS_REACH = 1e-5  # rarer decisions still learn at this rate, or they would keep their first answer
_AVERAGING = 3.0  # in the average, iteration t weighs t to this power
_FAR_SIGHT = 10.0  # iterations for which the latest regret is predicted to come again, once the players go in circles

# Of hastening.
_RECENT = np.float32(0.35)  # the weight of the latest move in a hand's running means
_HASTE = np.float32(0.15)  # the most that a hand's regrets shrink in one iteration for creeping
_CAUTION = np.float32(0.2)  # the most that they grow for swinging
_SMALL_SWING = 0.006  # a hand that moves by less than this is mostly following the swings of others
_SETTLING = 3  # a hand that ends a round on one action has settled if the others took fewer iterations than this
_PATIENCE = 100  # iterations, after which ever smaller swings count: in a satellite they can go on for ever


class Memory(NamedTuple):
    """What the learner keeps. A node stands for the action that leads to it."""

    strategy: Floats  # [node, hand]
    regret: Floats  # [node, hand]
    played: Floats  # [node, hand]: the strategies so far, summed with more weight on the later ones
    iterations: Floats  # [decision]: a rare one has had fewer


class Motion(NamedTuple):
    """How each hand's frequencies have moved lately."""

    before: Floats  # [node, hand]: the strategy one iteration ago
    drift: Floats  # [node, hand]: the running mean of the moves
    travel: Floats  # [decision, hand]: the same without the sign, summed over the actions


@compiled
def _match_regrets(
    tree: Tree,
    decisions: Indices,
    ranges: Ranges,
    values: Values,
    memory: Memory,
    least_weight: float,
    power: float,
    foresight: float,
) -> None:
    strategy, regret, played, iterations = memory
    count = strategy.shape[1]
    total = np.empty(count, np.float32)
    for node in decisions:
        if not ranges.is_visited[node]:
            continue
        player = tree.player[node]
        children = range(tree.first_child[node], tree.first_child[node] + tree.children[node])
        iterations[node] += 1

        before = tree.last_action[node, player]
        own_reach = np.float32(max(ranges.frequency[before], _TINY))
        kept = np.float32((1 - 1 / iterations[node]) ** power)
        for child in children:
            for hand in range(count):
                reach = own_reach * ranges.held[before, hand] + _TINY * _TINY
                played[child, hand] = kept * played[child, hand] + reach * strategy[child, hand] + _LEAST_PLAYED

        rivals_reach = 1.0
        for seat in range(tree.is_in.shape[1]):
            if seat != player:
                rivals_reach *= ranges.frequency[tree.last_action[node, seat]]
        weight = np.float32(max(rivals_reach, least_weight))
        here = values.views[node, player]
        total[:] = 0
        for child in children:
            after = values.views[child, player]
            for hand in range(count):
                latest = weight * (values.by_hand[after, hand] - values.by_hand[here, hand])
                regret[child, hand] = max(regret[child, hand] + latest, _ZERO)
                # The prediction is that the latest regret comes again. With no regret at all, a hand plays as it did.
                predicted = regret[child, hand] + np.float32(foresight) * latest
                strategy[child, hand] = max(predicted, _TINY * _TINY * strategy[child, hand])
                total[hand] += strategy[child, hand]
        for child in children:
            for hand in range(count):
                frequency = strategy[child, hand] / total[hand]
                strategy[child, hand] = frequency if frequency > _TINY else _ZERO


@compiled
def _hasten(tree: Tree, decisions: Indices, ranges: Ranges, memory: Memory, motion: Motion) -> None:
    """Scales each hand's regrets. The larger they are, the less one iteration moves it.

    A mixed hand that creeps one way would take hundreds of iterations to arrive, so its steps grow. One that swings to
    and fro keeps the ranges that face it swinging too, so its steps shrink.
    """
    strategy, regret, _played, iterations = memory
    before, drift, travel = motion
    count = strategy.shape[1]
    drifted = np.empty(count, np.float32)
    commonest = np.empty(count, np.float32)
    inertia = np.empty(count, np.float32)
    for node in decisions:
        if not ranges.is_visited[node]:
            continue
        children = range(tree.first_child[node], tree.first_child[node] + tree.children[node])
        for hand in range(count):
            travel[node, hand] *= _ONE - _RECENT
        drifted[:] = 0
        commonest[:] = 0
        for child in children:
            for hand in range(count):
                move = strategy[child, hand] - before[child, hand] + _TINY
                before[child, hand] = strategy[child, hand]
                drift[child, hand] += _RECENT * (move - drift[child, hand])
                travel[node, hand] += _RECENT * abs(move)
            for hand in range(count):
                drifted[hand] += abs(drift[child, hand])
                commonest[hand] = max(commonest[hand], strategy[child, hand])

        # Old regrets come from ranges that nobody plays any more. Letting them all fade faster than this is unstable.
        fading = np.float32(np.sqrt(iterations[node] / (iterations[node] + 1)))
        small = np.float32(_SMALL_SWING * min(1, _PATIENCE / iterations[node]) ** 2)
        for hand in range(count):
            steadiness = (drifted[hand] / travel[node, hand]) ** 2
            swinging = (_ONE - steadiness) * travel[node, hand] / (travel[node, hand] + small)
            creeping = steadiness if commonest[hand] < np.float32(0.99999) else _ZERO
            inertia[hand] = fading * (_ONE + _CAUTION * swinging - _HASTE * creeping)
        for child in children:
            for hand in range(count):
                scaled = regret[child, hand] * inertia[hand]
                regret[child, hand] = scaled if scaled > _TINY else _ZERO


@compiled
def _normalise(tree: Tree, decisions: Indices, weights: Floats, strategy: Floats) -> None:
    """Writes to `strategy` [node, hand] the `weights` of these decisions' actions, scaled to add up to 1."""
    total = np.empty(weights.shape[1], np.float32)
    for node in decisions:
        children = range(tree.first_child[node], tree.first_child[node] + tree.children[node])
        total[:] = 0
        for child in children:
            for hand in range(len(total)):
                total[hand] += weights[child, hand]
        for child in children:
            for hand in range(len(total)):
                strategy[child, hand] = weights[child, hand] / total[hand]


class Learner:
    """`given` [node, hand] is the strategy at the decisions for which `is_free` [node] is false."""

    def __init__(self, evaluator: Evaluator, given: Floats, is_free: NDArray[np.bool_]) -> None:
        self.evaluator = evaluator
        self.decisions = np.flatnonzero(is_free)
        self.iterations = 0
        tree = evaluator.tree
        self.memory = Memory(given.copy(), np.zeros_like(given), np.ones_like(given), np.zeros(len(given)))
        self.memory.played[tree.first_child[is_free]] = _FIRST_ACTION
        _normalise(tree, self.decisions, self.memory.played, self.memory.strategy)
        self._round_start = 0
        self._foresight = 1.0

        # Hastening is several times as quick where each player has one choice to make, as in push/fold. Where a hand's
        # later play must keep up with its earlier play, it is unstable.
        earlier = tree.last_action[self.decisions, tree.player[self.decisions]]
        self.is_hastened = not (is_free[tree.parent] & (tree.parent >= 0))[earlier].any()
        if self.is_hastened:
            self.motion = Motion(self.memory.strategy.copy(), np.zeros_like(given), np.zeros_like(given))

    def iterate(self, least_reach: float = 0) -> None:
        """Decisions that are rarer than `least_reach` are left out this time."""
        evaluator = self.evaluator
        evaluator.evaluate(self.memory.strategy, least_reach)
        tree = evaluator.tree
        ranges = evaluator.ranges
        if self.is_hastened:
            _match_regrets(tree, self.decisions, ranges, evaluator.values, self.memory, 1.0, 0.0, 1.0)
            _hasten(tree, self.decisions, ranges, self.memory, self.motion)
        else:
            _match_regrets(
                tree,
                self.decisions,
                ranges,
                evaluator.values,
                self.memory,
                _LEAST_RIVALS_REACH,
                _AVERAGING,
                self._foresight,
            )
        self.iterations += 1

    def stop_hastening(self) -> None:
        """Learns afresh from the latest strategy, with an average that runs over all the rounds to come."""
        self.is_hastened = False
        self.memory.regret[:] = 0
        self.memory.iterations[:] = 0

    def change_foresight(self) -> None:
        """For players who go round an equilibrium in circles, as three or more can.

        Answering where the others will be some iterations on breaks some circles and starts others, so each call takes
        the other way. The average starts afresh, since that of a circle is no equilibrium.
        """
        self._foresight = _FAR_SIGHT if self._foresight == 1 else 1.0
        self.memory.iterations[:] = 0

    def start_round(self) -> None:
        """Hastened hands come to rest by themselves, so their average is that of the latest round alone."""
        if self.is_hastened:
            self.memory.played[:] = 0
            self._round_start = self.iterations

    def average(self) -> Floats:
        strategy = self.memory.strategy.copy()
        _normalise(self.evaluator.tree, self.decisions, self.memory.played, strategy)
        if self.is_hastened and self.iterations:
            length = self.iterations - self._round_start
            has_settled = (self.memory.strategy == 1) & ((1 - strategy) * length < _SETTLING)
            weights = np.where(has_settled, 1 / _TINY, strategy)
            _normalise(self.evaluator.tree, self.decisions, weights, weights)
            _normalise(self.evaluator.tree, self.decisions, weights.round(3), strategy)
        return strategy
