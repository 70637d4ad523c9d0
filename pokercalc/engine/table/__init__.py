"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MOST_IN
from .all_ins import expectations
from .betting import Betting, boldness, raise_to, read_line, read_move
from .calls import CallOdds, call_odds, rival_ranges
from .gain_curve import GainCurve, call_curve, shove_curve
from .grades import Grade, grade
from .solved import SolvedTree
from .spot import NextLevel, Posting, Spot, Table, big_blind_worth, check_table, most_future_hands, post, spot_prizes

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
    "grade",
    "most_future_hands",
    "post",
    "raise_to",
    "read_line",
    "read_move",
    "rival_ranges",
    "shove_curve",
    "spot_prizes",
]
