import numpy as np
import pytest

from pokercalc.engine.cards.tables import DEALT
from pokercalc.engine.pushfold import Spot, solve
from pokercalc.engine.pushfold.endings import value_endings
from pokercalc.engine.pushfold.play import Play
from pokercalc.engine.pushfold.rough import Rough
from pokercalc.engine.pushfold.tree import grow
from pokercalc.engine.table.spot import big_blind_worth, post


def table(*stacks, payouts=(50, 30, 20)):
    return Spot(stacks=stacks, small_blind=50, big_blind=100, payouts=payouts)


def rough_and_full_gains(spot):
    tree = grow(post(spot))
    play = Play(tree, value_endings(spot, tree), big_blind_worth(spot))
    strategy = np.array([decision.strategy for decision in solve(spot).decisions], np.float32)
    return Rough(play).gain(strategy), play.outcome(strategy).gain


def test_heads_up_the_rough_gains_are_exact():
    rough, full = rough_and_full_gains(table(1000, 1500, payouts=(1,)))
    assert rough == pytest.approx(full, abs=1e-4)


@pytest.mark.parametrize("stacks", [(900, 400, 1200, 600), (500, 300, 700, 400, 60)])
def test_rough_gains_are_near_the_full_ones_at_every_decision(stacks):
    rough, full = rough_and_full_gains(table(*stacks))
    assert (abs(rough - full) @ DEALT < 0.05 * np.ptp(full, axis=1)).all()


@pytest.mark.parametrize(
    "spot",
    [
        table(8000, 800, 40, 20, 8900),
        table(2096, 231, 2373, 2332, 583, payouts=(1, 1, 1, 1)),
        table(695, 188, 727, 1863, 1883, 106, 788, payouts=(100, 55, 30, 17, 9)),
    ],
    ids=["deep beside tiny", "satellite bubble", "a correction that undoes the last"],
)
def test_a_hard_table_settles_every_hand_before_the_cap(spot):
    solution = solve(spot)
    assert solution.error_mbb <= 0.05
    for decision in solution.decisions:
        assert (decision.strategy[decision.gain > 0] == 1).all()
        assert (decision.strategy[decision.gain < 0] == 0).all()
