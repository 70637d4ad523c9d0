"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MOST_IN
from .all_ins import expectations
from .betting import Betting, boldness, read_line, read_move
from .calls import CallOdds, call_odds, rival_ranges
from .future import future_seconds
from .gain_curve import GainCurve, call_curve, shove_curve
from .grades import Grade, grade
from .solved import SolvedTree
from .spot import (
    NextLevel,
    Posting,
    Spot,
    Table,
    big_blind_worth,
    check_table,
    given_values,
    level_of,
    most_future_hands,
    post,
    spot_prizes,
    table_of,
)

__all__ = [
    "MOST_IN",
    "Betting",
    "CallOdds",
    "GainCurve",
    "Grade",
    "NextLevel",
    "Posting",
    "SolvedTree",
    "Spot",
    "Table",
    "big_blind_worth",
    "boldness",
    "call_curve",
    "call_odds",
    "check_table",
    "expectations",
    "future_seconds",
    "given_values",
    "grade",
    "level_of",
    "most_future_hands",
    "post",
    "read_line",
    "read_move",
    "rival_ranges",
    "shove_curve",
    "spot_prizes",
    "table_of",
]
