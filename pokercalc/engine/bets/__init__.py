"""The odds of a bet, and of a draw."""

from .odds import BetOdds, bet_odds, largest_bet_to_call
from .outs import Street, chance_to_hit

__all__ = ["BetOdds", "Street", "bet_odds", "chance_to_hit", "largest_bet_to_call"]
