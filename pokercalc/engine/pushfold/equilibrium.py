"""Finds the equilibrium by predictive regret matching+, at every decision at once."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .locks import Locks
from .play import Outcome, Play
from .tables import DEALT

ACCEPTABLE_MBB = 1.0
_ROUND = 20  # iterations on the rough gains between one full outcome and the next
_FIRST_GUESS = 0.2
_PATIENCE = 100  # iterations before foresight starts to grow
_FORESIGHT_STEP = 50  # iterations for it to grow by one
# A gain within this share of the gap between a decision's best and worst hands is about a quarter of a point of
# equity, which is as fine as the tables can tell.
_INDIFFERENT = 0.004
_MBB_PER_MISPLAY = 20  # for ranking rounds: a misplay at that margin weighs about as much as the usual target
_LEAST_SPREAD = 1e-3  # in big blinds: below it, as for a satellite's runaway leader, the margin is rounding noise
_TRACE = 0.02  # a choice that is clearly worse and taken less often than this is a leftover, not a mix


@dataclass(frozen=True, eq=False)
class Equilibrium:
    strategy: Floats  # [decision, hand]
    gain: Floats  # [decision, hand], in big blinds
    outcome: Outcome
    error_mbb: float


class _Learner:
    """Every hand at every decision takes each choice in proportion to its regret at not having taken it so far."""

    def __init__(self, locks: Locks) -> None:
        self.locks = locks
        self.strategy = locks.impose(np.full((len(locks.locked), len(DEALT)), _FIRST_GUESS, np.float32))
        self.regrets: Floats = np.zeros((2, *self.strategy.shape), np.float32)  # [fold or go in, decision, hand]
        self.iterations = 0

    def learn(self, gain: Floats) -> None:
        self.iterations += 1
        latest = np.array([-self.strategy * gain, (1 - self.strategy) * gain])
        # Old regrets come from ranges that nobody plays any more. Letting them fade faster than this is unstable.
        self.regrets = np.maximum(self.regrets + latest, 0) * (self.iterations / (self.iterations + 1)) ** 0.5
        # Predict that the latest regret comes again. Most tables soon settle that way. On the rest, satellite bubbles
        # above all, the ranges chase each other in a circle, and looking further ahead damps that.
        foresight = 1 + max(0, self.iterations - _PATIENCE) / _FORESIGHT_STEP
        fold, go_in = np.maximum(self.regrets + foresight * latest, 0)
        matched = np.divide(go_in, fold + go_in, out=(gain > 0).astype(np.float32), where=fold + go_in > 0)
        self.strategy = self.locks.impose(matched)


def find_equilibrium(play: Play, locks: Locks, target_mbb: float, max_iterations: int) -> Equilibrium:
    """The first round that is within the target and has no hand misplayed, or else the round that came nearest."""
    learner = _Learner(locks)
    correction = np.zeros_like(learner.strategy)
    best, least_miss = None, (True, np.inf)
    while best is None or learner.iterations < max_iterations:
        length = int(np.clip(max_iterations - learner.iterations, 1, _ROUND))
        played = np.zeros_like(correction)
        for _ in range(length):
            learner.learn(play.rough_gain(learner.strategy) + correction)
            played += learner.strategy
        # A mean over one round, unlike one over all of them, is exactly 0 or 1 for each hand that has settled.
        strategy = locks.impose((played / length).round(3))
        outcome = play.outcome(strategy)
        error = play.error_mbb(strategy, outcome, locks.locked)
        misplay = _misplay(strategy, outcome.gain, locks).max(initial=0)
        if error <= target_mbb and misplay <= _INDIFFERENT:
            return _agreeing(play, locks, strategy, outcome)
        # The error alone is blind to decisions that are rarely reached.
        miss = (error > ACCEPTABLE_MBB, error + _MBB_PER_MISPLAY * float(misplay))
        if best is None or miss < least_miss:
            best, least_miss = (strategy, outcome), miss
        correction = outcome.gain - play.rough_gain(strategy)
    return _agreeing(play, locks, *best)


def _misplay(strategy: Floats, gain: Floats, locks: Locks) -> Floats:
    """Where an unlocked hand ever takes its worse choice, how much worse, as a share of its decision's spread."""
    spread = np.maximum(np.ptp(gain, axis=1, keepdims=True), _LEAST_SPREAD)
    misplay: Floats = np.where(locks.locked[:, None] | (strategy == (gain > 0)), 0, abs(gain) / spread)
    return misplay


def _agreeing(play: Play, locks: Locks, strategy: Floats, outcome: Outcome) -> Equilibrium:
    """Leave no unlocked hand that is always played with a loss or never played with a gain."""
    misplay = _misplay(strategy, outcome.gain, locks)
    gain = np.where((misplay > 0) & (misplay <= _INDIFFERENT), 0, outcome.gain)
    # Only a solve that the cap cut short has any of these. Its real mixes stay: others' ranges may hang on them.
    if (wrong := (misplay > _INDIFFERENT) & (np.minimum(strategy, 1 - strategy) < _TRACE)).any():
        strategy = np.where(wrong, gain > 0, strategy)
        outcome = play.outcome(strategy)
        gain[locks.locked] = outcome.gain[locks.locked]
    return Equilibrium(strategy, gain, outcome, play.error_mbb(strategy, outcome, locks.locked))
