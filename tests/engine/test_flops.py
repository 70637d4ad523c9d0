"""The shipped flop tables, and what every tournament player knows."""

from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import LineLock, PreflopSpot, solve_preflop
from pokercalc.engine.cards import COMBOS, HAND_INDEX
from pokercalc.engine.preflop.flop_tables import AMOUNTS, GAMES, KINDS, FlopGame, flop_tables, game_weights

ANY_TWO = COMBOS / COMBOS.sum()
BUBBLE = PreflopSpot(stacks=(2000, 5000, 800, 2200), small_blind=50, big_blind=100, ante=12, payouts=(50, 30, 20))
CHIPS = replace(BUBBLE, model="chips")


def shifts(game):
    basis, cores = flop_tables()
    return ANY_TWO @ basis @ cores[GAMES.index(game)] @ (ANY_TWO @ basis)


def played(spot, line, **options):
    decision = solve_preflop(spot, target_mbb=3, **options).decisions[line]
    return dict(zip(decision.actions, decision.percent, strict=True))


def test_the_shifts_of_every_game_add_up_to_nothing():
    assert abs(flop_tables().cores.sum(1)).max() < 1e-3 * abs(flop_tables().cores).max()


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_changes_at_a_ratio_of_0(kind):
    assert not game_weights(kind, 0, np.array([2, 2])).any()
    assert game_weights(kind, 5, np.array([1, 1])).sum() == pytest.approx(1)


@pytest.mark.parametrize("ratio", [2, 4.5, 10, 22])
def test_position_helps(ratio):
    stakes = np.array(AMOUNTS) * ratio
    assert shifts(FlopGame("limp in position", ratio)) @ np.concatenate([1 + stakes, -stakes]) < -0.02


@pytest.mark.parametrize("kind", ["limp", "steal", "blind against blind"])
@pytest.mark.parametrize("player", [0, 1])
def test_a_covered_player_loses_the_whole_stack_less_often(kind, player):
    whole_stack = 7 if player == 0 else 3
    assert shifts(FlopGame(kind, 4.5, player))[whole_stack] < 0.9 * shifts(FlopGame(kind, 4.5))[whole_stack]


@pytest.mark.parametrize(
    ("spot", "total"), [(CHIPS, 10_000), (BUBBLE, 100), (replace(BUBBLE, bounties=(5, 5, 5, 5)), 120)]
)
def test_no_chip_is_made_or_lost(spot, total):
    assert sum(solve_preflop(spot, max_iterations=16).equity) == pytest.approx(total, rel=1e-6)


def test_a_hands_values_add_up_to_the_seats_equity():
    any_two = LineLock("", (("R2", (1.0,) * 169),))
    solution = solve_preflop(replace(CHIPS, stacks=(3000, 3000), locks=(any_two,)))
    first = solution.decisions[""]
    assert (first.strategy * first.value).sum(0) @ ANY_TWO == pytest.approx(solution.equity[0], abs=0.5)


def test_suited_and_connected_hands_realise_more():
    shares = solve_preflop(replace(CHIPS, stacks=(3000,) * 3)).decisions["R2-F"].realisation
    assert shares[HAND_INDEX["72o"]] < shares[HAND_INDEX["76o"]] < shares[HAND_INDEX["76s"]] < shares[HAND_INDEX["AA"]]


def test_on_a_bubble_the_big_stack_opens_more_and_a_covered_stack_calls_less():
    assert played(BUBBLE, "F")["F"] < played(CHIPS, "F")["F"] - 10
    assert played(BUBBLE, "F-A-F")["C"] < played(CHIPS, "F-A-F")["C"]
    same_opens = (LineLock("F", (("R2", (1.0,) * 169),)),)
    in_money, in_chips = (played(replace(spot, locks=same_opens), "F-R2-F") for spot in (BUBBLE, CHIPS))
    assert in_money["F"] > in_chips["F"] + 5


def test_deeper_stacks_shove_less():
    shoves = [played(replace(CHIPS, stacks=(stack,) * 3), "")["A"] for stack in (800, 1400, 3000)]
    assert shoves == sorted(shoves, reverse=True)
    assert shoves[0] > 20 > 2 > shoves[2]


def test_a_bounty_widens_a_covering_players_calls():
    shove = (LineLock("F-F", (("A", (0.5,) * 169),)),)
    plain = replace(BUBBLE, locks=shove)
    assert played(replace(plain, bounties=(10, 10, 30, 10)), "F-F-A")["C"] > played(plain, "F-F-A")["C"] + 10
