"""What each terminal pays, as a linear function of who wins its main pot and its side pots.

A claim is one player's part in one of those pots. A seat is worth `base`, plus each claim's share of its pot times the
claim's `effect`. That is exact in chips. In money it is the best fit to the outcomes.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from ..arrays import Floats
from ..cards.tables import ORDERINGS
from .tree import NOBODY, Indices, Tree

_TIE = 0.07  # between the ranges that usually meet, a tie is this likely beside either player's win

# From the terminals [ending] and how many rivals beat each seat [ending, seat] to what it pays them [ending, seat].
Payoffs: TypeAlias = Callable[[Indices, Floats], Floats]


class Layering(NamedTuple):
    """How the pots lie for so many players, in the order of the chips that they have in, fewest first."""

    claimants: Indices  # [claim], pot by pot
    contenders: Indices  # [claim]: how many have a claim on its pot
    beaten_by: Floats  # [outcome, player]
    chances: Floats  # [1 + claim, outcome]: 1 and the claims' shares, times this, are the outcomes' chances


@cache
def _layering(players: int, side_pots: tuple[int, ...], has_every_ordering: bool) -> Layering:
    """`side_pots` are the players who have more in than the one before, and a rival who has as much."""
    pots = [range(first, players) for first in (0, *side_pots)] if players > 1 else []
    if players == 2 or (has_every_ordering and players in ORDERINGS):
        beaten_by = ORDERINGS[players].astype(float)
        weights = np.array([_TIE ** (players - len(set(ordering))) for ordering in beaten_by.tolist()])
    else:
        beaten_by = np.array([_ranked(winners, players) for winners in _winners(pots)], float)
        weights = np.ones(len(beaten_by))
    shares = [np.ones((len(beaten_by), 1))]
    for pot in pots:
        is_best = beaten_by[:, pot] == beaten_by[:, pot].min(1, keepdims=True)
        shares.append(is_best / is_best.sum(1, keepdims=True))
    # Weighted least squares. Where there are more outcomes than claims, it spreads what the claims can't tell apart.
    roots = np.sqrt(weights)
    chances = np.linalg.pinv(np.hstack(shares) * roots[:, None]) * roots
    claimants = np.array([player for pot in pots for player in pot], np.intp)
    contenders = np.array([len(pot) for pot in pots for _player in pot], np.intp)
    return Layering(claimants, contenders, beaten_by, chances)


def _winners(pots: list[range]) -> Iterator[tuple[int, ...]]:
    """Every way for the pots to go. Whoever wins one also wins each later one that he has a claim on."""
    if not pots:
        yield ()
        return
    for winner in pots[0]:
        for later in _winners([pot for pot in pots if winner not in pot]):
            yield (winner, *later)


def _ranked(winners: tuple[int, ...], players: int) -> list[int]:
    return [winners.index(player) if player in winners else len(winners) for player in range(players)]


class PotGroup(NamedTuple):
    """The terminals whose pots lie alike."""

    terminals: Indices
    members: Indices  # [terminal, player]: the seat
    layering: Layering
    claims: Indices  # [terminal, claim]: its number among all claims
    payoff: Floats  # [terminal, outcome, seat]

    def chances(self, shares: Floats) -> Floats:
        """[terminal, outcome], from every claim's share of its pot."""
        constant = self.layering.chances[0]
        by_claim = self.layering.chances[1:]
        chances: Floats = np.maximum(constant + shares[self.claims] @ by_claim, 0)
        return chances


def pot_groups(
    tree: Tree, put_in: Floats, tolerance: float, payoffs: Payoffs, *, has_every_ordering: bool
) -> list[PotGroup]:
    """`put_in` is [node, seat], and amounts closer than `tolerance` are equal.

    An outcome says who wins each pot. With `has_every_ordering`, those of three players also say who ties and is last.
    """
    terminals = np.flatnonzero(tree.player == NOBODY)
    stakes = np.where(tree.is_in, put_in, 2 * put_in.max() + 1)[terminals]  # those who have folded come last
    seats = stakes.argsort(1, kind="stable")
    players = tree.is_in[terminals].sum(1)
    places = np.arange(1, stakes.shape[1])
    opens_a_side_pot = (np.diff(np.sort(stakes, 1)) > tolerance) & (places < players[:, None] - 1)
    kinds = opens_a_side_pot @ (16 << places) + players

    groups = []
    claims = 0
    for kind in np.unique(kinds):
        alike = np.flatnonzero(kinds == kind)
        side_pots = tuple(places[opens_a_side_pot[alike[0]]].tolist())
        layering = _layering(int(players[alike[0]]), side_pots, has_every_ordering)
        members = seats[alike, : players[alike[0]]]
        numbers = claims + np.arange(len(alike) * len(layering.claimants)).reshape(len(alike), -1)
        payoff = paid_at(terminals[alike], members, layering.beaten_by, stakes.shape[1], payoffs)
        groups.append(PotGroup(terminals[alike], members, layering, numbers, payoff))
        claims += numbers.size
    return groups


def paid_at(terminals: Indices, members: Indices, outcomes: Floats, seats: int, payoffs: Payoffs) -> Floats:
    """[terminal, outcome, seat], for `outcomes` [outcome, member] that say how many rivals beat each member."""
    beaten_by = np.full((len(terminals), len(outcomes), seats), np.inf)
    np.put_along_axis(beaten_by, members[:, None], outcomes, axis=2)
    return payoffs(terminals.repeat(len(outcomes)), beaten_by.reshape(-1, seats)).reshape(beaten_by.shape)


class Pots(NamedTuple):
    """The groups as flat arrays, for the compiled loops."""

    first_claim: Indices  # [node]
    claims: Indices  # [node]: how many
    base: Floats  # [node, seat]
    claimant: Indices  # [claim]: the seat
    contenders: Indices  # [claim]
    effect: Floats  # [claim, seat]

    @classmethod
    def of(cls, tree: Tree, groups: list[PotGroup]) -> "Pots":
        first_claim = np.zeros(len(tree.player), np.intp)
        claims = np.zeros(len(tree.player), np.intp)
        base = np.zeros(tree.is_in.shape)
        effects = []
        for group in groups:
            linear = group.layering.chances @ group.payoff  # [terminal, 1 + claim, seat]
            base[group.terminals] = linear[:, 0]
            effects.append(linear[:, 1:].reshape(-1, tree.is_in.shape[1]))
            if group.claims.size:
                first_claim[group.terminals] = group.claims[:, 0]
                claims[group.terminals] = group.claims.shape[1]
        claimant = np.concatenate([group.members[:, group.layering.claimants].ravel() for group in groups])
        contenders = np.concatenate([np.tile(group.layering.contenders, len(group.terminals)) for group in groups])
        return cls(first_claim, claims, base, claimant, contenders, np.vstack(effects))
