from dataclasses import replace

import numpy as np
import pytest

from pokercalc.engine import Spot, preflop, pushfold, solve, solve_preflop
from pokercalc.engine.cards import COMBO_HANDS, HAND_INDEX, equities
from pokercalc.engine.preflop import call_odds
from pokercalc.engine.preflop.walking import SolvedChoice

from .preflop_spots import spot

HEADS_UP = Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips")


def needs(tree, line, call):
    odds = call_odds(tree, line, call)
    gains = tree.at(line).gain[odds.move].tolist()
    return odds, gains, [odds.needed(hand, gain) for hand, gain in enumerate(gains)]


def calls(tree, call, line=()):
    if isinstance(choice := tree.at(line), SolvedChoice):
        if set(line) - {"F"} and call in choice.moves[1:]:
            yield line
        for move in choice.moves:
            yield from calls(tree, call, (*line, move))


def random_table(seed):
    random = np.random.default_rng(seed)
    seats = int(random.integers(3, 6))
    table = replace(HEADS_UP, stacks=tuple(random.integers(60, 2000, seats).tolist()), ante=10 * (seed % 2))
    if seed % 4:
        table = replace(table, model="icm", payouts=((50, 30, 20), (1, 1), (100,))[seed % 3])
    if seed % 4 == 3:
        table = replace(table, bounties=tuple(random.integers(1, 30, seats).tolist()))
    return replace(table, future_hands=int(seed % 4 == 2 and seats == 3))


@pytest.mark.slow_after(4)
@pytest.mark.parametrize("seed", range(16))
def test_a_hand_has_more_than_it_needs_exactly_when_the_call_gains(seed):
    table = random_table(seed)
    trees = {"A": pushfold.solved_tree(solve(table))}
    if seed < 3:
        raises = spot(*(stack / 50 for stack in table.stacks[:3]), payouts=(65, 35), flop="played")
        trees["C"] = preflop.solved_tree(solve_preflop(raises, max_iterations=40))
    compared = 0
    for call, tree in trees.items():
        for line in calls(tree, call):
            odds, gains, needed = needs(tree, line, call)
            if odds.swing:
                clear = np.abs(gains) > 1e-12 * odds.swing
                assert (np.sign(np.subtract(odds.equity, needed)) == np.sign(gains))[clear].all()
                compared += 1
    assert compared


def test_in_chips_with_nobody_behind_every_hand_needs_the_pot_odds():
    _odds, _gains, needed = needs(pushfold.solved_tree(solve(HEADS_UP)), ("A",), "A")
    assert needed == pytest.approx([900 / 2000] * 169, abs=0.002)


def test_a_short_caller_needs_the_odds_of_the_main_pot():
    tree = pushfold.solved_tree(solve(replace(HEADS_UP, stacks=(1000, 1000, 400))))
    assert needs(tree, ("A", "A"), "A")[2] == pytest.approx([300 / 1200] * 169, abs=0.003)


def test_on_a_bubble_the_need_is_near_the_price_of_the_call():
    solution = solve(replace(HEADS_UP, stacks=(1000,) * 4, model="icm", payouts=(50, 30, 20)))
    needed = needs(pushfold.solved_tree(solution), ("F", "F", "A"), "A")[2]
    price = solution.decision(3, (2,)).price.equity_needed
    assert price > 0.6
    assert needed == pytest.approx([price] * 169, abs=0.015)  # a tie is worth more than half a win


def test_a_player_behind_raises_what_a_weak_hand_needs():
    tree = pushfold.solved_tree(solve(replace(HEADS_UP, stacks=(1000,) * 3)))
    assert needs(tree, ("A",), "A")[2][HAND_INDEX["K2o"]] > 950 / 2100 + 0.002


@pytest.mark.parametrize("hand", ["AA", "A5s", "72o"])
def test_the_equity_is_that_of_real_cards_against_the_range(hand):
    solution = solve(HEADS_UP)
    exact = equities([1.0 * (HAND_INDEX[hand] == COMBO_HANDS), solution.decisions[0].strategy[COMBO_HANDS]])
    odds = call_odds(pushfold.solved_tree(solution), ("A",), "A")
    assert odds.equity[HAND_INDEX[hand]] == pytest.approx(exact.equity[0], abs=2e-4)


@pytest.mark.parametrize("flop", ["checked", "played"])
def test_a_call_with_chips_behind_needs_the_pot_odds_over_what_it_realises(flop):
    solution = solve_preflop(spot(25, 25, flop=flop))
    odds, _gains, needed = needs(preflop.solved_tree(solution), ("R2",), "C")
    realised = solution.decisions["R2"].realisation if flop == "played" else np.ones(169)
    assert not odds.is_all_in
    assert needed == pytest.approx(100 / 400 / realised, abs=0.002)
