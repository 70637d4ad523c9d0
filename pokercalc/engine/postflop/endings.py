"""The compiled loops that value endings. Where hands must be taken one by one, the endings are the vector's lanes."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..compiling import compiled

CARDS = 52
WIN, TIE, LOSE = range(3)
HALF = np.float32(0.5)
_BLOCK = 64  # hands, whose lanes stay in the cache while they are turned


class Lineup(NamedTuple):
    """The combos of one player that a board allows, from the weakest."""

    hands: Ints  # [place]: among his combos
    cards: Ints  # [place, card]
    strength: Ints  # [place]
    same: Ints  # [place]: the very same combo among the other player's, or -1


@compiled
def to_lanes(by_row: Floats, rows: Ints, lanes: Floats) -> None:
    """`lanes` [hand, lane] gets these rows of `by_row` [row, hand]."""
    for start in range(0, len(lanes), _BLOCK):
        block = lanes[start : start + _BLOCK]
        for lane in range(len(rows)):
            row = by_row[rows[lane], start:]
            for hand in range(len(block)):
                block[hand, lane] = row[hand]


@compiled
def from_lanes(lanes: Floats, rows: Ints, by_row: Floats) -> None:
    """The other way. It leaves `lanes` at zero for the next sweep, while they are still in the cache."""
    for start in range(0, len(lanes), _BLOCK):
        block = lanes[start : start + _BLOCK]
        for lane in range(len(rows)):
            row = by_row[rows[lane], start:]
            for hand in range(len(block)):
                row[hand] = block[hand, lane]
        block[:] = 0


@compiled
def sweep(own: Lineup, rival: Lineup, reach: Floats, payoffs: Floats, showdowns: int, values: Floats) -> None:
    """Adds to `values` [hand, ending] the `payoffs` [result, ending] against the rival's `reach` [hand, ending].

    The first so many endings are showdowns, and the others pay as a loss does. One sweep from the weakest hand keeps
    the rival's reach so far, and the part of it that holds each card, which a hand with that card can't meet.
    """
    endings = reach.shape[1]
    total = np.zeros(endings, np.float32)
    holding = np.zeros((CARDS, endings), np.float32)
    for_a_win = payoffs[WIN] - payoffs[TIE]
    for_a_tie = payoffs[TIE] - payoffs[LOSE]
    for_a_loss = payoffs[LOSE]
    nothing = np.zeros(endings, np.float32)
    place = rival_place = 0
    while place < len(own.hands) or rival_place < len(rival.hands):
        is_own = rival_place == len(rival.hands) or (
            place < len(own.hands) and own.strength[place] <= rival.strength[rival_place]
        )
        level = own.strength[place] if is_own else rival.strength[rival_place]
        first = place
        while place < len(own.hands) and own.strength[place] == level:
            value = values[own.hands[place]]
            high = holding[own.cards[place, 0]]
            low = holding[own.cards[place, 1]]
            for lane in range(showdowns):
                value[lane] += for_a_win[lane] * (total[lane] - high[lane] - low[lane])
            place += 1
        while rival_place < len(rival.hands) and rival.strength[rival_place] == level:
            held = reach[rival.hands[rival_place]]
            high = holding[rival.cards[rival_place, 0]]
            low = holding[rival.cards[rival_place, 1]]
            for lane in range(endings):
                total[lane] += held[lane]
                high[lane] += held[lane]
                low[lane] += held[lane]
            rival_place += 1
        for at in range(first, place):
            value = values[own.hands[at]]
            high = holding[own.cards[at, 0]]
            low = holding[own.cards[at, 1]]
            twice = reach[own.same[at]] if own.same[at] >= 0 else nothing  # it was taken off for both of its cards
            for lane in range(showdowns):
                value[lane] += for_a_tie[lane] * (total[lane] - high[lane] - low[lane] + twice[lane])
    for at in range(len(own.hands)):
        value = values[own.hands[at]]
        high = holding[own.cards[at, 0]]
        low = holding[own.cards[at, 1]]
        twice = reach[own.same[at]] if own.same[at] >= 0 else nothing
        for lane in range(endings):
            value[lane] += for_a_loss[lane] * (total[lane] - high[lane] - low[lane] + twice[lane])


@compiled
def into_buckets(by_hand: Floats, groups: Ints, buckets: Ints, shares: Floats, by_bucket: Floats) -> None:
    """From [hand, lane] to [bucket, lane]. `groups` is [hand], and the next two are [group, kind of river card]."""
    lanes = by_bucket.shape[1]
    by_group = np.zeros((len(buckets), lanes), np.float32)
    for hand, group in enumerate(groups):
        for lane in range(lanes):
            by_group[group, lane] += by_hand[hand, lane]
    by_bucket[:] = 0
    for group in range(len(buckets)):
        for kind, bucket in enumerate(buckets[group]):
            share = shares[group, kind]
            for lane in range(lanes):
                by_bucket[bucket, lane] += share * by_group[group, lane]


@compiled
def out_of_buckets(
    by_bucket: Floats, groups: Ints, buckets: Ints, shares: Floats, added: Floats, by_hand: Floats
) -> None:
    """Multiplies the first lanes of `by_hand` by the mean over a hand's buckets, plus `added` [hand, lane]."""
    lanes = by_bucket.shape[1]
    by_group = np.zeros((len(buckets), lanes), np.float32)
    for group in range(len(buckets)):
        for kind, bucket in enumerate(buckets[group]):
            share = shares[group, kind]
            for lane in range(lanes):
                by_group[group, lane] += share * by_bucket[bucket, lane]
    for hand, group in enumerate(groups):
        for lane in range(lanes):
            by_hand[hand, lane] *= by_group[group, lane] + added[hand, lane]


@compiled
def value_by_bucket(reach: Floats, rows: Ints, payoffs: Floats, kinds: int, nodes: Ints, values: Floats) -> None:
    """A rough river's endings. Its hands are each level of strength in turn, with one for each kind of river card."""
    below = np.empty(reach.shape[1] + kinds, np.float32)
    total = np.empty(reach.shape[1], np.float32)
    for ending, node in enumerate(nodes):
        held = reach[rows[ending]]
        value = values[node]
        below[:kinds] = 0
        for start in range(0, len(held), kinds):
            lower = below[start:]
            level = held[start:]
            higher = below[start + kinds :]
            for kind in range(kinds):
                higher[kind] = lower[kind] + level[kind]
        for start in range(0, len(held), kinds):
            every = below[len(held) :]
            level = total[start:]
            for kind in range(kinds):
                level[kind] = every[kind]
        lost = payoffs[LOSE, ending]
        swing = payoffs[WIN, ending] - lost
        # Within one level a hand wins as often as it loses.
        for hand in range(len(held)):
            value[hand] = lost * total[hand] + swing * (below[hand] + HALF * held[hand])
