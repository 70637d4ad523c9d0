"""Nash ranges for a hand in which every player goes all-in or folds. docs/solver.md describes the method."""

from .locks import Lock
from .refusals import check_spot
from .solution import CallPrice, Decision, Solution
from .solver import solve
from .spot import Spot

__all__ = ["CallPrice", "Decision", "Lock", "Solution", "Spot", "check_spot", "solve"]
