"""Starting hands, ranges of them, and how they fare at a showdown."""

from ..limits import MAX_DEAD_CARDS, MAX_RANGES
from .deck import CARD_INDEX, CARDS, COMBO_CARDS, COMBO_HANDS, SUITS, cards_to_come, combo_of, one_combo
from .equity import Equities, check_ranges, equities, equity_seconds
from .hands import (
    COMBOS,
    HAND_INDEX,
    HANDS,
    RANKS,
    hand_of,
    in_players_steps,
    moves_range_texts,
    players_range_text,
    range_percent,
    range_text,
)
from .outs import Outs, find_outs
from .showdowns import top_hands

__all__ = [
    "CARDS",
    "CARD_INDEX",
    "COMBOS",
    "COMBO_CARDS",
    "COMBO_HANDS",
    "HANDS",
    "HAND_INDEX",
    "MAX_DEAD_CARDS",
    "MAX_RANGES",
    "RANKS",
    "SUITS",
    "Equities",
    "Outs",
    "cards_to_come",
    "check_ranges",
    "combo_of",
    "equities",
    "equity_seconds",
    "find_outs",
    "hand_of",
    "in_players_steps",
    "moves_range_texts",
    "one_combo",
    "players_range_text",
    "range_percent",
    "range_text",
    "top_hands",
]
