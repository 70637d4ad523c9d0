"""How cards that are out of play change a showdown. Ranges and `payoff` are as in showdowns.py.

The table is for two hands. In a three-way pot each pair's equity moves as if the two were alone, and the chances of
the orderings move by the least that accounts for all three pairs.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from .showdowns import Showdown, against, show_down
from .tables import DEALT, ORDERINGS, RANK_COUNTS, tables

SPARE_RANKS = RANK_COUNTS - DEALT @ RANK_COUNTS  # [hand, rank]: its cards, less those of a random hand


class _Member(NamedTuple):
    """One member's range in each pot, and how a rival's hand does against it."""

    range: Floats  # [pot, hand]
    coefficients: Floats  # [pot, component]
    dealt: Floats  # [pot, rival's hand]: the weight of the deal
    equity: Floats  # [pot, rival's hand], times that weight
    by_rank: Floats  # [pot, rank, rival's component]: the equity that a dead card adds, times that weight
    added: Floats  # [pot, rival's hand]: the equity that the pot's dead cards add


@cache
def pair_shifts(size: int) -> Floats:
    """[pair, ordering]: how the chance moves with the equity of the pair's first member against its second."""
    first, second = np.triu_indices(size, 1)
    ahead = np.sign(ORDERINGS[size][:, second] - ORDERINGS[size][:, first])  # [ordering, pair]
    shifts: Floats = np.linalg.pinv(ahead * ahead.all(1, keepdims=True) / 2).astype(np.float32)  # ties stay as they are
    return shifts


def show_down_with_dead_cards(ranges: Floats, payoff: Floats, dead: Floats) -> tuple[Showdown, Floats]:
    """`dead` is [pot, rank]: the folded cards of the rank, less those that random hands would hold.

    Also returns [pot, rank, ordering], how each chance moves with one more dead card of the rank.
    """
    showdown = show_down(ranges, payoff)
    chances = showdown.chances.copy()
    hand_values = showdown.hand_values.copy()
    per_rank = np.zeros((*dead.shape, chances.shape[1]), np.float32)
    size = ranges.shape[1]
    members = _members(ranges, dead) if size > 1 else []
    for (first, second), shift in zip(combinations(range(size), 2), pair_shifts(size), strict=True):
        on_board, in_hands = _gain_from_card(members[first], members[second])
        overall = np.vecdot(on_board, dead)[:, None]
        change = np.tile(overall[..., None], (1, *hand_values.shape[1:]))  # [pot, member, hand], to the first's equity
        change[:, first] = members[second].added
        change[:, second] = -members[first].added
        hand_values += (shift @ payoff)[..., None] * change
        chances += overall * shift
        per_rank += (on_board + in_hands)[..., None] * shift
    chances = np.maximum(chances, 0)
    return Showdown(chances / chances.sum(1, keepdims=True), hand_values), per_rank


def _members(ranges: Floats, dead: Floats) -> list[_Member]:
    basis = tables().basis
    dealt, wins, ties = against(ranges)
    coefficients = np.tensordot(ranges, basis, 1)
    by_rank = np.tensordot(coefficients, tables().dead_rank, 1)
    added = np.tensordot((dead[:, None, None] @ by_rank)[:, :, 0], basis.T, 1) / dealt
    parts = ranges, coefficients, dealt, wins + ties / 2, by_rank, added
    return [_Member(*(part[:, member] for part in parts)) for member in range(ranges.shape[1])]


def _gain_from_card(first: _Member, second: _Member) -> tuple[Floats, Floats]:
    """The equity [pot, rank] that the first gains against the second from one dead card.

    It has two parts: the card cannot come on the board, and hands that need its rank are a quarter less likely.
    """
    deals = np.vecdot(first.range, second.dealt)[:, None]

    def lead(member: _Member, rival: _Member) -> Floats:
        """Each hand's equity over that of the whole range, weighted by how often it is held."""
        shares = member.range * rival.equity
        over: Floats = shares - member.range * rival.dealt * shares.sum(1, keepdims=True) / deals
        return over

    on_board = np.vecdot(second.by_rank, first.coefficients[:, None]) / deals
    return on_board, (lead(second, first) - lead(first, second)) @ RANK_COUNTS / 4 / deals
