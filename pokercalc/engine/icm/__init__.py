"""Prize equity, large fields, bubble factors, bounties and deals."""

from .deals import Deal, deal
from .matchups import Matchup
from .prizes import check_payouts, prizes_left
from .spread import assumed_stacks
from .standings import Standings, icm

__all__ = ["Deal", "Matchup", "Standings", "assumed_stacks", "check_payouts", "deal", "icm", "prizes_left"]
