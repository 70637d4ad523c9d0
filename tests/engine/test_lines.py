"""A solve from one decision."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import InputError, solve_preflop
from pokercalc.engine.cards import COMBOS, HAND_INDEX, top_hands
from pokercalc.engine.preflop import (
    call_curve,
    call_odds,
    check_line,
    offering,
    smallest_tree,
    solve_line,
    solve_lines,
    solve_subgame,
    solved_tree,
)
from pokercalc.engine.preflop.precision import FOR_FOLDS
from pokercalc.engine.table import big_blind_worth, read_line
from tests.engine.preflop_spots import lock, spot

DEEP = spot(80, 80, 80, 81, big_blind_ante=100, flop="played")
BUBBLE = spot(31, 22, 52, 27, big_blind_ante=100, payouts=(50, 30, 20), flop="played")


def solved(table, text, **options):
    line = read_line(text)
    return solve_line(offering(table, line), line, **options)


def recording(calls):
    def solve(spot, precision, line, held):
        calls.append((precision, "-".join(line)))
        return solve_subgame(spot, precision, line, held)

    return solve


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("table", "line"),
    [
        (DEEP, "A"),
        (DEEP, "F-R2-R8-R18"),
        (DEEP, "F-R9-C"),
        (BUBBLE, "F-C-A"),
        (BUBBLE, "C-R3.5-F-F"),  # a call's worth there swings with the few hands that make it
        (replace(BUBBLE, most_in=10), "C-C-C-R5"),
        (replace(DEEP, most_in=4), "R2-C-C"),
    ],
)
def test_however_rare_the_line_every_hand_takes_what_its_values_favour(table, line):
    decision = solved(table, line).decisions[line]
    values = decision.value / big_blind_worth(table)
    given_up = values.max(0) - (values * decision.strategy).sum(0)
    assert decision.is_settled
    assert given_up.max() <= 0.05
    assert given_up @ COMBOS / 1326 <= 0.01


def test_on_a_common_line_it_agrees_with_the_whole_table():
    whole = solve_preflop(BUBBLE)
    for line in ("F-F", "F-F-R3", "F-R2-F"):
        alone, within = solved(BUBBLE, line).decisions[line], whole.decisions[line]
        assert alone.reach == pytest.approx(within.reach, rel=0.15)
        made = within.strategy > 0.1
        assert abs(alone.value - within.value)[made].mean() < 0.02 * big_blind_worth(BUBBLE)


def test_with_every_earlier_range_locked_it_gives_the_whole_tables_values_with_one_solve():
    locks = (
        lock("", R2=tuple(top_hands(25))),
        lock("R2", C=tuple(top_hands(20) - top_hands(4))),
        lock("R2-C", A=tuple(top_hands(9))),
    )
    table, calls = spot(14, 11, 12, payouts=(65, 35), locks=locks), []
    alone = solved(table, "R2-C-A", solve=recording(calls)).decisions["R2-C-A"]
    within = solve_preflop(table, target_mbb=0.001).decisions["R2-C-A"]
    assert [line for _precision, line in calls] == ["R2-C-A"]
    np.testing.assert_allclose(alone.value, within.value, atol=0.02 * big_blind_worth(table))
    np.testing.assert_allclose(alone.hand_reach, top_hands(25))


def test_folds_before_the_first_player_in_need_only_one_rough_solve():
    calls = []
    solution = solved(spot(*[20] * 6), "F-F-F-R2", solve=recording(calls))
    assert [(precision == FOR_FOLDS, line) for precision, line in calls] == [
        (True, ""),
        (False, "F-F-F"),
        (False, "F-F-F-R2"),
    ]
    assert list(solution.decisions)[:5] == ["", "F", "F-F", "F-F-F", "F-F-F-R2"]


def test_a_whole_solution_of_three_players_gives_the_ranges_before_a_fourth():
    table, calls = spot(*[6] * 5, ante=20), []
    whole = solve_preflop(table, target_mbb=0.05)
    solution = solved(replace(table, most_in=10), "A-C-C", whole=whole, solve=recording(calls))
    assert [line for _precision, line in calls] == ["A-C", "A-C-C"]  # the third player's decision is crowded
    np.testing.assert_allclose(solution.decisions["A"].strategy, whole.decisions["A"].strategy, atol=1e-6)
    assert "A-C-C-C" in solution.decisions

    tree = solved_tree(solution)
    odds = call_odds(tree, ("A", "C", "C"), "C")
    assert 0.45 < odds.equity[HAND_INDEX["AA"]] < 0.7
    assert call_curve(tree, ("A", "C", "C"), "C", 0) is None


@pytest.mark.parametrize(
    ("line", "most_in"),
    [
        ("F-R2", 3),
        ("F-R2-C", 10),
        ("F-R2-F-C", 10),  # the small blind's call would shut out the big blind
        ("F-R2-C-F-F", 3),
        ("C", 10),
        ("C-F-F-F", 3),
        ("C-C-F-F-F", 10),  # nobody is behind the big blind, but the second limper's range needed room
    ],
)
def test_a_pot_of_three_is_used_only_where_a_call_shuts_nobody_out(line, most_in):
    table = offering(spot(*[30] * 6, most_in=10), read_line(line))
    assert smallest_tree(table, read_line(line))[0].most_in == most_in


def test_a_move_that_is_never_made_is_given_the_hands_that_lose_least_by_it():
    first = solved(spot(80, 80, flop="played"), "A").decisions[""]
    assert first.percent[-1] < 0.5
    loss = first.gain.max(0) - first.gain[-1]
    assert np.average(loss, weights=first.strategy[-1] * COMBOS) < np.quantile(loss, 0.2)


def test_a_family_pot_of_ten_limpers_is_within_reach():
    table = spot(*[100] * 10, most_in=10, flop="played")
    for line in (("C",) * limpers for limpers in range(3, 10)):
        check_line(offering(table, line), line)
    check_line(offering(table, line := (*"C" * 9, "R11")), line)


def test_several_lines_come_back_in_their_order_with_the_first_ones_equity():
    table, told = spot(12, 12, 12), []
    solution = solve_lines(table, [("F", "A"), ()], progress=told.append)
    assert list(solution.decisions) == ["F-A", ""]
    assert solution.equity[0] == pytest.approx(1200)
    assert told == sorted(told)


@pytest.mark.parametrize(("line", "code"), [("F-F", "no_such_line"), ("R2-A-C-A", "betting_not_reopened")])
def test_a_line_that_leads_to_no_decision_is_refused(line, code):
    with pytest.raises(InputError, match=code):
        solve_line(spot(25, 2.5, 25), read_line(line))


def test_checking_and_reading_a_solution_do_not_load_numba():
    program = "import sys, pokercalc.engine.grading, pokercalc.engine.pushfold; sys.exit('numba' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", program]) == 0
