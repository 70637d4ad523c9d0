from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine import InputError, Spot, deal, icm, solve
from pokercalc.engine.pushfold import NextHands, acting_order, future_equity, most_hands_ahead

BUBBLE = NextHands(stacks=(4000, 3000, 500, 2500), prizes=(50, 30, 20, 0), small_blind=200, big_blind=400, button=0)


@pytest.mark.parametrize(
    ("seats", "button", "order"), [(2, 1, [1, 0]), (3, 1, [1, 2, 0]), (4, 0, [3, 0, 1, 2]), (6, 4, [1, 2, 3, 4, 5, 0])]
)
def test_the_blinds_sit_after_the_button(seats, button, order):
    assert acting_order(seats, button) == order


@pytest.mark.parametrize("hands", [1, 2])
def test_it_is_the_equity_of_the_next_hand(hands):
    spot = Spot(stacks=(2500, 4000, 3000, 500), payouts=(50, 30, 20), small_blind=200, big_blind=400)
    first, *rest = solve(replace(spot, future_hands=hands - 1)).equity
    assert future_equity(replace(BUBBLE, hands=hands)).equity == pytest.approx([*rest, first], abs=0.002)


def test_a_forced_all_in_heads_up_is_a_coin_toss_for_the_short_stack():
    """Half the time it doubles, so the chips, and with two left the prizes too, are worth what they were."""
    table = NextHands(stacks=(100, 900), prizes=(70, 30), small_blind=100, big_blind=200, button=0)
    assert future_equity(table).equity == pytest.approx([34, 66], abs=0.002)


def test_a_short_stack_is_worth_less_in_the_big_blind_than_on_the_button():
    posting, waiting = (future_equity(replace(BUBBLE, button=button)).equity[2] for button in (0, 2))
    assert posting < icm(BUBBLE.stacks, BUBBLE.prizes).equity[2] < waiting


def test_with_no_button_it_is_the_mean_and_equal_stacks_share_equally():
    each = [future_equity(replace(BUBBLE, button=button)).equity for button in range(4)]
    assert future_equity(replace(BUBBLE, button=None)).equity == pytest.approx(np.mean(each, axis=0))
    assert future_equity(replace(BUBBLE, stacks=(2000,) * 4, button=None)).equity == pytest.approx([25] * 4)


def test_only_the_buttons_that_are_refused_keep_prize_equity():
    """The third short stack is all-in only where it posts the big blind and its ante."""
    table = replace(BUBBLE, stacks=(300, 300, 700, 5000), big_blind_ante=400)
    assert future_equity(table).equity == pytest.approx(icm(table.stacks, table.prizes).equity)
    assert future_equity(replace(table, button=None)).unplayed == (0,)


@pytest.mark.parametrize("prizes", [(0, 0, 0, 0), (7, 7, 7, 7), (1e-14, 0, 0, 0), (1e12, 1, 1, 1), (1, 2, 3, 4)])
def test_any_prizes_are_shared_out_in_full(prizes):
    assert sum(future_equity(replace(BUBBLE, prizes=prizes)).equity) == pytest.approx(sum(prizes), rel=1e-12, abs=0)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"hands": -1}, "negative"),
        ({"hands": most_hands_ahead(4, knows_button=True) + 1}, "too_many_future_hands"),
        ({"hands": most_hands_ahead(4, knows_button=True), "button": None}, "too_far_without_button"),
        ({"button": 4}, "button_not_seated"),
        ({"big_blind": 0}, "no_big_blind"),
        ({"small_blind": 500}, "blinds_swapped"),
    ],
)
def test_a_mistake_is_refused(change, code):
    with pytest.raises(InputError) as refused:
        future_equity(replace(BUBBLE, **change))
    assert refused.value.code == code


@given(
    st.lists(st.floats(0, 1), min_size=3, max_size=3).filter(lambda shares: sum(shares) > 0.01),
    st.sampled_from([0.01, 1, 25]),
    st.sampled_from([0, 2.5]),
    st.sampled_from([0, 99.99]),
)
def test_the_fourth_split_adds_up_to_the_cent(shares, unit, tip, left):
    equity = [200 + (400.01 - left) * share / sum(shares) for share in shares]
    split = deal([10, 25, 15], [500.01, 300, 200], round_to=unit, tip=tip, left_to_play_for=left, future_equity=equity)
    assert sum(Fraction(str(amount)) for amount in (*split.look_ahead, split.tip, left)) == Fraction("1000.01")


def test_the_others_bear_a_fixed_amount_by_their_future_equity():
    split = deal([10, 25, 15], [500, 300, 200], fixed=[None, 500, None], future_equity=[250, 400, 350])
    assert split.look_ahead == (225, 500, 275)
