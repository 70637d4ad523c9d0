"""Finds the equilibrium by predictive regret matching+, every decision at once."""

import numpy as np

from ..arrays import Floats
from .play import Outcome, Play
from .tables import DEALT, tables

_QUICK_TRAITS = 12
_ROUND = 20
_CLOSE = 5e-4


def find_equilibrium(play: Play, target_mbb: float, max_iterations: int) -> tuple[Floats, Outcome]:
    traits = tables().basis.shape[1]
    shape = (len(play.tree.decisions), len(DEALT))
    strategy = np.full(shape, 0.2, np.float32)
    regrets = np.zeros((2, *shape), np.float32)
    average, correction = strategy.copy(), np.zeros_like(strategy)
    for iteration in range(1, max_iterations + 1):
        gain = play.outcome(strategy, _QUICK_TRAITS).gain + correction
        latest = np.array([-strategy * gain, (1 - strategy) * gain])
        regrets = np.maximum(regrets + latest, 0) * (iteration / (iteration + 1)) ** 0.5
        fold, go_in = np.maximum(regrets + latest, 0)
        strategy = np.divide(go_in, fold + go_in, out=(gain > 0).astype(np.float32), where=fold + go_in > 0)
        average += (strategy - average) * (4 / (iteration + 3))
        if iteration % _ROUND == 0 or iteration == max_iterations:
            outcome = play.outcome(average, traits)
            correction = outcome.gain - play.outcome(average, _QUICK_TRAITS).gain
            if play.error_mbb(average, outcome) <= target_mbb:
                break
    close = abs(outcome.gain) <= _CLOSE * np.ptp(outcome.gain, axis=1, keepdims=True)
    clean = np.where(close, average.round(2), outcome.gain > 0)
    return clean, play.outcome(clean, traits)
