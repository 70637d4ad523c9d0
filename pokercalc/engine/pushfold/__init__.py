"""Nash ranges for a hand in which every player goes all-in or folds. docs/solver.md describes the method."""

from ..table.future import future_seconds
from ..table.spot import Lock, Spot
from .heads_up import DEEPEST, SHALLOWEST, Stretches, heads_up_chart
from .prices import CallPrice
from .solution import Decision, Solution
from .solver import check_spot, solve
from .tree import Seats, turn

__all__ = [
    "DEEPEST",
    "SHALLOWEST",
    "CallPrice",
    "Decision",
    "Lock",
    "Seats",
    "Solution",
    "Spot",
    "Stretches",
    "check_spot",
    "future_seconds",
    "heads_up_chart",
    "solve",
    "turn",
]
