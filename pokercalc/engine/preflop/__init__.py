"""Nash ranges for the whole game before the flop. docs/preflop-solver.md describes the method."""

from .abstraction import ActionAbstraction, PushOrFold, check_preflop
from .calls import CallOdds, call_odds, rival_ranges
from .gain_curve import GainCurve, call_curve, shove_curve
from .lines import SubgameSolver, check_line, solve_line, solve_lines, with_a_tremble
from .notation import in_a_pot_of, legal_line, needs_room, offering, respell, smallest_tree, with_most_in
from .precision import FINE, GRADING, ROUGH, STANDARD, Precision, future_seconds
from .solution import PreflopDecision, PreflopSolution
from .solver import Progress, compile_solver, no_progress, solve_preflop, solve_subgame, solve_tree
from .spot import LineLock, Opponent, PreflopSpot, Sizes
from .tree import MAX_DECISIONS, count_decisions
from .walking import SolvedTree, solved_tree

__all__ = [
    "FINE",
    "GRADING",
    "MAX_DECISIONS",
    "ROUGH",
    "STANDARD",
    "ActionAbstraction",
    "CallOdds",
    "GainCurve",
    "LineLock",
    "Opponent",
    "Precision",
    "PreflopDecision",
    "PreflopSolution",
    "PreflopSpot",
    "Progress",
    "PushOrFold",
    "Sizes",
    "SolvedTree",
    "SubgameSolver",
    "call_curve",
    "call_odds",
    "check_line",
    "check_preflop",
    "compile_solver",
    "count_decisions",
    "future_seconds",
    "in_a_pot_of",
    "legal_line",
    "needs_room",
    "no_progress",
    "offering",
    "respell",
    "rival_ranges",
    "shove_curve",
    "smallest_tree",
    "solve_line",
    "solve_lines",
    "solve_preflop",
    "solve_subgame",
    "solve_tree",
    "solved_tree",
    "with_a_tremble",
    "with_most_in",
]
