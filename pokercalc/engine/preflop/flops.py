"""What each hand takes from a pot that reaches the flop with chips behind. docs/flop.md describes the model.

A hand takes its equity times its realisation. That comes from the solved games between ranges as strong as those that
meet: of two players, or of each three that the player is among.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.hands import HANDS
from ..table.state import HandState
from .evaluator import Evaluator
from .flop_grids import Lookups, add_figures, add_shapes
from .flop_risks import FlopRisks, Paid, Stakes
from .flop_tables import FIGURES, REALISATION, Grid, flop_tables, hand_strengths, range_shapes
from .pots import PotGroup
from .tree import NOBODY, Indices, Tree

_NOT_PLAYED = 0  # the row of `Corrections.realisation` that holds ones


class _Meetings(NamedTuple):
    """A player and one or two of his rivals for a pot."""

    claim: Indices  # [meeting]
    terminal: Indices  # [meeting]
    seats: Indices  # [meeting, player]: his own first
    pot: Floats  # [meeting]: that pot's share of all that is in the middle


class _Games(NamedTuple):
    """The meetings that are looked up in one grid."""

    grid: Grid
    actions: Indices  # [meeting, player]: those that made the ranges, in the order of the grid's players
    realisation: Lookups
    chances: Lookups | None


def _by_pair(games: _Games) -> Iterator[tuple[Indices, Lookups]]:
    """Each player beside each of his rivals in turn, with the actions [lookup, player] that made the two ranges."""
    row, weight, player, ratio = games.realisation
    players = games.actions.shape[1]
    for pair in combinations(range(players), 2):
        at = np.isin(player, pair)
        place_in_pair = (player[at] == pair[1]).astype(np.intp)
        yield games.actions[at][:, pair], Lookups(row[at], weight[at] / (players - 1), place_in_pair, ratio[at])


def is_played(tree: Tree, stakes: Stakes) -> NDArray[np.bool_]:
    """[node]: it is a terminal with at least two players who can still bet."""
    played: NDArray[np.bool_] = (tree.player == NOBODY) & ((stakes.behind > 0).sum(1) > 1)
    return played


def _meetings(group: PotGroup, stakes: Stakes) -> Iterator[_Meetings]:
    """Those in which at least two can bet."""
    players = group.members.shape[1]
    put_in = stakes.put_in[group.terminals]
    below = up_to = np.zeros(len(put_in))  # the chips in the pots before this one, and with it
    for claim, (player, contenders) in enumerate(zip(group.layering.claimants, group.layering.contenders, strict=True)):
        in_pot = range(players - contenders, players)
        if player == in_pot[0]:
            level = np.take_along_axis(put_in, group.members[:, player, None], 1)
            below, up_to = up_to, np.minimum(put_in, level).sum(1) + stakes.dead
        pot = (up_to - below) / stakes.pot[group.terminals]
        for rivals in combinations(sorted({*in_pot} - {player}), min(contenders - 1, 2)):
            seats = group.members[:, [player, *rivals]]
            can_bet = (stakes.behind[group.terminals[:, None], seats] > 0).sum(1) > 1
            yield _Meetings(group.claims[can_bet, claim], group.terminals[can_bet], seats[can_bet], pot[can_bet])


class Flops:
    """Every played flop of a tree. `paid` is None in chips, where only what a hand takes on average matters."""

    def __init__(
        self, evaluator: Evaluator, groups: Sequence[PotGroup], root: HandState, stakes: Stakes, paid: Paid | None
    ) -> None:
        self.evaluator = evaluator
        self.stakes = stakes
        self.turn = np.argsort(root.order_after_the_flop)  # [seat]: 0 for the first to act
        self.is_played = is_played(evaluator.tree, stakes)
        self.risks = FlopRisks(evaluator, groups, stakes, self.is_played, self.turn, paid) if paid else None

        meetings = [each for group in groups for each in _meetings(group, stakes)]
        self.meetings_of = np.bincount(
            np.concatenate([each.claim for each in meetings]), minlength=len(evaluator.shares)
        )
        self.claims = np.flatnonzero(self.meetings_of)
        self.terminal_of = np.zeros(len(self.meetings_of), np.intp)  # [claim]
        for each in meetings:
            self.terminal_of[each.claim] = each.terminal
        evaluator.corrections.realisation_row[self.claims] = 1 + np.arange(len(self.claims))
        table = np.ones((1 + len(self.claims), len(HANDS)), np.float32)
        evaluator.corrections = evaluator.corrections._replace(realisation=table)

        self.games = []
        for players in {each.seats.shape[1] for each in meetings}:
            alike = (each for each in meetings if each.seats.shape[1] == players)
            self.games += list(self._games(_Meetings(*map(np.concatenate, zip(*alike, strict=True)))))
        # Shapes were solved for two players who can both bet. Among three, a player takes the mean over his rivals.
        all_betting = (games for games in self.games if games.grid is not flop_tables().beside_all_in)
        self.pairs = [pair for games in all_betting for pair in _by_pair(games)]

    def _games(self, meetings: _Meetings) -> Iterator[_Games]:
        claim, terminal, seats, pot = meetings
        behind = self.stakes.behind[terminal[:, None], seats]
        order = np.argsort(np.where(behind > 0, self.turn[seats], len(self.turn)), axis=1)  # the all-in comes last
        player = order.argmin(1)
        # The most that he can win or lose or, if he is all-in, that the other two can.
        stack = np.minimum(np.where(behind[:, 0] > 0, behind[:, 0], np.inf), np.sort(behind)[:, -2])
        ratio = stack / self.stakes.pot[terminal]
        actions = self.evaluator.tree.last_action[terminal[:, None], np.take_along_axis(seats, order, 1)]
        rows = self.evaluator.corrections.realisation_row[claim]
        weight = 1 / self.meetings_of[claim]

        tables = flop_tables()
        can_all_bet = (behind > 0).all(1)
        for grid, at in (
            (tables.pairs if seats.shape[1] == 2 else tables.trios, can_all_bet),
            (tables.beside_all_in, ~can_all_bet),
        ):
            chances = None
            if self.risks:
                bettor = self.risks.bettor[terminal[at], seats[at, 0]]
                chances = Lookups(bettor, (weight * pot * (behind[:, 0] > 0))[at], player[at], ratio[at])
            yield _Games(grid, actions[at], Lookups(rows[at], weight[at], player[at], ratio[at]), chances)

    def update(self) -> None:
        """Sets the evaluator's corrections for the ranges that it holds."""
        evaluator = self.evaluator
        corrections = evaluator.corrections
        strengths = evaluator.ranges.held @ hand_strengths().astype(np.float32)
        tables = flop_tables()
        realisation = corrections.realisation
        realisation[_NOT_PLAYED + 1 :] = 0
        chances = np.zeros((len(self.risks.seats) if self.risks else 0, FIGURES - 1, len(HANDS)), np.float32)
        for games in self.games:
            places = strengths[games.actions]
            add_figures(games.grid, slice(REALISATION, 1), games.realisation, places, realisation[:, None])
            if games.chances:
                add_figures(games.grid, slice(REALISATION + 1, FIGURES), games.chances, places, chances)
        shapes = range_shapes(evaluator.ranges.held, tables.pairs.places, tables.shapes.usual)
        for actions, lookups in self.pairs:
            add_shapes(tables.shapes, lookups, shapes[actions], realisation)
        np.maximum(realisation, 0, out=realisation)  # beyond the grid, a trend can run below what giving up takes
        if self.risks:
            seats = evaluator.pots.claimant[self.claims]
            realisation[_NOT_PLAYED + 1 :] *= self.risks.realisation_factors(self.terminal_of[self.claims], seats)

        # The players' shares must add up to the pot.
        evaluator.value_terminals()
        realisation[_NOT_PLAYED + 1 :] /= evaluator.totals[self.claims, None].astype(np.float32)
        if self.risks:
            self.risks.update(np.maximum(chances, 0, out=chances))

    def realisation(self, terminal: int, seat: int) -> Floats | None:
        """[hand], in the main pot. None where no flop is played."""
        if not self.is_played[terminal]:
            return None
        pots = self.evaluator.pots
        corrections = self.evaluator.corrections
        claim = pots.first_claim[terminal]
        while pots.claimant[claim] != seat:
            claim += 1
        realised: Floats = corrections.realisation[corrections.realisation_row[claim]]
        return realised
