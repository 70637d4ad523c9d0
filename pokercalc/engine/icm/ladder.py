"""A usual ladder of prizes, for a tournament whose own is not known.

The shape is the power law of Musco, Sviridenko and Thaler, "Determining Tournament Payout Structures for Daily Fantasy
Sports" (arXiv:1601.04203): place i wins least + (first - least) / i ** steepness, and the steepness is the one that
pays out the whole pool. The three figures that it starts from are rules of thumb for online poker.
"""

import math

import numpy as np

from ..limits import MAX_PLAYERS, check_amount, check_player_count
from ..problems import InputError

_SHARE_PAID = 0.15  # of the entries
_LEAST_PRIZE = 1.5  # the floor that the prizes fall toward, in what one entry adds to the pool
_STEEPEST = 20.0


def _places_paid(entries: int) -> int:
    """A single table pays a third of its players."""
    return max(round(_SHARE_PAID * entries), min(3, math.ceil(entries / 3)))


def _winners_share(entries: int) -> float:
    """About half of the pool with 9 entries, a quarter with 180 and a tenth with 6,000."""
    return 0.9 / math.pow(entries, 0.25)


def usual_payouts(entries: int, prize_pool: float) -> tuple[float, ...]:
    """An estimate of every prize, to the cent, from first place down. Raises InputError."""
    check_player_count(entries, MAX_PLAYERS, "entries")
    check_amount(prize_pool, "prize_pool")
    if prize_pool == 0:
        raise InputError("empty_pool", "prize_pool")
    places = np.arange(1.0, _places_paid(entries) + 1)
    least = min(_LEAST_PRIZE / entries, _winners_share(entries))
    above_least = _winners_share(entries) - least
    too_flat = 0.0
    too_steep = _STEEPEST
    for _halving in range(50):
        steepness = (too_flat + too_steep) / 2
        shares = least + above_least / places**steepness
        if shares.sum() > 1:
            too_flat = steepness
        else:
            too_steep = steepness
    # With one or two places paid, no steepness may fit the pool.
    prizes = prize_pool * shares / shares.sum()
    return tuple(prizes.round(2).tolist())
