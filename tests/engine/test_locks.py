from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import InputError, Lock, Spot, solve
from pokercalc.engine.cards.hands import COMBOS, HAND_INDEX
from pokercalc.engine.cards.tables import tables
from pokercalc.engine.pushfold import check_spot

ANY_TWO, NOTHING = (1.0,) * 169, (0.0,) * 169
HEADS_UP = Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips")
BUBBLE = Spot(stacks=(4000, 3000, 2000, 1000), small_blind=100, big_blind=200, payouts=(50, 30, 20))


def equity_against_a_random_hand():
    deals, wins, ties = COMBOS @ tables().two_way.astype(float)
    equity = (wins + ties / 2) / deals
    assert equity[[HAND_INDEX["AA"], HAND_INDEX["32o"]]] == pytest.approx([0.852037, 0.323032], abs=1e-6)
    return equity


@pytest.mark.parametrize("stack", [200, 300, 500, 800, 1000, 1500, 2500])
def test_against_a_big_blind_who_calls_any_two_just_the_hands_that_gain_against_a_random_hand_shove(stack):
    gain = 2 * stack * equity_against_a_random_hand() - (stack - 50)
    shove = solve(replace(HEADS_UP, stacks=(stack, stack), locks=(Lock(1, (0,), ANY_TWO),))).decision(0, ())
    assert shove.strategy.tolist() == (gain > 0).tolist()
    assert shove.gain == pytest.approx(gain, abs=0.01)


def test_a_locked_range_has_its_true_gains_and_its_losses_are_no_error():
    solution = solve(replace(HEADS_UP, locks=(Lock(0, (), ANY_TWO), Lock(1, (0,), ANY_TWO))))
    assert solution.decision(1, (0,)).gain == pytest.approx(2000 * equity_against_a_random_hand() - 900, abs=0.01)
    assert solution.equity == pytest.approx((1000, 1000), abs=0.01)
    assert (solution.error_mbb, solution.notices) == (0, ())


def test_a_big_blind_who_never_calls_is_robbed_with_any_two():
    solution = solve(replace(HEADS_UP, locks=(Lock(1, (0,), NOTHING),)))
    assert solution.decision(0, ()).percent == 100
    assert solution.equity == pytest.approx((1100, 900), abs=0.01)


@pytest.mark.parametrize("max_iterations", [2, 600])
def test_locked_strategies_come_back_exactly_as_given(max_iterations):
    mixed, traces = tuple(np.random.default_rng(0).random(169).tolist()), (0.0001,) * 169
    locks = (Lock(0, (), mixed), Lock(3, (2, 0), (1 / 3,) * 169), Lock(2, (1,), traces))
    solution = solve(replace(BUBBLE, locks=locks), max_iterations=max_iterations)
    assert {(found.player, found.all_in): tuple(found.strategy) for found in solution.decisions if found.locked} == {
        (0, ()): mixed,
        (3, (0, 2)): (1 / 3,) * 169,
        (2, (1,)): traces,
    }


def test_a_leader_shoves_less_into_a_loose_caller_who_pays_for_it():
    free, locked = solve(BUBBLE), solve(replace(BUBBLE, locks=(Lock(1, (0,), ANY_TWO),)))
    assert locked.error_mbb <= 0.1
    assert locked.decision(0, ()).percent < free.decision(0, ()).percent / 2
    assert locked.equity[1] < free.equity[1]


@pytest.mark.parametrize(
    ("lock", "code"),
    [
        (Lock(3, (), ANY_TWO), "no_such_decision"),  # a walk
        (Lock(3, (0, 1, 2), ANY_TWO), "no_such_decision"),
        (Lock(1, (2,), ANY_TWO), "no_such_decision"),
        (Lock(2, (0, 0), ANY_TWO), "no_such_decision"),
        (Lock(4, (), ANY_TWO), "no_such_decision"),
        (Lock(-1, (0,), ANY_TWO), "no_such_decision"),
        (Lock(2, (1, 0), ANY_TWO), "locked_twice"),
        (Lock(0, (), ANY_TWO[1:]), "bad_strategy"),
        *((Lock(0, (), (bad, *ANY_TWO[1:])), "bad_strategy") for bad in (-0.1, 1.1, float("nan"))),
    ],
)
def test_a_lock_that_does_not_fit_is_refused(lock, code):
    with pytest.raises(InputError) as refusal:
        check_spot(replace(BUBBLE, locks=(Lock(2, (0, 1), NOTHING), lock)))
    assert (refusal.value.code, refusal.value.field, refusal.value.index) == (code, "locks", 1)
