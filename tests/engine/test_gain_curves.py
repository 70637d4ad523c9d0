"""The curves against the solvers' own evaluators, which are given the changed ranges with every other one locked."""

from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import LineLock, Lock, Spot, preflop, pushfold, solve, solve_preflop
from pokercalc.engine.cards import HAND_INDEX, HANDS
from pokercalc.engine.cards.tables import DEALT
from pokercalc.engine.preflop import GainCurve, call_curve, shove_curve
from pokercalc.engine.preflop.gain_curve import resized
from pokercalc.engine.preflop.walking import SolvedChoice
from pokercalc.engine.table import big_blind_worth

from .preflop_spots import spot

BLINDS = {"small_blind": 50, "big_blind": 100}
HEADS_UP = Spot(stacks=(1000, 1000), model="chips", **BLINDS)
BUBBLE = Spot(stacks=(1200, 600, 1500, 900), payouts=(50, 30, 20), ante=10, **BLINDS)
TABLES = {
    "heads-up": HEADS_UP,
    "bubble": BUBBLE,
    "bounties": replace(BUBBLE, bounties=(5, 20, 5, 10)),
    "future": replace(BUBBLE, stacks=(900, 600, 1500), payouts=(65, 35), future_hands=1),
    "all-in blind": replace(BUBBLE, stacks=(1200, 600, 1500, 60)),
    "six": Spot(stacks=(800, 1500, 400, 1100, 2000, 700), payouts=(40, 25, 15, 10), **BLINDS),
}
SOME_HANDS = [HAND_INDEX[hand] for hand in ("AA", "A5s", "KTo", "44", "76s")]


def points(curve):
    return [int(abs(curve.widths - width).argmin()) for width in (0.05, 0.3, 1)]


def locked_gain(solution, decision, widths):
    """`widths` is by decision, for those that change."""
    locks = []
    for each in solution.decisions:
        played = each.strategy
        if each in widths:
            played = resized(played, each.gain, DEALT.astype(float), np.array([widths[each]]))[0].clip(0, 1)
        locks.append(Lock(each.player, each.all_in, tuple(played.tolist())))
    return solve(replace(solution.spot, locks=tuple(locks))).decision(decision.player, decision.all_in).gain


def assert_near(curves, point, gains, table, within):
    found = [curve.gains[point] for curve in curves]
    np.testing.assert_allclose(found, gains[SOME_HANDS], rtol=0, atol=within * big_blind_worth(table))


@pytest.mark.parametrize(
    ("name", "line"),
    [(name, ("A",)) for name in TABLES]
    + [(name, ("A", move)) for name in ("bubble", "bounties", "future", "six") for move in "FA"],
)
def test_a_calls_curve_is_what_a_solve_gives_with_that_shove_locked(name, line):
    solution = solve(table := TABLES[name])
    tree = pushfold.solved_tree(solution)
    decision = solution.decision(len(line), tuple(seat for seat, move in enumerate(line) if move == "A"))
    curves = [call_curve(tree, line, "A", hand) for hand in SOME_HANDS]
    assert [curve.gains[curve.solved] for curve in curves] == decision.gain[SOME_HANDS].tolist()
    assert 100 * curves[0].widths[curves[0].solved] == pytest.approx(solution.decisions[0].percent, abs=0.01)
    for point in points(curves[0]):
        gains = locked_gain(solution, decision, {solution.decisions[0]: curves[0].widths[point]})
        assert_near(curves, point, gains, table, 0.001 if name == "heads-up" else 0.05)


@pytest.mark.parametrize("name", TABLES)
def test_a_shoves_curve_is_what_a_solve_gives_with_those_calls_locked(name):
    solution = solve(table := TABLES[name])
    callers = [each for each in solution.decisions if each.all_in == (0,)]
    curves = [shove_curve(pushfold.solved_tree(solution), (), "A", hand) for hand in SOME_HANDS]
    mean = np.mean([each.percent for each in callers]) / 100
    assert curves[0].rivals == tuple(each.player for each in callers)
    assert curves[0].widths[curves[0].solved] == pytest.approx(mean, abs=1e-4)
    for point in points(curves[0]):
        width = curves[0].widths[point]
        widths = {each: np.interp(width, (0, mean, 1), (0, each.percent / 100, 1)) for each in callers}
        gains = locked_gain(solution, solution.decisions[0], widths)
        assert_near(curves, point, gains, table, 0.001 if name == "heads-up" else 0.05)


@pytest.fixture(scope="module")
def with_raises():
    return solve_preflop(spot(14, 18, 11, payouts=(65, 35), flop="played"))


