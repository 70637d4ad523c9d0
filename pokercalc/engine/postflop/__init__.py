"""Nash ranges for two players after the flop. docs/postflop-solver.md describes the method."""

from .holdings import DRAWS, MADE_HANDS, combo_equities, holdings_on
from .solution import RARE_MOVE, PostflopDecision, PostflopSolution
from .solver import check_postflop, compile_solver, postflop_seconds, solve_postflop
from .spot import (
    FIRST_SIZES,
    FLOP,
    LOSE,
    RIVER,
    TURN,
    WIN,
    PostflopLock,
    PostflopSizes,
    PostflopSpot,
    Pot,
    StreetSizes,
    by_combo,
    check_pot,
    pot_payoffs,
    pot_worth,
)
from .tree import PostflopBetting, after_card, has_next_street, next_street, player_of

__all__ = [
    "DRAWS",
    "FIRST_SIZES",
    "FLOP",
    "LOSE",
    "MADE_HANDS",
    "RARE_MOVE",
    "RIVER",
    "TURN",
    "WIN",
    "PostflopBetting",
    "PostflopDecision",
    "PostflopLock",
    "PostflopSizes",
    "PostflopSolution",
    "PostflopSpot",
    "Pot",
    "StreetSizes",
    "after_card",
    "by_combo",
    "check_postflop",
    "check_pot",
    "combo_equities",
    "compile_solver",
    "has_next_street",
    "holdings_on",
    "next_street",
    "player_of",
    "postflop_seconds",
    "pot_payoffs",
    "pot_worth",
    "solve_postflop",
]
