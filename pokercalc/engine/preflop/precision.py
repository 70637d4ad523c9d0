"""How far a solve goes, and how long it takes to look ahead."""

from math import inf
from typing import NamedTuple


class Precision(NamedTuple):
    """A solve stops once all of this holds or, failing that, after `max_iterations`."""

    target_mbb: float  # the most that a seat may gain by changing its play, in thousandths of a big blind a hand
    max_iterations: int
    hand_bb: float = inf  # the most that any one hand may give up at the first decision, in big blinds
    # No decision counts as rare. And where each player has one choice, as in push/fold, no hand at any decision ever
    # takes an action that is clearly worse.
    is_by_hand: bool = False
    # Only the first decision is wanted. What follows a fold there only gives that fold's worth, so it is kept small.
    is_for_first_decision: bool = False


ROUGH = Precision(10, 80)  # a first look
# Of those who folded before a decision. Under ICM a first look stops short of its target, with too many aces folded.
FOR_FOLDS = Precision(10, 160)
STANDARD = Precision(1, 2500, hand_bb=0.04)
GRADING = Precision(3, 1500, hand_bb=0.04, is_for_first_decision=True)  # of one decision of a real hand
FINE = Precision(0.05, 600, hand_bb=0.04, is_by_hand=True)  # push/fold

_SECONDS = {2: 0.03, 3: 0.2, 4: 0.3, 5: 0.35, 6: 0.5, 7: 0.5, 8: 0.55, 9: 0.6, 10: 0.9}  # for each future hand


def future_seconds(seats: int, hands: int) -> float:
    """About how long the look ahead adds to a solve, on one core."""
    return _SECONDS[seats] * hands
