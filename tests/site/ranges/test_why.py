import numpy as np
import pytest

from calculators.ranges.game import LabelledMove
from calculators.ranges.why import why
from pokercalc.engine.grading import BetResponse, Limits, Reasons, grade_values
from pokercalc.readers.ranges import read_combos

FACING = (LabelledMove("F", "fold", "Fold"), LabelledMove("C", "call", "Call"), LabelledMove("A", "all-in", "All-in"))
FIRST = (
    LabelledMove("C", "call", "Check"),
    LabelledMove("R2", "raise", "Bet 2"),
    LabelledMove("A", "all-in", "All-in"),
)
ANSWERS = (None, None, BetResponse(0.4, 0.1))


def said(reasons, moves, values, made, strategy=(0, 0, 0)):
    graded = grade_values(np.array(values, float), np.array(strategy), made, 1, Limits())
    # With the hero's ace gone, three combos of aces are left, and two of these queen-jacks.
    return why(reasons, graded, moves, read_combos("AA QhJh QcJc"), "Kh8d5d2c3s", "As8s").replace("\u00a0", "")


def test_a_call_is_told_by_its_price_in_money_and_in_chips_and_by_what_he_holds():
    assert said(Reasons(0.21, 0.27, 0.38, 0.21, ANSWERS), FACING, (0, -2, -5), 1) == (
        "A call needs 38% in money (27% in chips) and you have 21%; "
        "60% of his range is top pair or better, and 40% has made no pair."
    )


@pytest.mark.parametrize(
    ("reasons", "values", "made", "words"),
    [
        (Reasons(0.35, 0.25, 0.25, 0.2, ANSWERS), (0, -1, -5), 1, "needs 25%, and your 35% equity is worth 20%"),
        (Reasons(0.252, 0.248, 0.248, 0.252, ANSWERS), (0, 0.5, -5), 0, "needs 24.8% and you have 25.2%;"),
        (Reasons(0.24, 0.25, 0.25, 0.24, ANSWERS), (0, -0.005, -5), 1, "24%, which is too near to tell"),
        (Reasons(0.5, 0.25, 0.25, 0.5, ANSWERS), (0, 2, -5), 2, "you have 50%; “All-in” gets 40% folds"),
        (Reasons(0.2, 0.25, 0.25, 0.2, ANSWERS), (0, -1, 3), 0, "You have 20% equity; “All-in” gets 40% folds"),
        (Reasons(0.2, 0.25, answers=ANSWERS), (0, 0, 0), 0, "You have 20% equity;"),
    ],
)
def test_the_sentence_never_points_away_from_the_verdict(reasons, values, made, words):
    assert words in said(reasons, FACING, values, made)


def test_two_sizes_are_set_side_by_side_the_better_first():
    reasons = Reasons(0.9, answers=(None, BetResponse(0.2, 0.85), BetResponse(1, None)))
    assert said(reasons, FIRST, (0, 2, 1), 2).startswith(
        "You have 90% equity; “Bet 2” gets 20% folds and leaves you 85% against the hands that play on; "
        "“All-in” makes almost every hand fold;"
    )
