"""Real moves, in the model's terms."""

from dataclasses import replace

import pytest

from pokercalc.engine import PreflopSpot, solve_preflop
from pokercalc.engine.preflop import RealMove, as_played, judge, review_step, steps_of

TABLE = PreflopSpot(stacks=(3550, 800, 6000, 5000), small_blind=50, big_blind=100, model="chips")


def codes(*moves):
    return [step.unheld or step.move for step in steps_of(TABLE, [RealMove(*move) for move in moves])]


@pytest.mark.parametrize(("total", "code"), [(225, "R2.25"), (3100, "R31"), (3500, "A"), (3550, "A")])
def test_a_raise_is_an_all_in_only_where_it_leaves_under_a_tenth(total, code):
    assert codes((0, "raise", total)) == [code]


def test_a_call_of_a_short_all_in_is_a_call():
    assert codes((0, "fold", 0), (1, "raise", 800), (2, "call", 800), (3, "fold", 100)) == ["F", "A", "C", "F"]


def test_a_fourth_players_fold_leaves_the_rest_of_the_hand_in_the_model_and_a_call_does_not():
    three = (0, "call", 100), (1, "call", 100), (2, "raise", 400)
    assert codes(*three, (3, "fold", 100), (0, "call", 400))[3:] == ["fourth_player", "C"]
    assert codes(*three, (3, "call", 400), (0, "call", 400))[3:] == ["fourth_player"] * 2


def test_the_size_really_used_takes_the_place_of_the_default():
    assert as_played(TABLE, ("R2.25", "F", "C")).moves == (("", ("F", "R2.25", "A")),)
    assert as_played(TABLE, ("C",)).moves == (("", ("F", "C", "R2", "A")),)


def test_a_move_that_the_solution_never_makes_is_solved_as_the_only_one():
    heads_up = replace(TABLE, stacks=(6000, 6000))
    found = judge(heads_up, "A", "F", "AA", solve_preflop)
    assert (found.spot.only, found.best, found.grade) == (("A",), "C", "blunder")
    decision = solve_preflop(found.spot).decisions["A"]
    assert found.loss == pytest.approx(decision.value[1, 0] - decision.value[0, 0])
    assert judge(heads_up, "R2", "F", "AA", solve_preflop).spot == heads_up


@pytest.mark.parametrize(
    ("hand", "moves", "grade"),
    [
        ("AA", [(0, "fold", 0)], "blunder"),
        ("72o", [(0, "fold", 0)], "best"),
        ("72o", [(0, "fold", 0), (1, "raise", 800), (2, "call", 800)], "blunder"),
        # A second decision, after others have folded behind two who are in.
        ("KK", [(0, "raise", 200), (1, "raise", 800), (2, "fold", 50), (3, "fold", 100), (0, "fold", 200)], "blunder"),
    ],
)
def test_a_solve_that_stops_early_gives_the_loss_of_a_full_one(hand, moves, grade):
    step = steps_of(TABLE, [RealMove(*move) for move in moves])[-1]
    quick = review_step(TABLE, step, hand)
    full = judge(as_played(TABLE, (*step.line, step.move)), "-".join(step.line), step.move, hand, solve_preflop)
    assert quick.grade == full.grade == grade
    assert quick.loss_bb == pytest.approx(full.loss_bb, rel=0.1)


def test_a_loss_that_stands_still_early_is_solved_to_the_end():
    """This open seems to lose 0.39 big blinds from the 81st iteration to the 161st, and in the end about 0.12."""
    stacks = (1140, 1450, 1692, 1480, 1375, 1353, 3575, 1425, 1510)
    table = PreflopSpot(stacks=stacks, small_blind=50, big_blind=100, ante=10, payouts=(10,) * 5, future_hands=1)
    *_, step = steps_of(table, [RealMove(0, "fold", 0), RealMove(1, "fold", 0), RealMove(2, "raise", 300)])
    quick = review_step(table, step, "ATs")
    assert quick.loss_bb == pytest.approx(judge(quick.spot, "F-F", "R3", "ATs", solve_preflop).loss_bb, abs=0.03)
