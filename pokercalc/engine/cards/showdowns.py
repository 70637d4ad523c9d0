"""What ranges do against each other at a showdown.

Ranges are [pot, member, hand], in proportion to how often each hand is held, and `payoff` is [pot, ordering, member].
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from .hands import COMBOS
from .tables import DEALT, ORDERINGS, RANK_COUNTS, all_orderings, tables
from .trios import LEAST_SHARE, dealt_against, dealt_with, is_ordinary, least_shares

# [member, ordering]: the ordering's row once that member has moved to the first seat.
_MOVED_FIRST = np.array(
    [
        [ORDERINGS[3].tolist().index(row) for row in ORDERINGS[3][:, seats].tolist()]
        for seats in ([0, 1, 2], [1, 0, 2], [2, 0, 1])
    ]
)
_TIE, _FIRST_WINS, _SECOND_WINS = range(3)  # the rows of ORDERINGS[2]
_TINY = 1e-30  # keeps a ratio defined for ranges that cannot be dealt together at all
# No three hands that can be dealt together weigh under 0.1. Where the table says half that, compression has lost them.
LEAST_DEAL = 0.05
_RIVALS = np.array([[1, 2], [0, 2], [0, 1]])  # [member, rival] in a three-way pot
_HOLDS = np.array([count == RANK_COUNTS.T for count in range(3)], np.float32)  # [cards of the rank, rank, hand]


class Showdown(NamedTuple):
    chances: Floats  # [pot, ordering]
    hand_values: Floats  # [pot, member, hand]: what the pot is worth to the member who holds this hand


def show_down(ranges: Floats, payoff: Floats) -> Showdown:
    if ranges.shape[1] == 1:
        return Showdown(np.ones_like(payoff[..., 0]), np.broadcast_to(payoff, ranges.shape))
    return _two_way(ranges, payoff) if ranges.shape[1] == 2 else _three_way(ranges, payoff)


def _two_way(ranges: Floats, payoff: Floats) -> Showdown:
    dealt, wins, ties = against(ranges[:, ::-1])
    # These three are [pot, member, 1].
    win = payoff[:, (_FIRST_WINS, _SECOND_WINS), (0, 1), None]
    lose = payoff[:, (_SECOND_WINS, _FIRST_WINS), (0, 1), None]
    tie = payoff[:, _TIE, :, None]
    hand_values = lose + (wins * (win - lose) + ties * (tie - lose)) / dealt
    chances = np.column_stack([np.vecdot(ranges[:, 0], ties[:, 0]), np.vecdot(ranges, wins)])
    return Showdown(chances / chances.sum(1, keepdims=True), hand_values)


def against(ranges: Floats) -> Floats:
    """[result, pot, member, hand]: the deals, wins and ties of the hand against the member's range."""
    results: Floats = ranges.reshape(-1, ranges.shape[2]) @ tables().two_way
    return results.reshape(-1, *ranges.shape)


@cache
def _three_way_table() -> Floats:
    """[ordering, first's component, second's component x third's component]"""
    table = all_orderings(tables().finishes)
    return table.reshape(*table.shape[:2], -1)


@cache
def _contractions() -> list[tuple[Floats, list[list[int]]]]:
    """Views of `finishes` with one place first, and for each member in that place the orderings of its two rivals.

    Summing over that member's range is the costly step. These five serve every ordering, as tied places are alike.
    """
    views = []
    rows = ORDERINGS[3].tolist()
    for kind, axis, places in (
        (0, 0, (0, 1, 2)),
        (0, 1, (1, 0, 2)),
        (1, 0, (0, 0, 2)),
        (2, 1, (1, 0, 1)),
        (3, 0, (0, 0, 0)),
    ):
        table = np.moveaxis(tables().finishes[kind], axis, 0)
        (own, *rest) = places
        orderings = [
            [rows.index([*others[:member], own, *others[member:]]) for others in (rest, rest[::-1])]
            for member in range(3)
        ]
        views.append((table.reshape(len(table), -1), orderings))
    return views


def _three_way(ranges: Floats, payoff: Floats) -> Showdown:
    basis = tables().basis
    pots = len(ranges)
    components = basis.shape[1]
    ranges = ranges / ranges.sum(2, keepdims=True)
    coefficients = (ranges.reshape(3 * pots, -1) @ basis).reshape(pots, 3, components)

    results = np.empty((pots, 3, len(ORDERINGS[3]), components), np.float32)  # [pot, member, ordering, own component]
    others = np.empty((pots, components, components), np.float32)  # one at a time, to stay in the processor's cache
    for summed, rivals in enumerate(_RIVALS):
        pair = coefficients[:, rivals]  # [pot, rival, component]
        columns = np.ascontiguousarray(pair.swapaxes(1, 2))
        for table, orderings in _contractions():
            np.matmul(coefficients[:, summed], table, out=others.reshape(pots, -1))
            results[:, rivals[::-1], orderings[summed]] = pair @ others
            results[:, rivals[::-1], orderings[summed][::-1]] = (others @ columns).swapaxes(1, 2)

    payoff = payoff.swapaxes(1, 2)
    amounts = np.stack([payoff, np.ones_like(payoff)], axis=2)  # [pot, member, sum, ordering]
    sums = ((amounts @ results).reshape(-1, components) @ basis.T).reshape(pots, 3, 2, -1)  # [pot, member, sum, hand]

    # The chances add up the third member's hands, so those that are summed again are left out at first.
    (pot, member, hand), possible, blocked_results = _blocked_hands(ranges)
    sums[pot, member, :, hand] = np.vecdot(amounts[pot, member], blocked_results[:, None])
    last = member == 2
    unblocked = ranges[:, 2].copy()
    unblocked[pot[last], hand[last]] = 0
    chances = np.vecdot(results[:, 2], (unblocked @ basis)[:, None])
    np.add.at(chances, pot[last], ranges[pot[last], 2, hand[last], None] * blocked_results[last])

    for at, added in _missed_by_compression(ranges):
        sums[at] += amounts[at] @ added
        chances[at] += added[2] @ ranges[at, 2]

    least = np.full_like(ranges, LEAST_DEAL)
    least[pot, member, hand] *= possible
    for at, seat, lost in np.argwhere(sums[:, :, 1] < least).tolist():
        sums[at, seat, :, lost] = amounts[at, seat] @ dealt_with(lost, ranges[at, _RIVALS[seat]])[_MOVED_FIRST[seat]]

    # Compression can leave a chance just below zero, and so a mean just outside the results that it is the mean of.
    chances = np.maximum(chances, _TINY)
    hand_values = sums[:, :, 0] / np.maximum(sums[:, :, 1], _TINY)
    hand_values = np.clip(hand_values, payoff.min(2, keepdims=True), payoff.max(2, keepdims=True))
    return Showdown(chances / chances.sum(1, keepdims=True), hand_values)


