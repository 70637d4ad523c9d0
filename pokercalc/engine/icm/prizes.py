"""From a payout structure to the prizes that are still to be won."""

import math

import numpy as np

from ..arrays import Amounts, Floats
from ..limits import MAX_PLACES, check_amount
from ..problems import InputError, Notice


def check_payouts(payouts: Amounts) -> None:
    if len(payouts) > MAX_PLACES:
        raise InputError("too_many_places", "payouts", limit=MAX_PLACES)
    for place, prize in enumerate(payouts):
        check_amount(prize, "payouts", place)
    if not any(payouts):
        raise InputError("no_prizes", "payouts")


def has_rise(prizes: Floats) -> bool:
    """Whether some place pays more than the one above it."""
    return bool((np.diff(prizes) > 0).any())


def prizes_left(payouts: Amounts, players: int, prize_pool: float | None = None) -> tuple[Floats, tuple[Notice, ...]]:
    """One prize for each player left, first place first. With a pool, `payouts` are percentages of it."""
    check_payouts(payouts)
    prizes = np.array(payouts, dtype=float)
    notices = []
    if prize_pool is not None:
        check_amount(prize_pool, "prize_pool")
        if prize_pool == 0:
            raise InputError("empty_pool", "prize_pool")
        percent = math.fsum(payouts)
        prizes = prizes * prize_pool / percent
        if not math.isclose(percent, 100):
            notices.append(Notice("rescaled", {"percent": percent, "prizes": prizes.tolist()}))
    paid = int(np.count_nonzero(prizes[players:]))
    if paid:
        notices.append(Notice("already_paid", {"count": paid, "players": players, "total": prizes[players:].sum()}))
    prizes = np.pad(prizes[:players], (0, max(0, players - len(prizes))))
    if not prizes.any():
        raise InputError("no_prizes", "payouts")
    rises = np.flatnonzero(np.diff(prizes) > 0)
    if rises.size:
        notices.append(Notice("prize_rises", {"place": int(rises[0]) + 2}))
    return prizes, tuple(notices)
