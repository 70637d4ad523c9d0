"""The tables that are timed."""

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
