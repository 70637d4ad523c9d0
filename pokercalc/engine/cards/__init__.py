"""Starting hands, ranges of them, and how they fare at a showdown."""

from .hands import COMBOS, HAND_INDEX, HANDS, RANKS, hand_of, players_range_text, range_percent, range_text
from .showdowns import top_hands

__all__ = [
    "COMBOS",
    "HANDS",
    "HAND_INDEX",
    "RANKS",
    "hand_of",
    "players_range_text",
    "range_percent",
    "range_text",
    "top_hands",
]
