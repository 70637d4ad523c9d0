"""The tables that are timed."""

from dataclasses import replace

import numpy as np

from pokercalc.engine import Spot

FINAL_TABLE = Spot(
    stacks=(14000, 6200, 21500, 9000, 3100, 17800, 11000, 7400, 12500),
    small_blind=500,
    big_blind=1000,
    ante=125,
    payouts=(3000, 2000, 1400, 1000, 750, 560, 430, 330, 260),
)
BUBBLE = Spot(stacks=(4000, 3000, 2000, 1000), small_blind=100, big_blind=200, payouts=(50, 30, 20))
HEADS_UP = Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips")


def _in_field(table: Spot, players: int, paid: int) -> Spot:
    """Generated stacks about as deep as the table's, and prizes that fall to a minimum cash of a twentieth of first."""
    others = np.random.default_rng(players).lognormal(np.log(np.median(table.stacks)), 0.7, players - len(table.stacks))
    payouts = np.maximum(9000 / np.arange(1, paid + 1) ** 0.85, 450)
    return replace(table, other_stacks=tuple(others.round().tolist()), payouts=tuple(payouts.round().tolist()))


_BUBBLE_TABLE = Spot(
    stacks=(21000, 9500, 44000, 15500, 30000, 12000, 26000, 18000),
    small_blind=1000,
    big_blind=2000,
    big_blind_ante=2000,
)
MONEY_BUBBLE = _in_field(_BUBBLE_TABLE, 200, 198)
LARGE_FIELD = _in_field(FINAL_TABLE, 5000, 750)
