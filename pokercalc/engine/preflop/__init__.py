"""Nash ranges for the whole game before the flop. docs/preflop.md describes the method."""

from .menu import Menu, check_preflop
from .solution import PreflopDecision, PreflopSolution
from .solver import solve_preflop
from .spot import LineLock, PreflopSpot, Sizes
from .tree import MAX_DECISIONS, count_decisions

__all__ = [
    "MAX_DECISIONS",
    "LineLock",
    "Menu",
    "PreflopDecision",
    "PreflopSolution",
    "PreflopSpot",
    "Sizes",
    "check_preflop",
    "count_decisions",
    "solve_preflop",
]
