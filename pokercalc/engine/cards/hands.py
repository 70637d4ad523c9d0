"""The 169 starting hands, in the order of the 13 x 13 grid, and ranges of them as text."""

from itertools import groupby

import numpy as np

from ..arrays import Floats

RANKS = "AKQJT98765432"
_PAIRS = [rank * 2 for rank in RANKS]


def _name(row: int, column: int) -> str:
    """Pairs lie on the diagonal of the grid, and suited hands above it."""
    if row == column:
        return RANKS[row] * 2
    if row < column:
        return RANKS[row] + RANKS[column] + "s"
    return RANKS[column] + RANKS[row] + "o"


HANDS = tuple(_name(row, column) for row in range(13) for column in range(13))
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}
COMBOS = np.array([{"": 6.0, "s": 4.0, "o": 12.0}[hand[2:]] for hand in HANDS])

# The runs that notation abbreviates, best hand first: the pairs, then each high card with its kickers.
LADDERS = [_PAIRS] + [
    [high + low + suits for low in RANKS[index + 1 :]] for suits in "so" for index, high in enumerate(RANKS[:-1])
]


def hand_of(cards: str) -> str:
    """`AhKd` is `AKo`."""
    high, low = sorted(cards[::2].upper(), key=RANKS.index)
    if high == low:
        return high + low
    return high + low + ("s" if cards[1] == cards[3] else "o")


def range_percent(strategy: Floats) -> float:
    """The share of the 1,326 two-card combinations that a strategy plays, from 0 to 100."""
    return float(strategy @ COMBOS * 100 / COMBOS.sum())


def range_text(strategy: Floats) -> str:
    """A strategy as `22+ A2s+ K9s-K7s QJo:0.5`, with frequencies to three decimals."""
    played = dict(zip(HANDS, strategy.astype(float).round(3).tolist(), strict=True))
    parts = []
    for ladder in LADDERS:
        for frequency, hands in groupby(ladder, played.__getitem__):
            if frequency > 0:
                parts.append(_run_text(list(hands), ladder) + ("" if frequency == 1 else f":{frequency:g}"))
    return " ".join(parts)


def players_range_text(strategy: Floats) -> str:
    """As a player would write it: frequencies in steps of 5%, and none within 3% of always or never."""
    return moves_range_texts(strategy[None])[0]


def moves_range_texts(strategy: Floats) -> list[str]:
    """The same for each [move, hand]."""
    return [range_text(row) for row in in_players_steps(strategy)]


def in_players_steps(strategy: Floats) -> Floats:
    """[move, hand or combo] in steps of 5%. Running totals are rounded, so that a hand's moves still add up."""
    totals = strategy[::-1].cumsum(0)
    steps = np.clip(np.round(totals * 20), 1, 19)
    steps[totals > 0.97] = 20
    steps[totals < 0.03] = 0
    return np.asarray(np.diff(steps, axis=0, prepend=0)[::-1] / 20)


def _run_text(run: list[str], ladder: list[str]) -> str:
    if len(run) == 1:
        return run[0]
    return f"{run[-1]}+" if run[0] == ladder[0] else f"{run[0]}-{run[-1]}"
