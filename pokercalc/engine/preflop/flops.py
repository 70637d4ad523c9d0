"""What playing the flop adds to a pot that is checked down. docs/flop.md describes the model."""

from collections.abc import Iterator
from itertools import combinations, takewhile
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.tables import tables
from ..table.endings import payoffs
from .flop_tables import AMOUNTS, KINDS, flop_tables, game_weights
from .pots import Ranges
from .spot import PreflopSpot
from .tree import Indices, Point, Tree

_THREE_WAY_SHARE = 0.5  # of each pair's difference


class Duel(NamedTuple):
    """Two players who see a flop with chips behind."""

    seats: tuple[int, int]  # out of position, then in position
    kind: str
    stack: float  # the most that they play for
    pot: float


def _kind(ending: Point, first: int, second: int) -> str:
    raisers, seats = ending.betting.raisers, len(ending.betting.put_in)
    if not raisers:
        return "limp" if first == seats - 2 else "limp in position"
    leads = raisers[-1] == first
    if len(raisers) > 1:
        return "re-raise out of position" if leads else "re-raise"
    if "C" in takewhile(lambda move: move in "FC", ending.line):
        return "raised limp out of position" if leads else "raised limp"
    if leads:
        return "blind against blind" if first == seats - 2 else "flat call"
    return "heads-up raise" if seats == 2 else "steal" if raisers[-1] == second >= seats - 4 else "early open"


def duels(ending: Point) -> Iterator[Duel]:
    """With a player all-in there are none: little is bet into an empty side pot."""
    betting = ending.betting
    if any(map(betting.is_all_in, betting.still_in)):
        return
    seats, pot = len(betting.put_in), sum(betting.put_in) + betting.posting.dead
    opener = seats - 2 if seats > 2 and betting.table.small_blind else seats - 1  # who acts first after the flop
    for first, second in combinations(sorted(betting.still_in, key=lambda seat: (seat - opener) % seats), 2):
        kind = _kind(ending, first, second)
        stack = min(betting.posting.stakes[seat] - betting.put_in[seat] for seat in (first, second))
        yield Duel((first, second), kind, min(stack, pot * KINDS[kind][0][-1]), pot)


