"""Real moves, in the model's terms."""

import json
from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import PreflopSpot, solve_preflop
from pokercalc.engine.cards import HAND_INDEX
from pokercalc.engine.grading import NodeStrategy, RealMove, as_played, doubts, grade_move, judge, steps_of
from pokercalc.engine.players import typical_strategy
from pokercalc.engine.table import HandState, big_blind_worth

TABLE = PreflopSpot(stacks=(3550, 800, 6000, 5000), small_blind=50, big_blind=100, model="chips")


def steps(*moves):
    return steps_of(TABLE, [RealMove(*move) for move in moves])


def codes(*moves):
    return [step.ungraded or step.move for step in steps(*moves)]


def judged(table, hand, *moves):
    return judge(table, [RealMove(*move) for move in moves], len(moves) - 1, hand)


def at_the_whole_table(found, hand):
    """The loss in chips or money, by a solve that has no first look and starts from the first seat."""
    values = solve_preflop(replace(found.spot, first_player=0)).decisions["-".join(found.line)].value
    return values[:, HAND_INDEX[hand]].max() - values[found.graded.move, HAND_INDEX[hand]]


@pytest.mark.parametrize(("total", "code"), [(225, "R2.25"), (3100, "R31"), (3500, "A"), (3550, "A")])
def test_a_raise_is_an_all_in_only_where_it_leaves_under_a_tenth(total, code):
    assert codes((0, "raise", total)) == [code]


def test_a_call_of_a_short_all_in_is_a_call():
    assert codes((0, "fold", 0), (1, "raise", 800), (2, "call", 800), (3, "fold", 100)) == ["F", "A", "C", "F"]


def test_a_fourth_player_has_a_move():
    three = (0, "call", 100), (1, "call", 100), (2, "raise", 400)
    assert codes(*three, (3, "fold", 100), (0, "call", 400))[3:] == ["F", "C"]
    assert codes(*three, (3, "call", 400), (0, "call", 400))[3:] == ["C", "C"]


def test_an_opponents_size_takes_the_place_of_the_default():
    assert as_played(TABLE, steps((0, "raise", 300), (1, "fold", 0)), hero=1).moves == (("", ("F", "R3", "A")),)


@pytest.mark.parametrize(
    ("move", "offered"), [(("raise", 225), "F R2.25 A"), (("raise", 235), "F R2 R2.35 A"), (("call", 100), "F C R2 A")]
)
def test_the_heros_size_is_offered_beside_the_default_unless_it_is_within_15_percent(move, offered):
    assert as_played(TABLE, steps((0, *move)), hero=0).moves == (("", tuple(offered.split())),)


@pytest.mark.parametrize(
    ("line", "loss_bb", "grade"),
    [
        ((), 0.009, "best"),
        ((), 0.09, "close"),
        ((), 0.11, "mistake"),  # however deep the stacks are
        (("R4", "F"), 0.26, "close"),  # under 3% of the 9 big blinds that a call makes
        (("R4", "F"), 0.28, "mistake"),
        (("A",), 0.11, "mistake"),  # a call that leaves no chips behind
        ((), 1, "blunder"),
    ],
)
def test_grades(line, loss_bb, grade):
    state, hands = HandState.start(TABLE), np.ones(169)
    for move in line:
        state = state.after(move)
    solved = NodeStrategy(np.outer([0, 1], hands), np.outer([0, 100 * loss_bb], hands), hands)
    graded = grade_move(state, solved, "A5s", 0)
    assert graded.grade == grade
    assert (graded.loss, graded.best) == ((0, 0) if grade == "best" else (pytest.approx(100 * loss_bb), 1))


@pytest.mark.parametrize(
    ("share", "loss_bb", "grade", "cost"),
    [(0.1, 0.05, "best", 0), (0.09, 0.05, "close", 0.05), (0.5, 0.2, "mistake", 0.2)],
)
def test_a_move_that_the_solution_mixes_is_right_unless_its_loss_is_a_mistakes(share, loss_bb, grade, cost):
    hands = np.ones(169)
    solved = NodeStrategy(np.outer([share, 1 - share], hands), np.outer([0, 100 * loss_bb], hands), hands)
    graded = grade_move(HandState.start(TABLE), solved, "A5s", 0)
    assert (graded.grade, graded.best) == (grade, int(cost > 0))
    assert (graded.loss_bb, graded.loss) == pytest.approx((cost, 100 * cost))


