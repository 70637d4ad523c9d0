"""What each ending is worth to each hand that is still in it, in big blinds above a common baseline."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.coarse import COARSE_COMPONENTS, by_pot_seat, coarse_table, lead_table
from ..cards.dead_cards import show_down_with_dead_cards
from ..cards.tables import DEALT, tables
from ..table.endings import showdown_payoffs
from .spot import PreflopSpot
from .tree import Tree

_RARE_DEAL = 0.05  # the coarse table cannot tell a deal this unlikely from an impossible one
_CHUNK = 256  # pots in one full showdown, which bounds its memory


class Ranges(NamedTuple):
    """Of the player who has made each move, for every row and for no move. All are [row, hand]."""

    reach: Floats  # how often the player's own moves bring the hand here
    held: Floats  # how often it is held; each row adds up to 1
    removal: Floats  # how much likelier the move is when another seat holds the hand


class Pots:
    """The endings that leave the same number of players in. A pot seat is one member of one pot."""

    def __init__(self, spot: PreflopSpot, tree: Tree, endings: list[int]) -> None:
        self.bettings = [tree.endings[ending].betting for ending in endings]
        self.points = len(tree.decisions) + np.array(endings)
        self.members = np.array([betting.still_in for betting in self.bettings])  # [pot, member]
        self.size = self.members.shape[1]
        self.rows = np.take_along_axis(tree.last_move[self.points], self.members, 1)  # [pot, member]
        self.put_in = np.array([betting.put_in for betting in self.bettings])  # [pot, seat]
        self.payoff = showdown_payoffs(spot, self.members, self.put_in)  # [pot, ordering, seat]

    def measure_from(self, baseline: Floats, big_blind: float) -> None:
        """Only differences matter, and float32 keeps them only once what is common has been taken off."""
        self.payoff = (self.payoff - baseline) / big_blind
        self.member_payoff = np.take_along_axis(self.payoff, self.members[:, None], 2).astype(np.float32)
        self.correction = np.zeros((self.members.size, len(DEALT)), np.float32)  # [pot seat, hand]
        if self.size > 1:
            self.distinct, places = np.unique(self.rows, return_inverse=True)
            self.rivals, own = by_pot_seat(places.reshape(self.rows.shape), self.member_payoff)  # in `distinct`
            # [pot seat, ordering]. Its mean is left to the correction.
            self.spread = own - own.mean(1, keepdims=True)

    def quick_values(self, ranges: Ranges, out: Floats) -> None:
        """[pot seat, hand]: what moves with the ranges, plus what that was off by at the last full showdown."""
        if self.size == 1:
            out[:] = self.correction
            return
        held = ranges.held[self.distinct]
        if self.size == 2:
            lead = held @ lead_table()
            lead /= ranges.removal[self.distinct]
            lead.take(self.rivals[:, 0], 0, out, mode="clip")
            out *= self.spread[:, 1:2] - self.spread[:, 2:3]
        else:
            basis = tables().basis[:, :COARSE_COMPONENTS]
            first, second = (held @ basis)[self.rivals.T]
            results = np.einsum("ps,pt->pst", first, second).reshape(len(first), -1) @ coarse_table(3)
            results = results.reshape(len(first), -1, COARSE_COMPONENTS)  # [pot seat, ordering, own component]
            worth, deals = (np.stack([self.spread, np.ones_like(self.spread)], 1) @ results).swapaxes(0, 1)
            deals = deals @ basis.T
            np.divide(worth @ basis.T, np.maximum(deals, _RARE_DEAL, out=deals), out=out)
        out += self.correction

    def show_down(self, ranges: Ranges, in_pot: Floats, dead: Floats, out: Floats) -> Floats:
        """Writes the true values to `out`, corrects the quick ones by them, and gives the payoffs [pot, seat].

        `in_pot` is [pot, member, hand], and `dead` the folded cards [pot, rank].
        """
        values, payoffs = np.empty(in_pot.shape, np.float32), np.empty(self.put_in.shape)
        for start in range(0, len(dead), _CHUNK):
            part = slice(start, start + _CHUNK)
            held, payoff = in_pot[part], self.member_payoff[part]
            (chances, values[part]), _per_rank = show_down_with_dead_cards(held, payoff, dead[part])
            payoffs[part] = (chances[:, None] @ self.payoff[part])[:, 0] / chances.sum(1, keepdims=True, dtype=float)
        self.quick_values(ranges, out)
        self.correction += values.reshape(out.shape) - out
        out[:] = values.reshape(out.shape)
        return payoffs
