"""The solver with raises, against a slow twin, push/fold and closed forms."""

from dataclasses import fields, replace
from itertools import product

import numpy as np
import pytest

from pokercalc.engine import Lock, PreflopSpot, Sizes, Spot, solve, solve_preflop
from pokercalc.engine.cards.hands import COMBOS, HANDS
from pokercalc.engine.grading import Limits
from pokercalc.engine.preflop import check_preflop, count_decisions
from pokercalc.engine.table.spot import Table, big_blind_worth
from tests.engine.preflop_spots import ANY_TWO, lock, only, spot
from tests.engine.slow_preflop import SlowEvaluation
from tests.engine.slow_showdowns import DEAL, TIE, WIN

BUBBLE = spot(14, 7, 22, 11, big_blind_ante=100, payouts=(50, 30, 20))
KNOCKOUT = spot(3, 25, 16, ante=10, payouts=(60, 40), bounties=(30, 10, 20))
ACES = HANDS.index("AA")


def equity_against(hands):
    weights = COMBOS * np.array(hands)
    return (WIN + TIE / 2) @ weights / (DEAL @ weights)


def assert_adds_up(solution):
    table = solution.spot
    total = table.chips if table.model == "chips" else sum(table.payouts) + sum(table.bounties)
    assert sum(solution.equity) == pytest.approx(total, rel=1e-6)
    for decision in solution.decisions.values():
        assert decision.strategy.min() >= 0
        np.testing.assert_allclose(decision.strategy.sum(0), 1, atol=1e-5)
        assert sum(decision.percent) == pytest.approx(100, abs=1e-3)
        assert np.isfinite(decision.value).all()


@pytest.mark.slow_after(4)
@pytest.mark.parametrize(
    ("table", "iterations"),
    [
        (spot(50, 60), 3),
        (spot(25, 25), 200),
        (KNOCKOUT, 30),
        (BUBBLE, 60),
        (replace(BUBBLE, first_player=1, other_stacks=(900, 3000)), 8),
        (spot(9, 20, 12, 0.4), 8),
        (spot(60, 45, flop="played"), 40),
        (replace(KNOCKOUT, stacks=(1400, 2500, 1600), flop="played"), 40),
        (spot(20, 20, 9, locks=(lock("", R2=only("AA", "KK", "72o")), lock("R2-F-A", C=ANY_TWO))), 8),
    ],
)
def test_values_equities_and_error_match_the_slow_twin(table, iterations):
    solution = solve_preflop(table, target_mbb=0.1, max_iterations=iterations)
    slow = SlowEvaluation(table, {line: decision.strategy for line, decision in solution.decisions.items()})
    mbb = big_blind_worth(table) / 1000
    np.testing.assert_allclose(solution.equity, slow.equity, rtol=0, atol=0.1 * mbb)
    assert solution.error_mbb == pytest.approx(slow.error_mbb, abs=0.02, rel=1e-3)
    for line, decision in solution.decisions.items():
        np.testing.assert_allclose(decision.value, slow.values[line], rtol=0, atol=mbb, err_msg=line)
        assert decision.reach == pytest.approx(slow.reach[line], abs=1e-5)


@pytest.mark.parametrize(
    "table",
    [
        spot(10, 10),
        BUBBLE,
        KNOCKOUT,
        replace(KNOCKOUT, other_stacks=(900, 2000, 400), other_bounties=45, bounty_cash_share=1),
    ],
)
def test_with_only_fold_and_all_in_it_is_push_fold(table):
    expected = solve(Spot(**{field.name: getattr(table, field.name) for field in fields(Table)}))
    by_line = {
        "-".join("FA"[seat in decision.all_in] for seat in range(decision.player)): decision
        for decision in expected.decisions
    }
    solution = solve_preflop(replace(table, moves=tuple((line, ("F", "A")) for line in by_line)), target_mbb=0.05)
    assert solution.decisions.keys() == by_line.keys()
    assert solution.error_mbb <= 0.05
    np.testing.assert_allclose(solution.equity, expected.equity, rtol=0, atol=big_blind_worth(table) / 100)
    # A close hand that changes side moves the other seats' equities by several mbb, so now the ranges are the same.
    locks = tuple(
        Lock(old.player, old.all_in, tuple(solution.decisions[line].strategy[1])) for line, old in by_line.items()
    )
    same = solve(replace(expected.spot, locks=locks))
    np.testing.assert_allclose(solution.equity, same.equity, rtol=0, atol=big_blind_worth(table) / 1e5)
    for line, decision in zip(by_line, same.decisions, strict=True):
        gain = np.diff(solution.decisions[line].gain, axis=0)[0]
        np.testing.assert_allclose(gain, decision.gain, rtol=0, atol=big_blind_worth(table) / 1000)
    for line, decision in solution.decisions.items():
        if decision.reach > 0.02:
            assert COMBOS @ abs(decision.strategy[1] - by_line[line].strategy) / 1326 < 0.025, line


