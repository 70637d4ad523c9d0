"""One hand at one table: the seats, the posting, and what an ending is worth."""

from ..limits import MOST_IN
from .spot import Posting, Spot, big_blind_worth, post, spot_prizes

__all__ = ["MOST_IN", "Posting", "Spot", "big_blind_worth", "post", "spot_prizes"]