def test_a_solved_decision_is_read_as_it_was_written():
    solved = judged(replace(TABLE, stacks=(2000, 2000)), "KQs", (0, "raise", 200), (1, "call", 200)).solved
    stored = json.loads(json.dumps(solved.to_json()))
    read = NodeStrategy.from_json(stored)
    assert read.to_json() == stored
    assert read.gain == pytest.approx(solved.gain, rel=1e-3)
    assert read.shares == pytest.approx(solved.shares, abs=1e-3)
    assert read.odds.needed(0, 10) == solved.odds.needed(0, 10)


def test_a_first_move_that_the_solution_never_makes_gets_the_typical_range():
    heads_up = replace(TABLE, stacks=(6000, 6000))
    found = judged(heads_up, "AA", (0, "raise", 6000), (1, "fold", 100))
    assert (found.spot.opponents, found.graded.grade) == (("typical", None), "blunder")
    shove = found.solution.decisions[""]
    assert shove.strategy == pytest.approx(typical_strategy(HandState.start(heads_up), shove.actions))
    assert judged(heads_up, "AA", (0, "raise", 200), (1, "fold", 100)).spot.opponents == ()


def test_a_later_move_that_the_solution_never_makes_is_solved_as_the_only_one():
    moves = (0, "raise", 200), (1, "raise", 800), (0, "raise", 30_000), (1, "fold", 800)
    assert judged(replace(TABLE, stacks=(30_000, 30_000)), "AA", *moves).spot.only == ("R2-R8-A",)


def test_a_shove_over_a_limper_is_no_mistake_and_a_large_open_is():
    table = replace(TABLE, stacks=(1300, 1200, 4000, 2200), ante=12)
    found = judged(table, "ATo", (0, "call", 100), (1, "raise", 1188))
    assert (found.spot.opponents[0], found.graded.grade in ("best", "close")) == ("typical", True)
    found = judged(replace(table, stacks=(4000,) * 4), "A9s", (0, "raise", 600))
    assert (found.graded.grade, found.moves[found.graded.best]) == ("mistake", "R2")


def test_a_verdict_says_where_it_is_less_certain():
    moves = (0, "raise", 200), (1, "call", 200), (2, "fold", 50), (3, "call", 200)
    found = judged(replace(TABLE, stacks=(12_000,) * 4), "76s", *moves)
    assert doubts(found.state, found.moves, found.graded) == ["crowded_flop", "deep_stacks"]
    found = judged(TABLE, "72o", (0, "fold", 0))
    assert doubts(found.state, found.moves, found.graded) == []


@pytest.mark.slow_after(2)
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
def test_a_reviews_solve_gives_the_loss_of_the_whole_tables(hand, moves, grade):
    found = judged(TABLE, hand, *moves)
    assert found.graded.grade == grade
    assert found.graded.loss == pytest.approx(at_the_whole_table(found, hand), rel=0.1)


@pytest.mark.slow
def test_a_loss_that_is_slow_to_settle_is_solved_to_the_end():
    """This open seems to lose three times as much early in a solve as it does in the end."""
    stacks = (1140, 1450, 1692, 1480, 1375, 1353, 3575, 1425, 1510)
    table = PreflopSpot(stacks=stacks, small_blind=50, big_blind=100, ante=10, payouts=(10,) * 5, future_hands=1)
    found = judged(table, "ATs", (0, "fold", 0), (1, "fold", 0), (2, "raise", 300))
    full = solve_preflop(found.spot).decisions["F-F"].value[:, HAND_INDEX["ATs"]]
    loss_bb = (full.max() - full[found.graded.move]) / big_blind_worth(table)
    assert found.graded.loss_bb == pytest.approx(loss_bb, abs=0.03)


@pytest.mark.parametrize(
    ("entries", "at_the_big_blind"),
    [([(0, "call", 100), (1, "fold", 0)], "C-F-C-C-F"), ([(0, "raise", 200), (1, "call", 200)], "R2-C-C-F-F")],
)
def test_a_call_is_not_graded_as_if_it_shut_out_the_players_behind(entries, at_the_big_blind):
    table = PreflopSpot(stacks=(2000,) * 6, small_blind=50, big_blind=100, ante=12, model="chips")
    moves = [RealMove(*move) for move in (*entries, (2, "call", entries[0][2]))]
    found = judge(table, moves, 2, "K5o", looks_first=False)
    assert found.graded.grade in ("mistake", "blunder")
    assert found.solved.shares[found.moves.index("C")] < 0.15
    assert found.solution.decisions[at_the_big_blind].player == 5
