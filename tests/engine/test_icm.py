from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine.icm.standings import icm
from pokercalc.engine.problems import InputError

stack_lists = st.lists(st.integers(1, 10**9), min_size=2, max_size=6)
prize_lists = st.lists(st.integers(1, 10**6), min_size=1, max_size=6).map(lambda prizes: sorted(prizes, reverse=True))


def by_every_order(stacks, prizes):
    equity = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance *= Fraction(stacks[player], chips)
            chips -= stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            equity[player] += chance * prize
    return [float(value) for value in equity]


@given(stack_lists, prize_lists)
def test_equity_agrees_with_exact_fractions_over_every_finishing_order(stacks, prizes):
    assert icm(stacks, prizes).equity == pytest.approx(by_every_order(stacks, prizes), rel=1e-10, abs=0)


def test_equity_agrees_with_diaconis_and_ethier():
    # "Gambler's Ruin and the ICM", arXiv:2011.07610: the last three of the 2019 Main Event, in millions.
    assert icm([169, 301, 817], [10, 6, 4]).equity == pytest.approx([5.325, 6.287, 8.388], abs=5e-4)


@given(stack_lists)
def test_each_player_takes_one_place_and_each_place_one_player(stacks):
    finish = icm(stacks, [1]).finish
    assert finish.sum(0) == pytest.approx(np.ones(len(stacks)))
    assert finish.sum(1) == pytest.approx(np.ones(len(stacks)))


def test_the_short_stack_of_three_finishes_as_worked_out_by_hand():
    assert icm([1000, 2500, 1500], [1]).finish[0] == pytest.approx([1 / 5, 2 / 7, 18 / 35])


def test_bubble_factors_compare_the_tables_after_a_win_and_a_loss():
    prizes = [50, 30, 20, 10]
    now = by_every_order([4000, 3000, 2000, 1000], prizes)[1]
    win = by_every_order([1000, 6000, 2000, 1000], prizes)[1]
    matchup = icm([4000, 3000, 2000, 1000], prizes).matchups[1][0]
    assert (matchup.win, matchup.lose) == pytest.approx((win, 10))
    assert matchup.bubble_factor == pytest.approx((now - 10) / (win - now))
    assert matchup.equity_needed == pytest.approx(matchup.bubble_factor / (1 + matchup.bubble_factor))


def test_there_is_no_bubble_factor_where_a_win_gains_nothing():
    assert icm([9000, 1000, 700], [1, 1, 1]).matchups[0][1].bubble_factor is None


def test_percentages_are_rescaled_before_places_already_paid_are_left_out():
    standings = icm([1, 1], [100, 60, 40], prize_pool=1000)
    assert standings.prizes.tolist() == [500, 300]
    assert [notice.code for notice in standings.notices] == ["rescaled", "already_paid"]


def test_a_rising_prize_is_computed_with_a_notice():
    standings = icm([3, 1], [10, 20])
    assert standings.equity == pytest.approx([12.5, 17.5])
    assert [notice.code for notice in standings.notices] == ["prize_rises"]


@pytest.mark.parametrize(
    ("stacks", "payouts", "code"),
    [
        ([10], [1], "too_few_players"),
        ([0, 10], [1], "no_chips"),
        ([1e308, 1], [1], "too_large"),
        ([float("nan"), 1], [1], "negative"),
        ([1, 2], [5, -1], "negative"),
        ([1, 2], [0, 0, 5], "no_prizes"),
    ],
)
def test_input_with_no_answer_is_refused(stacks, payouts, code):
    with pytest.raises(InputError, match=code):
        icm(stacks, payouts)
