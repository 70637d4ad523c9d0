"""From a spot to its solution."""

from collections.abc import Callable
from typing import TypeAlias

from ..problems import Notice
from ..table.notation import Line
from ..table.spot import spot_prizes
from .abstraction import ActionAbstraction, PushOrFold, check_preflop
from .precision import STANDARD, Precision
from .solution import PreflopSolution
from .spot import PreflopSpot
from .tree import Held

Progress: TypeAlias = Callable[[float], None]

ACCEPTABLE_MBB = 3.0
_USUAL_POT = 3.0  # big blinds. In a larger pot, an error that is larger in proportion is as good


def no_progress(_fraction: float) -> None:
    pass


def solve_preflop(
    spot: PreflopSpot,
    *,
    target_mbb: float = STANDARD.target_mbb,
    max_iterations: int = STANDARD.max_iterations,
    progress: Progress = no_progress,
) -> PreflopSolution:
    """Nash ranges for every decision that is not locked, to within `target_mbb` or as near as `max_iterations` gets.

    `progress` is told the fraction of the work that is done, and may raise to stop it.

    >>> spot = PreflopSpot(stacks=(2500, 2500), small_blind=50, big_blind=100, model="chips")
    >>> solve_preflop(spot).decisions["R2"].actions
    ('F', 'C', 'R5.8', 'A')
    """
    precision = STANDARD._replace(target_mbb=target_mbb, max_iterations=max_iterations)
    return solve_subgame(spot, precision, progress=progress)


def solve_subgame(
    spot: PreflopSpot, precision: Precision, line: Line = (), held: Held = (), progress: Progress = no_progress
) -> PreflopSolution:
    """The decision at `line` and all that follows. The error, the equities and each `reach` count from there."""
    abstraction = check_preflop(spot)
    state = abstraction.follow(line)
    scale = max(state.pot / spot.big_blind / _USUAL_POT, 1) if held else 1
    precision = precision._replace(target_mbb=scale * precision.target_mbb)
    return solve_tree(abstraction, precision, scale * ACCEPTABLE_MBB, line, held, progress)


def solve_tree(
    abstraction: ActionAbstraction,
    precision: Precision,
    acceptable_mbb: float,
    line: Line = (),
    held: Held = (),
    progress: Progress = no_progress,
) -> PreflopSolution:
    """An error above both the target and `acceptable_mbb` gets a notice."""
    # These load numba, which takes 125 MB that a process should not pay until it solves.
    from .equilibrium import EquilibriumSearch
    from .reading import solution_of
    from .subgame import Subgame

    subgame = Subgame(abstraction, line, held, precision.is_for_first_decision)
    found = EquilibriumSearch(subgame, precision, progress).run()
    _prizes, notices = spot_prizes(abstraction.spot)
    if found.error_mbb > max(acceptable_mbb, precision.target_mbb):
        notices += (Notice("not_converged", {"error": found.error_mbb}),)
    solution = solution_of(subgame, found, notices)
    progress(1)
    return solution


def compile_solver() -> None:
    """Compiles every loop or, where numba's cache has it, loads it, so that no later solve has to."""
    spot = PreflopSpot(stacks=(20, 20, 20), small_blind=0.5, big_blind=1, payouts=(2, 1))
    solve_subgame(spot, Precision(0, 1))
    solve_tree(PushOrFold(spot), Precision(0, 1, is_by_hand=True), 0)
