"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MOST_IN
from .all_ins import expectations
from .betting import Betting, boldness, raise_to, read_line, read_move
from .grades import Grade, grade
from .spot import NextLevel, Posting, Spot, Table, big_blind_worth, check_table, most_future_hands, post, spot_prizes

__all__ = [
    "MOST_IN",
    "Betting",
    "Grade",
    "NextLevel",
    "Posting",
    "Spot",
    "Table",
    "big_blind_worth",
    "boldness",
    "check_table",
    "expectations",
    "grade",
    "most_future_hands",
    "post",
    "raise_to",
    "read_line",
    "read_move",
    "spot_prizes",
]