def test_against_a_shove_of_any_two_a_call_needs_the_pot_odds():
    call = solve_preflop(spot(10, 10, locks=(lock("", A=ANY_TWO),)), target_mbb=0.01).decisions["A"]
    equity = equity_against(ANY_TWO)
    np.testing.assert_allclose(call.value, [np.full(169, 900), 2000 * equity], atol=0.01)
    clear = abs(equity - 0.45) > 0.002
    np.testing.assert_allclose(call.strategy[1, clear], equity[clear] > 0.45, atol=0.01)
    assert equity[ACES] == pytest.approx(0.8520, abs=1e-4)


def test_against_a_player_who_never_folds_each_move_is_worth_its_share_of_the_pot():
    solution = solve_preflop(spot(20, 20, locks=tuple(lock(line, C=ANY_TWO) for line in ("C", "R2", "A"))))
    first, edge = solution.decisions[""], 2 * equity_against(ANY_TWO) - 1
    values = 2000 + np.array([np.full(169, -50), 100 * edge, 200 * edge, 2000 * edge])
    np.testing.assert_allclose(first.value, values, atol=0.5)
    assert solution.equity[0] == pytest.approx(COMBOS @ values.max(0) / 1326, abs=0.2)


def test_a_player_who_always_folds_to_a_reraise_loses_the_open():
    locks = lock("", R2=ANY_TWO), lock("R2-R5"), lock("R2-A")
    facing = solve_preflop(spot(20, 20, locks=locks)).decisions["R2"]
    np.testing.assert_allclose(facing.value[2:], 2200, atol=1)
    assert sum(facing.percent[2:]) > 99


def settled_losses(solution):
    """For each settled decision: its line, and the strategy and the loss [action, hand] of the hands that get there.

    The solver calls a decision settled by its own values, so the losses are the slow twin's, in big blinds.
    """
    decisions = solution.decisions
    slow = SlowEvaluation(solution.spot, {line: decision.strategy for line, decision in decisions.items()})
    settled = [decision for decision in decisions.values() if decision.is_settled]
    assert len(settled) > len(decisions) / 5
    for decision in settled:
        gets_here = decision.hand_reach > 0.05 * decision.hand_reach.max()
        values = np.array(slow.values[decision.line])[:, gets_here] / big_blind_worth(solution.spot)
        yield decision.line, decision.strategy[:, gets_here], values.max(0) - values


@pytest.mark.parametrize("table", [spot(10, 10), spot(60, 60, flop="played"), BUBBLE])
def test_no_hand_gives_up_much_at_the_first_decision_or_at_one_that_is_settled(table):
    for line, strategy, loss in settled_losses(solve_preflop(table)):
        assert (strategy * loss).sum(0).max() <= (0.05 if line else 0.04), line


@pytest.mark.parametrize("table", [spot(10, 10), spot(25, 25), KNOCKOUT])
def test_a_move_that_is_clearly_worse_is_never_made(table):
    """Pages show a share under 3% as never, and a range is written to three decimals."""
    limits = Limits()
    for line, strategy, loss in settled_losses(solve_preflop(table, target_mbb=0.05)):
        assert strategy[loss >= limits.mistake].max(initial=0) < 0.03, line
        assert strategy[loss >= limits.blunder].max(initial=0) < 0.0005, line


def test_players_who_go_in_circles_are_turned_toward_the_equilibrium():
    """All race for the bounty on 32 chips. With one foresight, the first player's opens swing between 10% and 60% of
    hands for ever, and the error never gets below 60 mbb.
    """
    table = PreflopSpot(
        stacks=(548, 2593, 32, 2177, 3929, 2815, 103, 3912, 1408),
        small_blind=50,
        big_blind=100,
        ante=12,
        payouts=(100, 90, 81, 72.9, 65.61, 59.05, 53.14),
        bounties=(60, 22, 22, 31, 26, 42, 37, 28, 14),
    )
    assert solve_preflop(table, max_iterations=600).error_mbb < 60


