import numpy as np
import pytest

from pokercalc.engine import Spot, solve
from pokercalc.engine.cards.hands import COMBOS, HAND_INDEX, HANDS
from pokercalc.engine.pushfold.heads_up import NEGLIGIBLE_LOSS, heads_up_chart
from tests.engine.slow_showdowns import DEAL, TIE, WIN

ROUNDING = 0.1  # big blinds: the step in which both charts are written

# HoldemResources' heads-up Nash chart, from two public transcriptions: the largest effective stack at which a hand is
# played, with no ante, in grid order. 20 means 20 or more.
PUBLISHED_SHOVES = """
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 19.9 19.3
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 16.3 13.5 12.7
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 18.6 14.7 13.5 10.6  8.5
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 11.9 10.5  7.7  6.5
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 14.4  6.9  4.9  3.7
    20.0 18.0 13.0 13.3 17.5 20.0 20.0 20.0 20.0 18.8 10.1  2.7  2.5
    20.0 16.1 10.3  8.5  9.0 10.8 14.7 20.0 20.0 20.0 13.9  2.5  2.1
    20.0 15.1  9.6  6.5  5.7  5.2  7.0 10.7 20.0 20.0 16.3  7.1  2.0
    20.0 14.2  8.9  6.0  4.1  3.5  3.0  2.6  2.4 20.0 20.0 12.9  2.0
    20.0 13.1  7.9  5.4  3.8  2.7  2.3  2.1  2.0  2.1 20.0 10.0  1.8
    20.0 12.2  7.5  5.0  3.4  2.5  1.9  1.8  1.7  1.8  1.6 20.0  1.7
    20.0 11.6  7.0  4.6  2.9  2.2  1.8  1.6  1.5  1.5  1.4  1.4 20.0
"""
PUBLISHED_CALLS = """
    20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0
    20.0 20.0 20.0 20.0 20.0 20.0 17.6 15.2 14.3 13.2 12.1 11.4 10.7
    20.0 20.0 20.0 20.0 20.0 16.1 13.0 10.5  9.9  8.9  8.4  7.8  7.2
    20.0 20.0 19.5 20.0 18.0 13.4 10.6  8.8  7.0  6.9  6.1  5.8  5.6
    20.0 20.0 15.3 12.7 20.0 11.5  9.3  7.4  6.3  5.2  5.2  4.8  4.5
    20.0 17.1 11.7  9.5  8.4 20.0  8.2  7.0  5.8  5.0  4.3  4.1  3.9
    20.0 13.8  9.7  7.6  6.6  6.0 20.0  6.5  5.6  4.8  4.1  3.6  3.5
    20.0 12.4  8.0  6.4  5.5  5.0  4.7 20.0  5.4  4.8  4.1  3.6  3.3
    20.0 11.0  7.3  5.4  4.6  4.2  4.1  4.0 20.0  4.9  4.3  3.8  3.3
    20.0 10.2  6.8  5.1  4.0  3.7  3.6  3.6  3.7 20.0  4.6  4.0  3.6
    18.3  9.1  6.2  4.7  3.8  3.3  3.2  3.2  3.3  3.5 20.0  3.8  3.4
    16.6  8.7  5.9  4.5  3.6  3.1  2.9  2.9  2.9  3.1  3.0 20.0  3.3
    15.8  8.1  5.6  4.2  3.5  3.0  2.8  2.6  2.7  2.8  2.7  2.6 15.0
"""


@pytest.fixture(scope="module")
def chart():
    return heads_up_chart()


def gains_at(stack):
    """[player, hand]: going in less folding, in big blinds, against the other's solved range."""
    spot = Spot(stacks=(stack, stack), small_blind=0.5, big_blind=1, model="chips")
    shove, call = solve(spot, target_mbb=0.005).decisions
    called = 2 * stack * (WIN + TIE / 2) - stack * DEAL  # [hand, rival]: the chips won, times the weight of the deal
    shoving = (called @ (COMBOS * call.strategy) + DEAL @ (COMBOS * (1 - call.strategy))) / (DEAL @ COMBOS)
    calling = called @ (COMBOS * shove.strategy) / (DEAL @ (COMBOS * shove.strategy))
    return np.array([shoving + 0.5, calling + 1])


def plays(stretches, stack):
    return any(low <= stack <= high for low, high in stretches)


@pytest.mark.parametrize(("player", "published"), [(0, PUBLISHED_SHOVES), (1, PUBLISHED_CALLS)], ids=["SB", "BB"])
def test_it_agrees_with_the_published_chart_but_for_hands_that_break_even(chart, player, published):
    """A hand can be mixed over a whole big blind of stacks, and a chart may draw its line anywhere among them.

    So where the two lines are further apart than their rounding, the hand must break even between them, by a direct
    sum over both players' hands.
    """
    ours = np.array([stretches[-1][1] for stretches in (chart.shove, chart.call)[player]])
    theirs = np.array(published.split(), float)
    distances = abs(ours - theirs).round(1)
    assert distances.mean() < ROUNDING
    assert distances.max() < 0.5
    for hand in np.flatnonzero(distances > ROUNDING):
        low, high = sorted((ours[hand], theirs[hand]))
        for stack in (low + ROUNDING, (low + high) / 2, high - ROUNDING):
            assert abs(gains_at(stack)[player, hand]) < NEGLIGIBLE_LOSS, (HANDS[hand], stack)


def test_the_hands_with_gaps_are_the_published_ones(chart):
    gapped = [hand for hand, stretches in zip(HANDS, chart.shove, strict=True) if len(stretches) > 1]
    assert gapped == ["63s", "53s", "43s"]
    assert {len(stretches) for stretches in chart.call} == {1}
    assert [plays(chart.shove[HAND_INDEX["63s"]], stack) for stack in (2, 3.5, 6.5, 9)] == [True, False, True, False]


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(("ante", "big_blind_ante"), [(0, 0), (0.1, 0), (0.125, 0), (0, 1)])
def test_following_it_costs_next_to_nothing_at_stacks_that_it_did_not_solve(ante, big_blind_ante):
    chart = heads_up_chart(ante, big_blind_ante)
    blinds = {"small_blind": 0.5, "big_blind": 1, "ante": ante, "big_blind_ante": big_blind_ante}
    for stack in (1, 1.1, 1.5, 2, 2.5, 3.3, 4.6, 6, 8.2, 10, 12.5, 15, 17.7, 20):
        for decision in solve(Spot(stacks=(stack, stack), model="chips", **blinds)).decisions:
            played = [plays(stretches, stack) for stretches in (chart.shove, chart.call)[decision.player]]
            assert np.where(played, -decision.gain, decision.gain).max() < 0.05, stack
