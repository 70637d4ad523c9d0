"""What the betting after the flop costs in money, beyond the chips that it moves on average.

A result is one player winning a third or all of the stack from another. Its risk is what it pays each seat, less what
its chips would be worth at the rate of a small pot. Under ICM that is negative for the two, and positive for the rest.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.hands import HANDS
from .evaluator import Evaluator
from .flop_grids import Lookups, add_figures
from .flop_tables import FIGURES, LEVELS, REALISATION, flop_tables
from .pots import PotGroup
from .tree import Indices

# From the chips put in and how many rivals beat each seat, both [ending, seat], to what that pays each seat.
Paid: TypeAlias = Callable[[Floats, Floats], Floats]

_TINY = 1e-12


class Stakes(NamedTuple):
    """The chips at each node."""

    put_in: Floats  # [node, seat]
    behind: Floats  # [node, seat]; 0 for a seat that has folded or is all-in
    pot: Floats  # [node]
    dead: float


class FlopRisks:
    """A bettor is a player with chips behind at a flop. A duel is two bettors at one flop: a winner and a loser."""

    def __init__(
        self,
        evaluator: Evaluator,
        groups: Sequence[PotGroup],
        stakes: Stakes,
        is_played: NDArray[np.bool_],
        turn: Indices,
        paid: Paid,
    ) -> None:
        self.evaluator = evaluator
        self.is_played = is_played
        is_bettor = (stakes.behind > 0) & is_played[:, None]
        self.terminals, self.seats = is_bettor.nonzero()  # [bettor]
        self.bettor = np.where(is_bettor, is_bettor.cumsum().reshape(is_bettor.shape) - 1, 0)  # [node, seat]
        self.is_bettor = is_bettor
        self.giving_up = np.zeros(is_bettor.shape)  # [node, seat]
        for group in groups:
            self.giving_up[group.terminals] = group.payoff.min(1)

        is_duel = is_bettor[:, :, None] & is_bettor[:, None] & ~np.eye(len(turn), dtype=bool)
        self.terminal, self.winner, self.loser = is_duel.nonzero()  # [duel]
        duel = np.arange(len(self.terminal))
        reverse = (is_duel.cumsum().reshape(is_duel.shape) - 1)[self.terminal, self.loser, self.winner]
        stack = np.minimum(stakes.behind[self.terminal, self.winner], stakes.behind[self.terminal, self.loser])
        payoff = self._results(stakes, stack, paid)

        # The chips that only those with chips behind can win. The rest is left to whoever is all-in.
        put_in = stakes.put_in[self.terminal]
        all_in = (put_in * (evaluator.tree.is_in & ~is_bettor)[self.terminal]).max(1, keepdims=True)
        pot = np.maximum(put_in - all_in, 0).sum(1) + stakes.dead * (all_in[:, 0] == 0)
        amounts = np.outer(stack, LEVELS)
        rate = (payoff[:, 1] - payoff[reverse, 1]) / (pot + 2 * amounts[:, 0])[:, None]  # [duel, seat], of a chip
        self.risk = payoff[:, 1:] - payoff[:, :1] - amounts[..., None] * rate[:, None]  # [duel, level, seat]

        # The equity that the winner needs to play for the stack, in money, at the price of an even chance in chips.
        giving_up = payoff[reverse, 0, self.winner]
        lost = np.maximum(giving_up - payoff[reverse, -1, self.winner], 0) / stack
        won = np.maximum(payoff[duel, -1, self.winner] - giving_up, 0) / (stack + pot)
        needed = np.where(lost + won > 0, lost / np.maximum(lost + won, 1e-300), 0.5)
        self.factors = self._factors(needed, stack / stakes.pot[self.terminal], turn)

    def _results(self, stakes: Stakes, stack: Floats, paid: Paid) -> Floats:
        """[duel, no bet or a level, seat]. Any player who is all-in wins what he can, and the other bettors fold."""
        duel = np.arange(len(stack))
        amounts = np.outer(stack, (0, *LEVELS))
        put_in = np.repeat(stakes.put_in[self.terminal, None], amounts.shape[1], 1)
        is_all_in = (self.evaluator.tree.is_in & ~self.is_bettor)[self.terminal]
        beaten_by = np.repeat(np.where(is_all_in, 0, np.inf)[:, None], amounts.shape[1], 1)
        for place, seat in enumerate((self.winner, self.loser), 1):
            put_in[duel, :, seat] += amounts
            beaten_by[duel, :, seat] = place
        seats = put_in.shape[2]
        return paid(put_in.reshape(-1, seats), beaten_by.reshape(-1, seats)).reshape(put_in.shape)

    def _factors(self, needed: Floats, ratio: Floats, turn: Indices) -> Floats:
        """[bettor, figure, hand]: how his own bubble factors and his rivals' change his figures."""
        grid = flop_tables().in_money
        logs = np.zeros((len(self.seats), FIGURES, len(HANDS)), np.float32)
        weight = 1 / (self.is_bettor.sum(1)[self.terminal] - 1)
        acts_last = (turn[self.winner] > turn[self.loser]).astype(np.intp)
        places = needed.clip(*grid.places[[0, -1]])[:, None]
        for seat, place in ((self.winner, acts_last), (self.loser, 1 - acts_last)):
            lookups = Lookups(self.bettor[self.terminal, seat], weight, 2 * acts_last + place, ratio)
            add_figures(grid, slice(0, FIGURES), lookups, places, logs)
        factors: Floats = np.exp(logs, out=logs)
        return factors

    def realisation_factors(self, terminals: Indices, seats: Indices) -> Floats:
        """[place, hand] for these seats at these terminals."""
        factors: Floats = self.factors[self.bettor[terminals, seats], REALISATION]
        factors[~self.is_bettor[terminals, seats]] = 1
        return factors

    def update(self, chances: Floats) -> None:
        """Sets the evaluator's corrections from the `chances` [bettor, figure, hand] of each result in chips."""
        evaluator = self.evaluator
        chances *= self.factors[:, REALISATION + 1 :]
        held = evaluator.ranges.held[evaluator.tree.last_action[self.terminals, self.seats]]
        means = np.vecdot(chances, held[:, None]).astype(float) + _TINY  # [bettor, figure]
        risks = self._chances_of_duels(means)[..., None] * self.risk  # [duel, level, seat]

        by_seat = np.zeros(self.is_bettor.shape)
        np.add.at(by_seat, self.terminal, risks.sum(1))
        own = np.zeros((len(self.seats), 2, len(LEVELS)))  # [bettor, losing or winning, level]
        for side, seat in enumerate((self.loser, self.winner)):
            np.add.at(own[:, side], self.bettor[self.terminal, seat], risks[np.arange(len(seat)), :, seat])
        own = own.reshape(means.shape)
        # Each hand bears the risk of a result as often as it has that result.
        by_hand = ((own / means).astype(np.float32)[:, None] @ chances)[:, 0] - own.sum(1, dtype=np.float32)[:, None]

        corrections = evaluator.corrections
        views = evaluator.values.views
        is_in = evaluator.tree.is_in & self.is_played[:, None]
        corrections.by_seat[self.is_played] = by_seat[self.is_played]
        corrections.by_hand[views[is_in]] = by_seat[is_in][:, None]
        rows = views[self.terminals, self.seats]
        corrections.by_hand[rows] += by_hand
        evaluator.value_terminals()
        giving_up = self.giving_up[self.terminals, self.seats, None].astype(np.float32)
        corrections.by_hand[rows] += np.maximum(giving_up - evaluator.values.by_hand[rows], 0)

    def _chances_of_duels(self, means: Floats) -> Floats:
        """[duel, level]. The winner's figures and the loser's each give an estimate, and this is their mean."""
        loses, wins = np.hsplit(means, 2)
        winner = self.bettor[self.terminal, self.winner]
        loser = self.bettor[self.terminal, self.loser]
        all_lose, all_win = np.zeros((2, len(self.is_played), len(LEVELS)))
        np.add.at(all_lose, self.terminals, loses)
        np.add.at(all_win, self.terminals, wins)
        others_lose = np.maximum(all_lose[self.terminal] - loses[winner], _TINY)
        others_win = np.maximum(all_win[self.terminal] - wins[loser], _TINY)
        chances: Floats = wins[winner] * loses[loser] * (1 / others_lose + 1 / others_win) / 2
        return chances