def locked_gain_with_raises(solution, line, move, changed):
    """`changed` is by line, the strategies [move, hand] that are not the solution's."""
    locks = []
    for name, each in solution.decisions.items():
        rows = changed.get(name, each.strategy.astype(float))[1:]
        rows = (rows.clip(0) / np.maximum(rows.sum(0), 1)).tolist()
        locks.append(LineLock(name, tuple(zip(each.actions[1:], map(tuple, rows), strict=True))))
    found = solve_preflop(replace(solution.spot, locks=tuple(locks))).decisions[line]
    return found.gain[found.actions.index(move)] - found.gain[0]


def test_a_call_of_a_reshove_is_what_a_solve_gives_with_that_range_locked(with_raises):
    tree, shover = preflop.solved_tree(with_raises), with_raises.decisions["R2-F"]
    curves = [call_curve(tree, ("R2", "F", "A"), "C", hand) for hand in SOME_HANDS]
    for point in points(curves[0]):
        strategy = np.zeros(shover.strategy.shape)
        strategy[-1] = resized(shover.strategy[-1], shover.gain[-1] - shover.gain[0], DEALT, curves[0].widths)[point]
        gains = locked_gain_with_raises(with_raises, "R2-F-A", "C", {"R2-F": strategy})
        assert_near(curves, point, gains, with_raises.spot, 0.05)


def test_a_reshove_is_called_by_a_share_of_the_hands_that_raised(with_raises):
    tree, caller = preflop.solved_tree(with_raises), with_raises.decisions["R2-F-A"]
    curves = [shove_curve(tree, ("R2", "F"), "A", hand) for hand in SOME_HANDS]
    assert 100 * curves[0].widths[curves[0].solved] == pytest.approx(caller.percent[1], abs=0.2)
    held = DEALT * caller.hand_reach / (DEALT @ caller.hand_reach)
    for point in points(curves[0]):
        calls = resized(caller.strategy[1], caller.gain[1] - caller.gain[0], held, curves[0].widths)[point]
        gains = locked_gain_with_raises(with_raises, "R2-F", "A", {"R2-F-A": np.array([1 - calls, calls])})
        assert_near(curves, point, gains, with_raises.spot, 0.05)


@pytest.mark.parametrize(
    "changes",
    [
        {"payouts": (1, 1, 1), "stacks": (9000, 150, 40, 700)},
        {"locks": (Lock(0, (), (0.0,) * 169), Lock(2, (1,), (1.0,) * 169), Lock(3, (2,), (0.0,) * 169))},
    ],
)
def test_every_curve_is_finite_where_ranges_are_empty_or_full(changes):
    solution = solve(replace(BUBBLE, **changes))
    tree, waiting, drawn = pushfold.solved_tree(solution), [()], 0
    while waiting:
        if isinstance(choice := tree.at(line := waiting.pop()), SolvedChoice):
            waiting += [(*line, move) for move in choice.moves]
            for curve in filter(None, (draw(tree, line, "A", 0) for draw in (call_curve, shove_curve))):
                assert np.isfinite(curve.gains).all()
                drawn += 1
    assert drawn > 3


def test_a_call_that_sees_a_flop_has_no_curve(with_raises):
    assert call_curve(preflop.solved_tree(with_raises), ("R2", "F"), "C", 0) is None


def test_a_range_loses_its_worst_hands_first_and_takes_the_best_of_the_rest():
    played, gain = np.array([0, 1, 0.5, 1]), np.array([-1, 1, 0, 2])
    ranges = resized(played, gain, np.full(4, 0.25), np.array([0.125, 0.375, 0.625, 0.875]))
    assert ranges.tolist() == [[0, 0, 0, 0.5], [0, 0.5, 0, 1], [0, 1, 0.5, 1], [0.5, 1, 1, 1]]


@pytest.mark.parametrize(
    ("gains", "flips"), [((1, 2, 1), []), ((-1, 3, 4), [0.3]), ((1, -1, 3), [0.4, 0.7]), ((-1, -2, -1), [])]
)
def test_a_curve_flips_wherever_it_crosses_zero(gains, flips):
    assert GainCurve((0,), np.array([0.2, 0.6, 1]), np.array(gains), 1).flips == pytest.approx(flips)


@pytest.mark.parametrize(("gains", "flips"), [((1, 1, -1, 1, 1), []), ((-1, 1, -1, 1, 1), [0.39])])
def test_crossings_that_lie_close_together_are_one_flip_or_none(gains, flips):
    assert GainCurve((0,), np.array([0.36, 0.38, 0.4, 0.42, 1]), np.array(gains), 1).flips == pytest.approx(flips)


def test_a_call_is_worth_a_fold_at_the_width_where_it_flips():
    solution, hand = solve(HEADS_UP), HANDS.index("K9o")
    (flip,) = call_curve(pushfold.solved_tree(solution), ("A",), "A", hand).flips
    assert locked_gain(solution, solution.decisions[1], {solution.decisions[0]: flip})[hand] == pytest.approx(0, abs=1)
