"""A site compiles the solver as it starts, so no solve may need a loop that this leaves out."""

import subprocess
import sys

import pytest

PROGRAM = """
from numba.core import event
from pokercalc.engine import PostflopSpot, PreflopSpot, Spot, postflop, solve, solve_postflop, solve_preflop
from pokercalc.engine.preflop import compile_solver, solve_line

compile_solver()
postflop.compile_solver()
any_two = (1.0,) * 169
blinds = {"small_blind": 50, "big_blind": 100, "payouts": (50, 30)}
# This lock is taken for loading from the cache as well as for compiling.
with event.install_recorder("numba:compiler_lock") as compiling:
    solve(Spot(stacks=(900, 40), **blinds))
    solve(Spot(stacks=(900, 400, 700), future_hands=2, **blinds))
    solve_preflop(PreflopSpot(stacks=(3000, 2000), **blinds))
    solve_line(PreflopSpot(stacks=(900, 700, 1500, 1200), most_in=4, **blinds), ("R2", "C", "C"))
    for board in ("Kh8d5d", "Kh8d5d2c", "Kh8d5d2cQs"):
        pot = {"stacks": (9, 5, 7), "players": (2, 0), "pot": 9, "big_blind": 1, "payouts": (2, 1)}
        solve_postflop(PostflopSpot(**pot, board=board, ranges=(any_two, any_two)), max_iterations=1)
assert not compiling.buffer
"""


@pytest.mark.slow
def test_once_the_solver_is_compiled_no_kind_of_solve_compiles_more():
    assert subprocess.call([sys.executable, "-c", PROGRAM]) == 0
