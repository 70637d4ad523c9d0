"""Learns on approximate gains, corrects them by full evaluations, and decides when the ranges are an equilibrium."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..cards.tables import DEALT
from .approximate import ApproximateEvaluator
from .evaluator import Evaluation, Evaluator
from .locks import Locks
from .regret_matching import RegretMatcher

ACCEPTABLE_MBB = 1.0
_SHORTEST_ROUND = 10  # iterations
_ROUND_SHARE = 8  # later rounds take one iteration for this many so far, to average over slower swings
_CORRECTION_LIFE = 30, 80  # the least and the most iterations before a full evaluation is due
_SETTLING = 3  # a hand that ends a round on one choice has settled if the other took less than this many iterations
# A gain within this share of the gap between a decision's best and worst hands is about a quarter of a point of
# equity, which is as fine as the tables can tell.
_INDIFFERENT = 0.004
_MBB_PER_MISPLAY = 20  # for ranking rounds: a misplay at that margin weighs about as much as the usual target
_LEAST_SPREAD = 1e-3  # in big blinds: below it, as for a satellite's runaway leader, the margin is rounding noise
_TRACE = 0.02  # a choice that is clearly worse and taken less often than this is a leftover, not a mix
_FAR_FROM_INDIFFERENT = 0.1  # and so is one that is worse by this share of the gap, however often it is taken


@dataclass(frozen=True, eq=False)
class Equilibrium:
    strategy: Floats  # [decision, hand]
    gain: Floats  # [decision, hand], in big blinds
    evaluation: Evaluation
    error_mbb: float


class _Estimate:
    """Approximate gains, plus what they were off by at the latest full evaluation."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.approximate = ApproximateEvaluator(evaluator)
        self.correction = np.zeros((len(evaluator.tree.decisions), len(DEALT)), np.float32)
        self.last_miss = np.zeros_like(self.correction)
        self.corrections = 0

    def gain(self, strategy: Floats) -> Floats:
        return self.approximate.gain(strategy) + self.correction

    def correct(self, miss: Floats) -> None:
        """`miss` is a full evaluation's gain less the estimate for the same strategy."""
        # A correction that undoes the one before can send the ranges back and forth for ever, so it goes half way.
        # The first is the whole gap between approximate and true gains, and says nothing of that.
        undoing = (np.vecdot(miss, self.last_miss) < 0) & (self.corrections > 1)
        self.correction += np.where(undoing[:, None], miss / 2, miss)
        self.last_miss = miss
        self.corrections += 1


def find_equilibrium(evaluator: Evaluator, locks: Locks, target_mbb: float, max_iterations: int) -> Equilibrium:
    """The first full evaluation that is within the target and has no hand misplayed, or else the nearest."""

    def faults(strategy: Floats, evaluation: Evaluation) -> tuple[float, float]:
        misplay = float(_misplay(strategy, evaluation.gain, locks).max(initial=0))
        return evaluator.error_mbb(strategy, evaluation, locks.locked), misplay

    def solved(error: float, misplay: float) -> bool:
        return error <= target_mbb and misplay <= _INDIFFERENT

    matcher, estimate = RegretMatcher(locks), _Estimate(evaluator)
    evaluation, due = None, min(_CORRECTION_LIFE[0], max_iterations)
    best, least_fault = None, (True, np.inf)
    while best is None or matcher.iterations < max_iterations:
        strategy = _play_round(matcher, estimate, max_iterations)
        gain = estimate.gain(strategy)
        # A full evaluation costs as much as a round or two. Before one is due, it is made only to confirm a finish.
        if matcher.iterations < due and (
            evaluation is None or not solved(*faults(strategy, replace(evaluation, gain=gain)))
        ):
            continue
        evaluation = evaluator.evaluate(strategy)
        error, misplay = faults(strategy, evaluation)
        if solved(error, misplay):
            return _agreeing(evaluator, locks, strategy, evaluation)
        # The error alone is blind to decisions that are rarely reached.
        fault = (error > ACCEPTABLE_MBB, error + _MBB_PER_MISPLAY * misplay)
        if best is None or fault < least_fault:
            best, least_fault = (strategy, evaluation), fault
        estimate.correct(evaluation.gain - gain)
        due = min(matcher.iterations + int(np.clip(matcher.iterations, *_CORRECTION_LIFE)), max_iterations)
    return _agreeing(evaluator, locks, *best)


def _play_round(matcher: RegretMatcher, estimate: _Estimate, max_iterations: int) -> Floats:
    """The mean strategy of some more iterations. Unlike a mean over all, it is 0 or 1 where a hand has settled."""
    length = max(_SHORTEST_ROUND, matcher.iterations // _ROUND_SHARE)
    length = max(1, min(length, max_iterations - matcher.iterations))
    played = np.zeros_like(matcher.strategy)
    for _ in range(length):
        matcher.learn(estimate.gain(matcher.strategy))
        played += matcher.strategy
    mean, last = (played / length).round(3), matcher.strategy
    settled = (last == last.round()) & (abs(mean - last) * length < _SETTLING)
    return matcher.locks.impose(np.where(settled, last, mean))


def _misplay(strategy: Floats, gain: Floats, locks: Locks) -> Floats:
    """Where an unlocked hand ever takes its worse choice, how much worse, as a share of its decision's spread."""
    spread = np.maximum(np.ptp(gain, axis=1, keepdims=True), _LEAST_SPREAD)
    misplay: Floats = np.where(locks.locked[:, None] | (strategy == (gain > 0)), 0, abs(gain) / spread)
    return misplay


def _agreeing(evaluator: Evaluator, locks: Locks, strategy: Floats, evaluation: Evaluation) -> Equilibrium:
    """Leave no unlocked hand that is always played with a loss or never played with a gain."""
    misplay = _misplay(strategy, evaluation.gain, locks)
    gain = np.where((misplay > 0) & (misplay <= _INDIFFERENT), 0, evaluation.gain)
    # Only a solve that the cap cut short has any of these. Its real mixes stay: others' ranges may hang on them.
    is_no_mix = (np.minimum(strategy, 1 - strategy) < _TRACE) | (misplay > _FAR_FROM_INDIFFERENT)
    if (wrong := (misplay > _INDIFFERENT) & is_no_mix).any():
        strategy = np.where(wrong, gain > 0, strategy)
        evaluation = evaluator.evaluate(strategy)
        gain[locks.locked] = evaluation.gain[locks.locked]
    return Equilibrium(strategy, gain, evaluation, evaluator.error_mbb(strategy, evaluation, locks.locked))
