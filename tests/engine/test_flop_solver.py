"""The script's solver, on toy games with known answers."""

import shutil

import numpy as np
import pytest

from scripts.flop_tables import boards
from scripts.flop_tables.game import Game, grow
from scripts.preflop_tables.counting import CARDS, HAND_OF

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")


def combo(first, second):
    return CARDS.tolist().index([first, second])


NUTS, AIR, CATCHER = combo(0, 1), combo(48, 49), combo(24, 25)


def clairvoyance(stack, bubble_factors=(1, 1), nuts=0.25):
    """One street and one all-in. The player in position has the nuts or nothing, and the other a bluff-catcher."""
    buckets, ranks, ranges = np.zeros((1, 1326, 3), np.uint8), np.zeros((1, 1326), np.uint16), np.zeros((2, 1326))
    buckets[0, NUTS], ranks[0, [NUTS, CATCHER, AIR]] = 1, (3, 2, 1)
    ranges[0, CATCHER], ranges[1, [NUTS, AIR]] = 1, (nuts, 1 - nuts)
    game = Game(grow(stack, bubble_factors, bets=[stack]), boards.Boards(np.zeros(1, np.uint8), buckets, ranks), seed=1)
    game.train(ranges, 1_000_000)
    checked = game.nodes["children"][0, 0]
    facing = game.nodes["children"][checked, 1]
    return game, game.strategy[checked, 0, :2, 1], game.strategy[facing, 0, 0, 1]


@pytest.mark.parametrize("bet", [0.5, 1])
def test_a_polar_range_bluffs_by_the_pot_odds_and_is_called_by_the_minimum_defence(bet):
    _game, (bluffs, value_bets), calls = clairvoyance(bet)
    assert (value_bets, bluffs, calls) == pytest.approx((1, bet / (1 + bet) / 3, 1 / (1 + bet)), abs=0.02)


def test_a_caller_whose_losses_weigh_double_is_bluffed_twice_as_often():
    assert clairvoyance(1, (2, 1))[1][0] == pytest.approx(1 / 3, abs=0.02)


def test_playing_out_counts_the_pots_that_bluffs_take():
    game, (bluffs, _value_bets), calls = clairvoyance(1)
    shifts = game.shifts(300_000_000)[:, HAND_OF[CATCHER], HAND_OF[AIR]]
    expected = [-bluffs, 0, 0, bluffs * calls, bluffs * (1 - calls), 0, 0, 0]
    assert shifts == pytest.approx(expected, abs=0.06)


def test_strength_on_a_flop_counts_made_hands_and_draws_apart():
    # Ks 7s 2d, against a set, top pair, the nut flush draw and nothing.
    features, ranks = boards._deal(np.array([4, 28, 49], np.int32), 1, seed=0)
    means, chances = features[0, 0][:, [combo(29, 30), combo(6, 19), combo(0, 40), combo(42, 47)]] / 255
    assert means.tolist() == sorted(means, reverse=True)
    assert chances[2] > 0.35  # the flush alone comes that often
    assert (ranks[0] > 0).sum() == 1081