def test_a_walk_is_worth_the_icm_of_the_stacks_after_it():
    solution = solve_preflop(spot(10, 20, 30, payouts=(100,), locks=(lock(""), lock("F"))))
    assert solution.equity == pytest.approx((1000 / 60, 1950 / 60, 3050 / 60))


def test_locks_come_back_as_given_and_the_rest_folds_or_checks():
    limps, raises = only("AA", "76s", often=0.3), only("AA", "KK", often=0.7)
    solution = solve_preflop(spot(20, 20, locks=(lock("", C=limps, R2=raises), lock("C", A=raises))))
    first, option = solution.decisions[""], solution.decisions["C"]
    assert {line for line, decision in solution.decisions.items() if decision.locked} == {"", "C"}
    assert first.strategy[1:].tolist() == [list(limps), list(raises), [0] * 169]
    np.testing.assert_allclose(option.strategy[0], 1 - np.array(raises))
    np.testing.assert_allclose(solution.decisions["C-A"].hand_reach, limps, atol=1e-6)
    assert solution.error_mbb <= 1
    assert_adds_up(solution)


def test_a_later_first_player_solves_only_the_rest_of_the_hand():
    later = solve_preflop(spot(40, 9, 20, 20, first_player=2), target_mbb=0.1)
    alone = solve_preflop(spot(20, 20, sizes=Sizes(small_blind_open=3)), target_mbb=0.1)
    assert list(later.decisions) == [f"F-F-{line}".rstrip("-") for line in alone.decisions]
    assert count_decisions(check_preflop(later.spot)) == len(later.decisions)
    assert later.equity == pytest.approx((4000, 900, *alone.equity), abs=0.05)


def test_progress_rises_to_one():
    told = []
    assert solve_preflop(KNOCKOUT, progress=told.append).error_mbb <= 1
    assert told == sorted(told)
    assert 0 < told[0] < told[-1] == 1


def test_progress_can_stop_the_solve():
    def stop(_fraction):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        solve_preflop(KNOCKOUT, progress=stop)


def test_a_solve_that_falls_short_says_what_it_reached():
    solution = solve_preflop(KNOCKOUT, max_iterations=2)
    assert [(notice.code, notice.values) for notice in solution.notices] == [
        ("not_converged", {"error": solution.error_mbb})
    ]


@pytest.mark.parametrize("table", [spot(20, 0.4), spot(0.3, 20), spot(0.5, 0.5), spot(9, 20, 0.4, first_player=1)])
def test_a_hand_with_no_decision_is_a_coin_flip(table):
    solution = solve_preflop(table)
    assert (solution.decisions, solution.error_mbb) == ({}, 0)
    assert solution.equity == pytest.approx(table.stacks, abs=0.01)


@pytest.mark.parametrize(
    "table",
    [
        spot(0.1, 20, 15, 12, ante=10, payouts=(50, 30, 20)),
        spot(0.1, 20, 15, 12, ante=10, first_player=2),
        spot(12, 20, 0.3, 0.8, payouts=(70, 30), bounties=(5, 5, 40, 10)),
        spot(12, 20, 1.5, big_blind_ante=100),
        spot(15, 15, 15, small_blind=0),
        spot(15, 15, 15, small_blind=100),
        spot(0.7, 20, 20, payouts=(65, 35)),
        spot(4, 3, 4.5, 2, 4, 3, 9, 2.5, 4, 3, payouts=(50, 30, 20)),
    ],
)
def test_edge_tables_are_solved(table):
    solution = solve_preflop(table, target_mbb=3)
    assert solution.error_mbb <= 3
    assert_adds_up(solution)


@pytest.mark.parametrize(("seats", "seed"), list(product(range(2, 6), range(4))))
def test_random_tables_add_up_however_early_the_solve_stops(seats, seed):
    random = np.random.default_rng([seats, seed])
    stacks = random.permutation([*random.uniform(2, 45, seats - 1), random.uniform(0.05, 4)]).tolist()
    antes = [{}, {"ante": 12.5}, {"big_blind_ante": 100}][random.integers(3)]
    prizes = {"payouts": (50, 30, 20)[:seats], "bounties": tuple(random.uniform(0, 30, seats * (seed % 2)))}
    solution = solve_preflop(spot(*stacks, **antes, **prizes if seed else {}), max_iterations=8)
    assert_adds_up(solution)
    for line, decision in solution.decisions.items():
        before = solution.decisions[line.rpartition("-")[0]]
        assert 0 <= decision.reach <= before.reach + 1e-9
