"""The times at which the race is sampled: Gauss-Legendre spans, short where the count of rung clocks moves fast."""

from collections.abc import Iterator

import numpy as np
from numpy.polynomial.legendre import leggauss

from ...arrays import Floats
from .standins import StandIns

# Once stack x time passes this, a clock has rung: the chance that any of 20,000 has not is below 1e-15.
RUNG = 45.0

_NODES, _WEIGHTS = leggauss(32)
_SPAN = 18.0  # a span's length, in widths of the narrowest peak that the integrand can have there
_OPENING = 30.0  # the clocks expected to ring in the first span, at most
_SURVEY_STEP = 0.125  # in log time


def reach(variance: Floats) -> Floats:
    """How far a count of rung clocks strays from its mean, but for a chance of about 1e-14."""
    return 7.5 * np.sqrt(variance) + 10


def spans(crowd: StandIns, paid: int, chips: float, shortest: float, seats: int = 0) -> Iterator[tuple[Floats, Floats]]:
    """Times and their weights, both [time], until the crowd has taken the `paid` places or `shortest` has rung.

    `chips` are all those in the race, and `seats` is how many players race beside the crowd.
    """
    start = _OPENING / chips
    yield start * (_NODES + 1) / 2, start * _WEIGHTS / 2  # in plain time, as log time has no beginning
    end = RUNG / max(shortest, crowd.field[-paid] if paid <= len(crowd.field) else 0)
    edges = _edges(crowd, paid, seats, np.arange(np.log(start), np.log(end) + _SURVEY_STEP, _SURVEY_STEP))
    for edge, length in zip(edges, np.diff(edges), strict=False):
        times = np.exp(edge + length * (_NODES + 1) / 2)
        yield times, times * length * _WEIGHTS / 2


def _edges(crowd: StandIns, paid: int, seats: int, log_times: Floats) -> Floats:
    """Where the spans meet, in log time, from a survey of the race at `log_times`."""
    exposure = np.outer(np.exp(log_times), crowd.stacks)  # [time, stand-in]
    rung = -np.expm1(-exposure)
    waiting = 1 - rung
    is_open = rung @ crowd.weights - reach(abs(rung * waiting @ crowd.weights)) <= paid
    log_times = log_times[: np.count_nonzero(is_open) + 1]
    # No chance can change faster in log time than the root of the Fisher information. The constant is for lone clocks.
    information = (exposure**2 * waiting / rung @ crowd.weights)[: len(log_times)]
    pace = np.sqrt(information + seats + 25)
    widths = np.append(0, np.cumsum(pace[1:] + pace[:-1]) * _SURVEY_STEP / 2)
    return np.interp(np.linspace(0, widths[-1], int(np.ceil(widths[-1] / _SPAN)) + 1), widths, log_times)
