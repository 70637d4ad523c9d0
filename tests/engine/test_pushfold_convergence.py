from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine.cards.tables import DEALT
from pokercalc.engine.pushfold import Spot, solve
from pokercalc.engine.pushfold.approximate import ApproximateEvaluator
from pokercalc.engine.pushfold.evaluator import Evaluator
from pokercalc.engine.pushfold.tree import grow, value_endings
from pokercalc.engine.table.spot import big_blind_worth, post
from tests.engine.slow_evaluator import evaluate


def table(*stacks, payouts=(50, 30, 20)):
    return Spot(stacks=stacks, small_blind=50, big_blind=100, payouts=payouts)


def evaluator_of(spot):
    tree = grow(post(spot))
    return Evaluator(tree, value_endings(spot, tree), big_blind_worth(spot))


def approximate_and_full_gains(spot):
    evaluator = evaluator_of(spot)
    strategy = np.array([decision.strategy for decision in solve(spot).decisions], np.float32)
    return ApproximateEvaluator(evaluator).gain(strategy), evaluator.evaluate(strategy).gain


@pytest.mark.parametrize("strategies", ["random", "solved"])
@pytest.mark.parametrize(
    "spot",
    [
        table(900, 400, 1200, 600, 1500),
        replace(table(500, 30, 700, 400), big_blind_ante=100, bounties=(5, 20, 10, 5), other_stacks=(800,) * 20),
        replace(table(*[10_000] * 6), model="chips"),
    ],
    ids=["five seats", "a tiny stack and bounties in a field", "so deep that aces block aces"],
)
def test_the_evaluator_matches_its_equations(spot, strategies):
    evaluator, unit = evaluator_of(spot), big_blind_worth(spot)
    decisions = evaluator.tree.decisions
    if strategies == "solved":
        strategy = np.array([decision.strategy for decision in solve(spot).decisions], np.float32)
    else:
        strategy = np.random.default_rng(0).random((len(decisions), 169), np.float32) ** 3
    gains, equity, error = evaluate(spot, dict(zip(decisions, strategy, strict=True)))
    evaluation = evaluator.evaluate(strategy)
    assert evaluation.gain == pytest.approx(np.array(list(gains.values())) / unit, abs=1e-3)
    assert evaluator.equity(evaluation) == pytest.approx(equity, abs=1e-4 * unit)
    unlocked = np.zeros(len(decisions), bool)
    assert evaluator.error_mbb(strategy, evaluation, unlocked) == pytest.approx(error, rel=1e-4, abs=1e-3)


def test_heads_up_the_approximate_gains_are_exact():
    approximate, full = approximate_and_full_gains(table(1000, 1500, payouts=(1,)))
    assert approximate == pytest.approx(full, abs=1e-4)


@pytest.mark.parametrize("stacks", [(900, 400, 1200, 600), (500, 300, 700, 400, 60)])
def test_approximate_gains_are_near_the_full_ones_at_every_decision(stacks):
    approximate, full = approximate_and_full_gains(table(*stacks))
    assert (abs(approximate - full) @ DEALT < 0.05 * np.ptp(full, axis=1)).all()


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