class Flops:
    """Every duel of a tree. `payoff` is [duel, result, seat], in big blinds."""

    def __init__(self, spot: PreflopSpot, tree: Tree, pot_seats: Indices, big_blind: float) -> None:
        """`pot_seats` [point, seat] are the rows that hold the hands' values."""
        found = [
            (at, duel) for at, ending in enumerate(tree.endings) for duel in duels(ending) if spot.flop == "played"
        ]
        self.duels = [duel for _at, duel in found]
        if not found:
            return
        bettings = [tree.endings[at].betting for at, _duel in found]
        self.points = len(tree.decisions) + np.array([at for at, _duel in found])
        self.seats = np.array([duel.seats for duel in self.duels])  # [duel, player]
        self.is_two_way = np.array([len(betting.still_in) == 2 for betting in bettings])
        self.stacks, self.pots = np.array([(duel.stack, duel.pot) for duel in self.duels]).T
        payoff = self._value_results(spot, np.array([betting.put_in for betting in bettings])) / big_blind
        self.payoff = payoff - payoff.mean(1, keepdims=True)  # the shifts add up to nothing, so this changes no sum
        own = np.take_along_axis(self.payoff, self.seats[:, None], 2).swapaxes(1, 2)  # [duel, player, result]

        factors = zip(self.duels, self._bubble_factors(own), strict=True)
        weights = np.array([game_weights(duel.kind, duel.stack / duel.pot, factor) for duel, factor in factors])
        used = weights.any(0)
        self.weights = weights[:, used] * np.where(self.is_two_way, 1, _THREE_WAY_SHARE)[:, None]  # [duel, game]
        self.basis, self.cores = flop_tables().basis, flop_tables().cores[used]
        self.forms = self._forms(own)
        self.distinct, places = np.unique(tree.last_move[self.points[:, None], self.seats], return_inverse=True)
        self.ranges = places.reshape(self.seats.shape)  # [duel, player], in `distinct`

        # A pot seat is in one duel or two. Its second comes from a row of zeros where there is none.
        rows = pot_seats[self.points[:, None], self.seats].ravel()
        self.rows, self.first = np.unique(rows, return_index=True)
        last = len(rows) - 1 - np.unique(rows[::-1], return_index=True)[1]
        self.second = np.where(last == self.first, len(rows), last)
        self._sums = np.zeros((len(rows) + 1, self.basis.shape[1]), np.float32)

    def _value_results(self, spot: PreflopSpot, put_in: Floats) -> Floats:
        duel, shape = np.arange(len(put_in)), (len(put_in), 2, len(AMOUNTS), put_in.shape[1])
        put_in, beaten_by = np.broadcast_to(put_in[:, None, None], shape).copy(), np.full(shape, np.inf)
        for player, seat in enumerate(self.seats.T):
            put_in[duel, :, :, seat] += np.outer(self.stacks, AMOUNTS)[:, None]
            beaten_by[duel, player, :, seat], beaten_by[duel, 1 - player, :, seat] = 0, 1
        values = payoffs(spot, put_in.reshape(-1, shape[-1]), beaten_by.reshape(-1, shape[-1]))
        return values.reshape(len(duel), -1, shape[-1])

    def _bubble_factors(self, own: Floats) -> Floats:
        """[duel, player]: what a chip lost with the whole stack is worth, over one won with it, both from giving up."""
        by_winner = own.reshape(len(own), 2, 2, -1)
        wins, loses = by_winner[:, (0, 1), (0, 1)], by_winner[:, (0, 1), (1, 0)]  # [duel, player, amount]
        lost = (loses[..., 0] - loses[..., -1]) / self.stacks[:, None]
        won = (wins[..., -1] - loses[..., 0]) / (self.stacks + self.pots)[:, None]
        factors: Floats = lost / np.maximum(won, 1e-9 / self.pots[:, None])
        return factors

    def _forms(self, own: Floats) -> Floats:
        """[duel, player, own component, rival's component]: the worth of the shifts to a player."""
        blend = (self.weights[:, None, :, None] * own[:, :, None]).astype(np.float32)
        forms = np.tensordot(blend, self.cores, 2)
        forms[:, 1] = forms[:, 1].swapaxes(1, 2).copy()
        return forms

    def _added(self, forms: Floats, ranges: Ranges) -> Floats:
        """[duel, player, component]"""
        rivals = (ranges.held[self.distinct] @ self.basis)[self.ranges[:, ::-1]]
        added: Floats = np.einsum("dpab,dpb->dpa", forms, rivals)
        return added

    def add_values(self, ranges: Ranges, values: Floats) -> None:
        """To `values` [pot seat, hand]."""
        if self.duels:
            self._sums[:-1] = self._added(self.forms, ranges).reshape(-1, self.basis.shape[1])
            values[self.rows] += (self._sums[self.first] + self._sums[self.second]) @ self.basis.T

    def add_payoffs(self, ranges: Ranges, totals: Floats) -> None:
        """To `totals` [point, seat]. Those who have folded also gain when others play for their stacks."""
        if self.duels:
            first, second = (ranges.held[self.distinct] @ self.basis)[self.ranges.T]
            shifts = np.tensordot(first[:, :, None] * second[:, None], self.cores, ((1, 2), (2, 3)))
            np.add.at(
                totals, self.points, np.einsum("dg,dgr,drs->ds", self.weights, shifts, self.payoff, optimize=True)
            )

    def realisation(self, ranges: Ranges) -> dict[tuple[int, int], Floats]:
        """By point and seat of a two-way pot, for each hand: the chips that it takes over its share at a showdown."""
        if not self.duels:
            return {}
        stakes = np.outer(self.stacks / self.pots, AMOUNTS)
        pots_won = np.stack([np.hstack([1 + stakes, -stakes]), np.hstack([-stakes, 1 + stakes])], 1)
        added = self._added(self._forms(pots_won), ranges) @ self.basis.T
        dealt, wins, ties = (ranges.held[self.distinct] @ tables().two_way)[:, self.ranges[:, ::-1]]
        shares = 1 + added * dealt / (wins + ties / 2)
        return {
            (int(self.points[duel]), seat): shares[duel, player]
            for duel in np.flatnonzero(self.is_two_way)
            for player, seat in enumerate(self.duels[duel].seats)
        }
