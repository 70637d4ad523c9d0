"""From a real move to a grade. docs/grading.md describes the method."""

from .against import BetterMove, better_move
from .grades import (
    MIXED,
    Grade,
    GradedMove,
    Limits,
    grade_combo,
    grade_move,
    grade_of_loss,
    grade_values,
    limits_after_the_flop,
)
from .heads_up import pot_between
from .judging import Doubt, Judgement, doubts, judge
from .reasons import BetResponse, Opposition, Reasons, reasons_in
from .steps import Play, RealMove, Step, UngradedReason, as_played, first_plays, steps_of, with_typical
from .strategy import NodeStrategy
from .streets import TRACE, RealHand, StreetJudgement, judge_streets, solve_to_grade, states_of
from .to_the_flop import flop_ranges

__all__ = [
    "MIXED",
    "TRACE",
    "BetResponse",
    "BetterMove",
    "Doubt",
    "Grade",
    "GradedMove",
    "Judgement",
    "Limits",
    "NodeStrategy",
    "Opposition",
    "Play",
    "RealHand",
    "RealMove",
    "Reasons",
    "Step",
    "StreetJudgement",
    "UngradedReason",
    "as_played",
    "better_move",
    "doubts",
    "first_plays",
    "flop_ranges",
    "grade_combo",
    "grade_move",
    "grade_of_loss",
    "grade_values",
    "judge",
    "judge_streets",
    "limits_after_the_flop",
    "pot_between",
    "reasons_in",
    "solve_to_grade",
    "states_of",
    "steps_of",
    "with_typical",
]
