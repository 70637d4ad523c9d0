"""The equity that a call needs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..preflop.walking import SolvedTree, Terminal, choice_at, folded_round
from ..table.notation import Line

# A difference below this share of the amounts is rounding noise, and a ratio made from it would be arbitrary.
_NOISE = 1e-12


@dataclass(frozen=True)
class CallPrice:
    """What folding, winning and losing are worth to a caller, if those behind who have a choice fold.

    Winning is having the best hand alone, and losing is being beaten by anyone, even where that wins a side pot. With
    two rivals each figure can depend on how they finish. It is then the mean for the solved ranges, within its range.
    """

    fold: float
    win: float
    lose: float
    # (fold - lose) / (win - lose): of the showdowns in which the caller does not tie for best, the share that must be
    # wins for a call to be worth a fold. None where winning is worth no more than losing.
    equity_needed: float | None
    players: int  # at the showdown after a call, the caller included
    fold_range: tuple[float, float]  # the least and the most that it can be; equal where there is one outcome
    win_range: tuple[float, float]
    lose_range: tuple[float, float]


def price_of_call(tree: SolvedTree, line: Line) -> CallPrice:
    player = choice_at(tree, line).player
    _line, folded = folded_round(tree, (*line, "F"))
    _line, called = folded_round(tree, (*line, "A"))
    is_best = called.outcomes == 0
    wins = is_best[:, called.members.index(player)]
    fold, fold_range = _worth(folded, player, np.ones(len(folded.outcomes), bool))
    win, win_range = _worth(called, player, wins & (is_best.sum(1) == 1))
    lose, lose_range = _worth(called, player, ~wins)
    needed = (fold - lose) / (win - lose) if win - lose > _NOISE * win else None
    return CallPrice(fold, win, lose, needed, len(called.members), fold_range, win_range, lose_range)


def _worth(terminal: Terminal, player: int, is_counted: NDArray[np.bool_]) -> tuple[float, tuple[float, float]]:
    """The mean over some outcomes, and the least and the most."""
    amounts = terminal.payoff[is_counted, player]
    least = float(amounts.min())
    most = float(amounts.max())
    if most - least <= _NOISE * most:
        least = most
    mean = float(np.average(amounts, weights=terminal.chances[is_counted] + _NOISE))
    return min(max(mean, least), most), (least, most)
