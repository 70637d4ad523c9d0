"""How real opponents play, where the solution can't say. docs/opponent-models.md describes the model."""

from .known import KnownPlayer, Tally
from .typical import MOVES, Situation, hand_terms, move_chances, typical_strategy

__all__ = ["MOVES", "KnownPlayer", "Situation", "Tally", "hand_terms", "move_chances", "typical_strategy"]
