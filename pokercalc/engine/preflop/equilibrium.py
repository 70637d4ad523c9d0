"""Learns in rounds, corrects the quick values between them, and decides when to stop."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .learner import Learner
from .misplays import Losses, without_leftovers
from .precision import Precision
from .subgame import Subgame

# A decision that the hand hardly comes to has little to learn. So every so many iterations, one visits those down to
# this reach. The first row that fits holds.
_VISITS = ((16, 0.0), (4, 3e-6), (1, 1e-4))
_SHORTEST_ROUND, _LONGEST_ROUND = 10, 50  # iterations
_FIRST_CORRECTION = 30  # iterations
_CORRECTION_LIFE = 50, 300  # the least and the most iterations until the next one is due
_MBB_PER_MISPLAY = 0.08  # for ranking rounds: a misplay of one margin weighs about as much as the finest target
_STALL = 3  # full judgements in a row that find nothing better
_FIRST_CHECKPOINT = 100  # iterations
_STUCK = 0.6  # of the error at half the iterations
_LARGE_ERROR = 3  # times the target, or times 1 mbb if that is more
_PROGRESS_EVERY = 16  # iterations


class Standing(NamedTuple):
    """How near to an equilibrium one strategy is."""

    strategy: Floats  # [node, hand]
    error_mbb: float
    given_up: float  # by the worst hand at the first decision, in big blinds
    misplay: float  # the worst at any decision, in margins; 0 unless the precision asks for it

    def shortfall(self, precision: Precision) -> float:
        """1 or less once the precision is met."""
        return max(self.error_mbb / max(precision.target_mbb, 1e-9), self.given_up / precision.hand_bb, self.misplay)

    @property
    def fault(self) -> float:
        return self.error_mbb + _MBB_PER_MISPLAY * self.misplay


class EquilibriumSearch:
    def __init__(self, subgame: Subgame, precision: Precision, progress: Callable[[float], None]) -> None:
        self.subgame = subgame
        self.precision = precision
        self.progress = progress
        self.learner = Learner(subgame.evaluator, subgame.strategy, subgame.is_free)
        self.is_by_hand = precision.is_by_hand and self.learner.is_hastened
        self.done = 0.0
        self._least_mbb = np.inf  # of all judgements so far
        self._checkpoint = 0, np.inf  # the iterations and the least error when the search last looked for a circle

    def run(self) -> Standing:
        """The first strategy that meets the precision, or else the nearest. The evaluator is left with its values."""
        best = None  # of those judged in full: a quick judgement can flatter a strategy
        since_the_best = 0
        correction_due = _FIRST_CORRECTION
        if self.subgame.flops:  # they change the values far more than the other corrections do
            self.subgame.corrector.evaluate(self.learner.average(), in_full=False)
        while self.learner.iterations < self.precision.max_iterations and self.learner.decisions.size:
            self._play_round()
            if self.learner.iterations < _FIRST_CORRECTION and not self.subgame.flops:
                continue
            strategy = self.learner.average()
            is_due = self.learner.iterations >= correction_due
            latest = self._judged(strategy, in_full=is_due)
            if latest.shortfall(self.precision) <= 1 and not is_due:
                is_due = True
                latest = self._judged(strategy)
            if latest.shortfall(self.precision) <= 1:
                return latest
            self._least_mbb = min(self._least_mbb, latest.error_mbb)
            if is_due:
                best = latest if best is None or latest.fault < best.fault else best
                since_the_best = 0 if best is latest else since_the_best + 1
                # A flop's worth follows the range that goes there. Hastened hands answer each new worth in full, and
                # can swing for ever between a strong range, which any hand would like to join, and a weak one.
                if since_the_best == _STALL and self.subgame.flops and self.learner.is_hastened:
                    self.learner.stop_hastening()
                if self._goes_in_circles():
                    self.learner.change_foresight()
                self.subgame.corrector.damp()
                correction_due = self.learner.iterations + self._correction_life()
            # The error falls about as the iterations to the power of 1.5.
            self.done = max(self.done, min(latest.shortfall(self.precision) ** (-2 / 3), 0.99))
        return self._nearest(best)

    def _goes_in_circles(self) -> bool:
        """Whether twice the iterations have left a large error much as it was. It should have fallen to a third.

        That goes by the least error so far, since the latest can leap for a round when a flop's worth changes.
        """
        iterations, error_mbb = self._checkpoint
        if self.learner.is_hastened or self.learner.iterations < max(2 * iterations, _FIRST_CHECKPOINT):
            return False
        self._checkpoint = self.learner.iterations, self._least_mbb
        is_large = self._least_mbb > _LARGE_ERROR * max(self.precision.target_mbb, 1)
        return is_large and self._least_mbb > _STUCK * error_mbb

    def _correction_life(self) -> int:
        """Hastened hands move fast, and soon leave a correction behind."""
        if self.learner.is_hastened:
            return _FIRST_CORRECTION
        return int(np.clip(self.learner.iterations // 2, *_CORRECTION_LIFE))

    def _rare(self, reach: float) -> float:
        return 0 if self.precision.is_by_hand or self.learner.is_hastened else reach

    def _play_round(self) -> None:
        """It aims at where the finish should come, but not too far, since a judgement costs only a few iterations."""
        so_far = self.learner.iterations
        growth = 1 / 8 if self.learner.is_hastened or not self.done else np.clip(1 / self.done - 1, 1 / 16, 1 / 2)
        length = int(np.clip(growth * so_far, _SHORTEST_ROUND, _LONGEST_ROUND))
        self.learner.start_round()
        for iteration in range(so_far, min(so_far + length, self.precision.max_iterations)):
            self.learner.iterate(self._rare(next(reach for every, reach in _VISITS if iteration % every == 0)))
            if iteration % _PROGRESS_EVERY == 0:
                self.progress(max(self.done, (iteration + 1) / (self.precision.max_iterations + 1)))

    def _nearest(self, best: Standing | None) -> Standing:
        """For a search that the cap cuts short. What is left of first guesses goes, unless others hang on it."""
        found = self._judged(self.learner.average())
        if best is not None and best.fault < found.fault:
            found = self._judged(best.strategy)
        strategy = found.strategy
        if found.misplay <= 1:
            return found
        losses = Losses.of(self.subgame.tree, self.learner.decisions, strategy, self.subgame.evaluator.values)
        tidy = self._judged(without_leftovers(self.subgame.tree, self.learner.decisions, strategy, losses))
        return tidy if tidy.fault < found.fault else self._judged(strategy)

    def _judged(self, strategy: Floats, *, in_full: bool = True) -> Standing:
        self.subgame.corrector.evaluate(strategy, in_full=in_full)
        return self._standing(strategy)

    def _standing(self, strategy: Floats) -> Standing:
        subgame = self.subgame
        evaluator = self.subgame.evaluator
        decisions = self.learner.decisions
        if not self.is_by_hand:
            decisions = decisions[decisions == subgame.start]
        losses = Losses.of(subgame.tree, decisions, strategy, evaluator.values)
        first = subgame.tree.actions_at(subgame.start)
        return Standing(
            strategy=strategy,
            error_mbb=1000 * evaluator.error(strategy, subgame.is_free),
            given_up=float((losses.by_action[first] * strategy[first]).sum(0).max()),
            misplay=float(losses.misplay.max()) if self.is_by_hand else 0,
        )
