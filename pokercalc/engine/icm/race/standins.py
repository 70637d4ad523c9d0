"""A few weighted stacks that stand in for a whole field, since everything in the race is smooth in log stack."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial.chebyshev import chebpts1, chebvander

from ...arrays import Floats

_NODES = chebpts1(14)
_TO_SERIES = np.linalg.inv(chebvander(_NODES, len(_NODES) - 1))  # [degree, node]

# The logarithm of one player's factor in the transform has a singularity that interpolation can't follow. It takes a
# crowd of similar stacks to make the transform vanish there, so a panel with fewer players keeps the real ones.
_CROWD = 64


@dataclass(frozen=True, eq=False)
class _Panel:
    """Stacks within a factor of e of each other."""

    stacks: Floats  # [stand-in]
    weights: Floats  # [stand-in]
    basis: Floats  # [distinct stack, stand-in]: each stand-in's part in a real stack


def _panel(distinct: Floats, players: Floats) -> _Panel:
    if len(distinct) <= len(_NODES) or players.sum() <= _CROWD:
        return _Panel(distinct, players, np.eye(len(distinct)))
    logs = np.log1p((distinct - distinct[0]) / distinct[0])  # tells apart stacks that differ in their last digit
    basis = chebvander(2 * logs / logs[-1] - 1, len(_NODES) - 1) @ _TO_SERIES
    return _Panel(distinct[0] * np.exp((_NODES + 1) * logs[-1] / 2), players @ basis, basis)


class StandIns:
    """`stacks`, `weights` and `floors` are [stand-in], smallest first.

    A weight is the number of players stood for. It may be a fraction or negative, but a panel's weights add up to its
    players. A floor is the smallest real stack in the stand-in's panel.
    """

    def __init__(self, stacks: Floats) -> None:
        distinct, self._rows, players = np.unique(stacks, return_inverse=True, return_counts=True)
        cuts = np.flatnonzero(np.diff(np.floor(np.log(distinct / distinct[0])))) + 1
        self._panels = list(map(_panel, np.split(distinct, cuts), np.split(players.astype(float), cuts)))
        self._sizes = [len(panel.stacks) for panel in self._panels]
        self.field = np.repeat(distinct, players)  # [player], smallest first
        self.stacks = np.concatenate([panel.stacks for panel in self._panels])
        self.weights = np.concatenate([panel.weights for panel in self._panels])
        self.floors = np.repeat(distinct[np.append(0, cuts)], self._sizes)

    def to_players(self, values: Floats) -> Floats:
        """Values [stand-in] interpolated to [player], in the order in which the stacks were given."""
        parts = np.split(values, np.cumsum(self._sizes)[:-1])
        return np.concatenate([panel.basis @ part for panel, part in zip(self._panels, parts, strict=True)])[self._rows]