def _blocked_hands(ranges: Floats) -> tuple[tuple[NDArray[np.intp], ...], Floats, Floats]:
    """The pot, member and hand wherever most of the rivals' hands would need a fifth card of a rank.

    The compressed table is only near zero for such a deal, which would drown the rare ones that can happen. So this
    also returns the share of the rivals' hands that is possible, and the results [blocked hand, ordering] of those.
    """
    # A case is one member of one pot, holding one card or two of one rank.
    one, two = ((ranges @ holds.T)[:, _RIVALS] for holds in _HOLDS[1:])  # [pot, member, rival, rank]
    both_pairs = two.prod(2)
    blocked = np.stack([both_pairs, both_pairs + (two * one[:, :, ::-1]).sum(2)])
    paired, pot, member, rank = np.nonzero(blocked > 0.5)

    # [case, rival, cards of the rank, hand]
    parts = ranges[pot[:, None], _RIVALS[member], None] * _HOLDS.swapaxes(0, 1)[rank, None]
    shares = parts.sum(3)
    parts = parts @ tables().basis
    fits = np.add.outer(range(3), range(3)) + paired[:, None, None] < 4  # [case, one rival's cards, the other's]
    rivals = parts[:, 0].swapaxes(1, 2) @ (fits @ parts[:, 1])  # [case, component, component]
    table = _three_way_table()
    results = rivals.reshape(-1, table.shape[2]) @ table.reshape(-1, table.shape[2]).T
    results = results.reshape(-1, *table.shape[:2])  # [case, ordering with the member first, own component]
    results = results[np.arange(len(pot))[:, None], _MOVED_FIRST[member]]
    case, hand = np.nonzero(_HOLDS[paired + 1, rank])
    possible = np.einsum("ca,cab,cb->c", shares[:, 0], fits, shares[:, 1])
    return (pot[case], member[case], hand), possible[case], np.vecdot(results[case], tables().basis[hand, None])


def _missed_by_compression(ranges: Floats) -> Iterator[tuple[int, Floats]]:
    """The pots in which two members hold very few hands, each with the results [member, ordering, hand] to add."""
    ordinary = (ranges * is_ordinary()).max(2)[:, _RIVALS]  # [pot, member, rival]: the largest share of one such hand
    commonest = ranges.max(2)[:, _RIVALS]
    may_be_dealt = ordinary * commonest[..., ::-1] > LEAST_SHARE
    for pot in np.flatnonzero(may_be_dealt.any((1, 2))).tolist():
        held = ranges[pot]
        # [member, one rival's hand, the other's]
        is_dealt = np.array([np.outer(held[one], held[other]) > least_shares() for one, other in _RIVALS])
        if not is_dealt.any():
            continue
        added = np.zeros((3, len(ORDERINGS[3]), held.shape[1]), np.float32)
        places = np.unravel_index(np.flatnonzero(is_dealt), is_dealt.shape)  # ten times as quick as argwhere
        for member, second, third in np.transpose(places).tolist():
            one, other = _RIVALS[member]
            missed = _missed_against(second, third)[_MOVED_FIRST[member]]
            # Three hands make three pairs, and only the first pair that is dealt out may count them.
            if member == 1:
                missed[:, is_dealt[0, :, third]] = 0
            if member == 2:
                missed[:, is_dealt[0, third] | is_dealt[1, second]] = 0
            added[member] += held[one, second] * held[other, third] * missed
            added[one, :, second] += held[other, third] * (missed @ held[member])
            added[other, :, third] += held[one, second] * (missed @ held[member])
        yield pot, added


@lru_cache(1024)
def _missed_against(second: int, third: int) -> Floats:
    """[ordering, the first member's hand]: dealt cards less the table. `_blocked_hands` sees to impossible deals."""
    basis = tables().basis
    dealt = dealt_against(second, third)
    compressed = _three_way_table() @ np.outer(basis[second], basis[third]).ravel() @ basis.T
    missed: Floats = (dealt - compressed) * dealt.any(0)
    return missed


@cache
def _best_first() -> NDArray[np.intp]:
    """By all-in equity against one random hand."""
    dealt, wins, ties = DEALT @ tables().two_way
    return np.argsort(-(wins + ties / 2) / dealt, kind="stable")


def top_hands(percent: float) -> Floats:
    """A strategy of whole hands, as near to that share of the 1,326 combos as whole hands come."""
    order = _best_first()
    strategy = np.zeros(len(order))
    strategy[order] = COMBOS[order].cumsum() - COMBOS[order] / 2 <= percent / 100 * COMBOS.sum()
    return strategy
