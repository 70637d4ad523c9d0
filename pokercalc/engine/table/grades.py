"""How bad a loss is."""

from typing import Literal, TypeAlias

Grade: TypeAlias = Literal["best", "close", "mistake", "blunder"]

ROUGH_BIG_BLINDS = 40  # above this effective stack, play after the flop is modelled more roughly


def grade(loss: float, effective_stack: float) -> Grade:
    """Both are in big blinds."""
    if loss < 0.01:
        return "best"
    if loss < (0.5 if effective_stack > ROUGH_BIG_BLINDS else 0.1):
        return "close"
    return "mistake" if loss < 1 else "blunder"
