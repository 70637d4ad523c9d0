from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine.cards.tables import DEALT
from pokercalc.engine.preflop import PushOrFold
from pokercalc.engine.preflop.subgame import Subgame
from pokercalc.engine.pushfold import Spot, solve
from pokercalc.engine.table.spot import big_blind_worth
from tests.engine.slow_preflop import SlowEvaluation

pytestmark = pytest.mark.slow


def table(*stacks, payouts=(50, 30, 20)):
    return Spot(stacks=stacks, small_blind=50, big_blind=100, payouts=payouts)


def laid_out(spot, *, is_random=False):
    """A subgame, its decisions by line, and a strategy for it."""
    subgame, solved = Subgame(PushOrFold(spot)), solve(spot).decisions[0].whole.decisions
    actions = {
        "-".join(node.line): subgame.tree.actions_at(at) for at, node in enumerate(subgame.nodes) if node.actions
    }
    strategy, random = subgame.strategy.copy(), np.random.default_rng(0)
    for line, rows in actions.items():
        goes_in = random.random(169) ** 3 if is_random else solved[line].strategy[1]
        strategy[rows] = 1 - goes_in, goes_in
    return subgame, actions, strategy


def gains_of(subgame, actions):
    values = subgame.evaluator.action_values()
    return np.vstack([np.diff(values[rows], axis=0) for rows in actions.values()])


def approximate_and_full_gains(spot):
    subgame, actions, strategy = laid_out(spot)
    subgame.evaluator.evaluate(strategy)
    approximate = gains_of(subgame, actions)
    subgame.corrector.evaluate(strategy)
    return approximate, gains_of(subgame, actions)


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
    subgame, actions, strategy = laid_out(spot, is_random=strategies == "random")
    unit, evaluator = big_blind_worth(spot), subgame.evaluator
    slow = SlowEvaluation(spot, {line: strategy[rows] for line, rows in actions.items()}, PushOrFold)
    subgame.corrector.evaluate(strategy)
    gains = np.vstack([np.diff(slow.values[line], axis=0) for line in actions])
    assert gains_of(subgame, actions) == pytest.approx(gains / unit, abs=1e-3)
    assert subgame.baseline + unit * evaluator.values.by_seat[0] == pytest.approx(slow.equity, abs=1e-4 * unit)
    assert 1000 * evaluator.error(strategy, subgame.is_free) == pytest.approx(slow.error_mbb, rel=1e-4, abs=1e-3)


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


@pytest.mark.parametrize("max_iterations", [150, 600])
def test_a_solve_that_the_cap_cuts_short_returns_a_strategy_that_was_judged_in_full(max_iterations):
    """At this table, a strategy that is 0.02 mbb out by the quick values can be 6 mbb out by the true ones."""
    spot = Spot(
        stacks=(229, 1417, 1461, 1316, 1098, 405, 1380, 856, 1110),
        small_blind=50,
        big_blind=100,
        payouts=(100, 55, 30.25, 16.64, 9.15, 5.03),
        bounties=(43, 57, 18, 16, 20, 36, 15, 10, 34),
    )
    assert solve(spot, target_mbb=0, max_iterations=max_iterations).error_mbb < 1
