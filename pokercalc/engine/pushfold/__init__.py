"""Nash ranges for a hand in which every player goes all-in or folds. docs/solver.md describes the method."""

from ..table.spot import Lock, Spot
from .heads_up import DEEPEST, SHALLOWEST, Stretches, heads_up_chart
from .look_ahead import (
    FutureEquity,
    NextHands,
    acting_order,
    check_next_hands,
    future_equity,
    look_ahead_seconds,
    most_hands_ahead,
)
from .prices import CallPrice
from .solution import Solution
from .solver import check_spot, solve
from .tree import Seats, follow
from .walking import solved_tree

__all__ = [
    "DEEPEST",
    "SHALLOWEST",
    "CallPrice",
    "FutureEquity",
    "Lock",
    "NextHands",
    "Seats",
    "Solution",
    "Spot",
    "Stretches",
    "acting_order",
    "check_next_hands",
    "check_spot",
    "follow",
    "future_equity",
    "heads_up_chart",
    "look_ahead_seconds",
    "most_hands_ahead",
    "solve",
    "solved_tree",
]
