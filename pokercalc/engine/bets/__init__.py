"""The odds of a bet, in chips and in money, and of a draw."""

from .money import MoneyOdds, odds_by_size, odds_in_money
from .odds import BetOdds, bet_odds, largest_bet_to_call
from .outs import DrawStreet, chance_to_hit

__all__ = [
    "BetOdds",
    "DrawStreet",
    "MoneyOdds",
    "bet_odds",
    "chance_to_hit",
    "largest_bet_to_call",
    "odds_by_size",
    "odds_in_money",
]
