"""Nash ranges for a hand in which every player goes all-in or folds. docs/solver.md describes the method."""

from .solution import CallPrice, Decision, Solution
from .solver import solve
from .spot import Spot, check_spot

__all__ = ["CallPrice", "Decision", "Solution", "Spot", "check_spot", "solve"]
