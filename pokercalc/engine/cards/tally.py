"""The sums that every way of working out equities ends in."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .deck import CARDS, COMBO_CARDS


@dataclass
class ShowdownSums:
    """Each is a sum over showdowns, weighted by how likely they are. A share is the part of the pot that is won."""

    weights: Floats  # [player, combo]: of the showdowns in which the player holds the combo
    shares: Floats  # [player, combo]
    wins: Floats  # [player]: alone
    ties: Floats  # [player]
    card_weights: Floats  # [card]: of the showdowns in which the card is still to come
    card_shares: Floats  # [player, card]

    @classmethod
    def empty(cls, players: int) -> "ShowdownSums":
        return cls(
            weights=np.zeros((players, len(COMBO_CARDS))),
            shares=np.zeros((players, len(COMBO_CARDS))),
            wins=np.zeros(players),
            ties=np.zeros(players),
            card_weights=np.zeros(len(CARDS)),
            card_shares=np.zeros((players, len(CARDS))),
        )

    def add_runouts(self, runouts: Ints, weights: Floats, shares: Floats) -> None:
        """`runouts` is [card, showdown] and `shares` [player, showdown], already weighted."""
        for cards in runouts:
            self.card_weights += np.bincount(cards, weights, len(CARDS))
            self.card_shares += [np.bincount(cards, share, len(CARDS)) for share in shares]

    def add_showdowns(self, combos: Ints, strengths: Ints, weights: Floats, runouts: Ints) -> Floats:
        """`combos` and `strengths` are [player, showdown]. Returns the shares in that shape, unweighted."""
        best = strengths == strengths.max(0)
        winners = best.sum(0)
        shares: Floats = best / winners
        for player, held in enumerate(combos):
            self.weights[player] += np.bincount(held, weights, len(COMBO_CARDS))
            self.shares[player] += np.bincount(held, weights * shares[player], len(COMBO_CARDS))
        self.wins += best @ (weights * (winners == 1))
        self.ties += best @ (weights * (winners > 1))
        self.add_runouts(runouts, weights, shares * weights)
        return shares
