"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MOST_IN
from .grades import Grade, grade
from .spot import Posting, Spot, Table, big_blind_worth, post, spot_prizes

__all__ = ["MOST_IN", "Grade", "Posting", "Spot", "Table", "big_blind_worth", "grade", "post", "spot_prizes"]
