"""Malmuth-Harville equity for a field of any size, by whichever method fits. Nothing here checks its input."""

import numpy as np

from ..arrays import Floats
from ..limits import MAX_FINISH_PLAYERS, MAX_SEATS
from .harville import table_equities, table_finishes
from .prizes import has_rise
from .race.crowd import large_field_equities
from .race.table import listed_equities, seated_equities

# Where prizes rise, an equity can be so far below the prizes near it that the transform's rounding shows. Following
# each player has no such floor, but its work grows with the square of the field.
_MAX_FOLLOWED = 500


def field_equities(stacks: Floats, prizes: Floats) -> Floats:
    """The equity [player] of every stack in the field, with one prize for each."""
    stacks = np.asarray(stacks, dtype=float)
    prizes = np.asarray(prizes, dtype=float)
    if len(stacks) <= MAX_SEATS:
        return table_equities(stacks[None], prizes).ravel()
    sure, contested = _split(prizes)
    if not contested.size:
        return np.full(len(stacks), sure)
    if len(stacks) <= (_MAX_FOLLOWED if has_rise(prizes) else MAX_FINISH_PLAYERS):
        won = listed_equities(stacks, prizes[None] - sure).ravel()
    else:
        won = large_field_equities(stacks, contested)
    equity: Floats = np.clip(sure + won, sure, prizes.max())
    return equity


def ending_equities(endings: Floats, other_stacks: Floats, prizes: Floats) -> Floats:
    """The equity [ending, seat] of stacks [ending, seat] at one table, with one prize for each player in the field.

    A seat with no chips gets nothing, and the others play for the top prizes.
    """
    endings, others, prizes = (np.asarray(amounts, dtype=float) for amounts in (endings, other_stacks, prizes))
    seats = endings.shape[1]
    if not others.size or seats + len(others) <= MAX_SEATS:
        return table_equities(np.hstack([endings, np.tile(others, (len(endings), 1))]), prizes)[:, :seats]
    sure, contested = _split(prizes)
    won = seated_equities(endings, others, contested) if contested.size else 0
    return np.where(endings > 0, np.clip(sure + won, sure, prizes.max()), 0)


def field_finishes(stacks: Floats) -> Floats:
    """The chance [player, place] of each finish."""
    if len(stacks) <= MAX_SEATS:
        return table_finishes(stacks)
    return listed_equities(stacks, np.eye(len(stacks))).T


def _split(prizes: Floats) -> tuple[float, Floats]:
    """What everyone is sure of, and what each place pays above that, down to the last that pays more."""
    sure = float(prizes.min())
    return sure, np.trim_zeros(prizes - sure, "b")
