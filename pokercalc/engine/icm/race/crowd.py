"""How many of a crowd have rung by each time, through the Fourier transform of that count."""

import numpy as np

from ...arrays import Floats
from .standins import StandIns
from .times import RUNG, reach, spans

_FADED = 30.0  # a frequency is dropped once its amplitude is below e to the minus this


def _argument(real: Floats, imaginary: Floats) -> Floats:
    """`arctan2` for the upper half plane, in half its time."""
    with np.errstate(divide="ignore"):
        turns: Floats = np.arctan(imaginary / real)
    turns[real < 0] += np.pi
    return turns


class RungCount:
    """The number of rung clocks at each of some ascending times, over a window of counts round its mean.

    Axes are [time, stand-in, frequency] or [time, count in the window]. Stand-ins that have surely rung are left out.
    """

    def __init__(self, crowd: StandIns, times: Floats) -> None:
        racing = np.count_nonzero(crowd.floors * times[0] < RUNG)
        self._stacks = crowd.stacks[:racing]
        weights = crowd.weights[:racing]
        exposure = np.outer(times, self._stacks)
        self._rung = rung = -np.expm1(-exposure)
        self._waiting = waiting = np.exp(-exposure)
        players = len(crowd.field)
        mean = players - waiting @ weights
        variance = abs(rung * waiting @ weights)

        # Places that are surely taken stay out of the window: rounding noise times a large prize would swamp a small.
        fewest = np.maximum(players - np.searchsorted(crowd.field, RUNG / times), mean - reach(variance) - 1)
        most = np.minimum(mean + reach(variance), players)
        first = fewest.astype(int)
        length = int((most - first).max() + 1) | 1  # odd, since a player's factor can be zero at frequency pi
        self._counts = first[:, None] + np.arange(length)
        angles = 2 * np.pi / length * np.arange(length // 2 + 1)
        self._angles = angles = angles[(variance.min() - 0.25) * (1 - np.cos(angles)) < _FADED]

        # A player's factor is waiting + rung x exp(i angle). Panels that have mostly rung are counted down from their
        # whole number of players, which keeps the phase small and so its rounding error.
        is_late = np.outer(times, crowd.floors[:racing]) > 0.5
        early_players = np.rint(~is_late @ weights)
        odds = np.where(is_late, rung, waiting) / np.maximum(np.where(is_late, waiting, rung), 1e-100)
        turns = _argument(odds[..., None] + np.cos(angles), np.sin(angles))
        phase = np.vecmat(np.where(is_late, -weights, weights), turns)
        phase += np.outer(players - early_players - first, angles)
        self._fading = (rung * waiting)[..., None] * (-4 * np.sin(angles / 2) ** 2)  # the squared modulus, less 1
        self._transform = np.exp(weights @ np.log1p(self._fading, out=turns) / 2 + 1j * phase)

    def prizes_after(self, prizes: Floats, seats: int) -> Floats:
        """The prize [ahead, time] expected by someone outside the crowd, behind `ahead` others from outside it."""
        chances = np.fft.irfft(self._transform.conj(), self._counts.shape[1])
        return np.array([np.vecdot(chances, self._window(prizes[ahead:])) for ahead in range(seats)])

    def earnings(self, prizes: Floats) -> Floats:
        """The equity [time, stand-in] that a player of the crowd gains in a unit of time."""
        terms = self._transform * np.fft.rfft(self._window(prizes))[:, : len(self._angles)]
        terms[:, 1:] *= 2  # for the negative frequencies
        # Dividing by a player's own factor takes them out of the count: times its conjugate, over its squared modulus.
        parts = (1 / (1 + self._fading)) @ np.stack([terms.real, (terms * np.exp(-1j * self._angles)).real], axis=2)
        expected = (self._waiting * parts[..., 0] + self._rung * parts[..., 1]) / self._counts.shape[1]
        earnings: Floats = self._stacks * self._waiting * expected
        return earnings

    def _window(self, prizes: Floats) -> Floats:
        window: Floats = np.append(prizes, 0).take(self._counts, mode="clip")
        return window


def large_field_equities(stacks: Floats, prizes: Floats) -> Floats:
    """The equity [player] of a whole field. `prizes` end at the last one above zero."""
    crowd = StandIns(stacks)
    equity = np.zeros(len(crowd.stacks))
    for times, weights in spans(crowd, len(prizes), stacks.sum(), stacks.min()):
        # Times that share a count take the widest window and the most frequencies that any of them needs.
        for half in np.split(np.arange(len(times)), 2):
            earned = weights[half] @ RungCount(crowd, times[half]).earnings(prizes)
            equity[: len(earned)] += earned
    return crowd.to_players(equity)
