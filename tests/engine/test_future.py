from dataclasses import replace

import numpy as np
import pytest

from benchmarks.convergence import random_table
from pokercalc.engine import InputError, NextLevel, PreflopSpot, Spot, icm, solve, solve_preflop
from pokercalc.engine.preflop.future import next_hands
from pokercalc.engine.table import big_blind_worth, most_future_hands, spot_prizes
from pokercalc.engine.table.endings import payoffs
from tests.engine.slow_future import next_spot, solving_every_next_hand

PAPER = Spot(stacks=(4500, 4500, 4500), small_blind=300, big_blind=600, payouts=(50, 30, 20))
BUBBLE = Spot(stacks=(700, 4100, 2600, 1900), small_blind=150, big_blind=300, big_blind_ante=300, payouts=(50, 30, 20))
DOUBLED = NextLevel(small_blind=600, big_blind=1200, ante=50)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "spot",
    [
        replace(BUBBLE, future_hands=1),
        replace(PAPER, future_hands=2),
        replace(PAPER, future_hands=1, next_level=DOUBLED),
        replace(PAPER, stacks=(5200, 5200, 3100), future_hands=2, next_level=replace(DOUBLED, after_hands=2)),
        replace(PAPER, stacks=(3000, 900, 7000), model="chips", future_hands=1),
    ],
)
def test_the_rough_look_ahead_agrees_with_solving_every_next_hand_in_full(spot):
    rough, plain = solve(spot), solve(replace(spot, future_hands=0))
    with solving_every_next_hand():
        full = solve(spot)
    close = 0.03 * big_blind_worth(spot)
    assert rough.equity == pytest.approx(full.equity, abs=close)
    assert plain.equity != pytest.approx(full.equity, abs=3 * close)
    assert rough.decisions[0].gain == pytest.approx(full.decisions[0].gain, abs=2 * close)


def test_the_first_player_left_posts_the_next_big_blind():
    order, spot = next_spot(replace(BUBBLE, future_hands=1), (0, 4800, 2600, 1900))
    assert (order, spot.stacks) == ([2, 3, 1], (2600, 1900, 4800))
    before = np.array([[0, *icm((4800, 2600, 1900), (50, 30, 20)).equity]])
    after = next_hands(replace(BUBBLE, future_hands=1)).equities(np.array([[0, 4800.0, 2600, 1900]]), before)
    assert after[0, 0] == 0
    assert after[0, 3] != before[0, 3]
    assert after[0, order] == pytest.approx(solve(spot).equity, abs=0.1 * big_blind_worth(spot))


def test_six_hands_ahead_is_nearer_than_icm_to_the_solution_of_the_whole_tournament():
    """Ganzfried and Sandholm, "Computing an approximate jam/fold equilibrium for 3-player no-limit..." (2008)."""
    published = np.array([37.6, 65.2, 8.8, 14.5, 27.3])
    plain, ahead = (
        np.array([decision.percent for decision in solve(replace(PAPER, future_hands=hands)).decisions[:5]])
        for hands in (0, 6)
    )
    assert abs(ahead - published).sum() < abs(plain - published).sum() / 2


def test_a_short_stack_about_to_be_blinded_shoves_wider():
    plain, ahead = (solve(replace(BUBBLE, future_hands=hands)).decisions[0].percent for hands in (0, 1))
    assert ahead > plain + 10


def test_small_pots_of_the_game_with_raises_are_valued_by_the_next_hand_too():
    spot = PreflopSpot(stacks=(2500, 4000, 1700), small_blind=100, big_blind=200, payouts=(50, 30, 20), future_hands=1)
    rough = solve_preflop(replace(spot, flop="checked"))
    with solving_every_next_hand():
        full = solve_preflop(replace(spot, flop="checked"))
    assert rough.equity == pytest.approx(full.equity, abs=0.03 * big_blind_worth(spot))
    assert sum(solve_preflop(spot).equity) == pytest.approx(100)


def test_a_next_hand_that_would_be_refused_keeps_the_prize_equity():
    rise = NextLevel(small_blind=10_000, big_blind=20_000)
    walk = np.array([[0, 300.0, 600]]), np.array([[np.inf, np.inf, 0]])
    ahead = next_hands(replace(PAPER, future_hands=2, next_level=rise))
    assert payoffs(PAPER, *walk, ahead.equities) == pytest.approx(payoffs(PAPER, *walk))


@pytest.mark.slow_after(5)
@pytest.mark.parametrize("seed", [seed for seed in range(45) if seed % 9 < 5])
def test_equities_add_up_and_stay_within_the_prizes(seed):
    spot = replace(random_table(seed), bounties=(), future_hands=2 if seed % 9 < 3 else 1)
    equity, (prizes, _) = np.array(solve(spot).equity), spot_prizes(spot)
    assert equity.sum() == pytest.approx(prizes.sum())
    assert ((equity >= prizes.min() - 1e-6) & (equity <= prizes.max() + 1e-6)).all()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"other_stacks": (1000,)}, "future_needs_one_table"),
        ({"bounties": (5, 5, 5)}, "future_with_bounties"),
        ({"future_hands": most_future_hands(3) + 1}, "too_many_future_hands"),
        ({"future_hands": -1}, "negative"),
        ({"next_level": replace(DOUBLED, after_hands=0)}, "bad_next_level"),
        ({"next_level": replace(DOUBLED, small_blind=2000)}, "blinds_swapped"),
    ],
)
def test_what_cannot_be_looked_ahead_is_refused(changes, code):
    with pytest.raises(InputError, match=code):
        solve(replace(PAPER, **{"future_hands": 1} | changes))
