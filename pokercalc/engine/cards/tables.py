"""The preflop tables that scripts/preflop_tables makes.

A chance in them is multiplied by its deal's weight: how much likelier the hands are to be dealt together from one
deck than each from a deck of its own. A table times a range therefore accounts for card removal.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import product

import numpy as np

from ..arrays import Floats
from ..limits import MAX_POT_PLAYERS
from .hands import COMBOS, HANDS, RANKS

TABLES_FILE = files("pokercalc.engine") / "data" / "preflop.npz"

# For each number of players, every result of a showdown: [ordering, player], how many rivals beat that player.
ORDERINGS = {
    size: np.array(
        [
            places
            for places in product(range(size), repeat=size)
            if all(place == sorted(places).index(place) for place in places)
        ]
    )
    for size in range(1, MAX_POT_PLAYERS + 1)
}
DEALT = (COMBOS / COMBOS.sum()).astype(np.float32)  # [hand]: its chance
RANK_COUNTS = np.array([[hand[:2].count(rank) for rank in RANKS] for hand in HANDS], np.float32)  # [hand, rank]

# The weight of a deal in two parts: `together` is RANK_COUNTS @ BY_RANK, plus BY_HAND on its diagonal. Two cards of one
# rank are the same card one time in four. That takes off the very same combo twice, which the diagonal puts back.
_APART = 1326 / 1225  # a hand's combos in a whole deck, over those once another hand is dealt
BY_RANK = (_APART * (1 / 2 - RANK_COUNTS.T / 4)).astype(np.float32)  # [rank, hand]
BY_HAND = (_APART / COMBOS).astype(np.float32)  # [hand]


@dataclass(frozen=True, eq=False)
class PreflopTables:
    """The two large tables are held in a basis: a component is one of its columns, a pattern over the 169 hands."""

    together: Floats  # [hand, rival]: the weight of the deal
    two_way: Floats  # [result, rival, hand]: any result, a win for the hand, a tie
    equity: Floats  # [rival, hand]: the hand's share of a two-way pot
    basis: Floats  # [hand, component]
    # [rival's component, rank, component]: the equity that a hand gains when a card of the rank is dead
    dead_rank: Floats
    # [kind, top's component, middle's component, bottom's component] of a three-way pot: see all_orderings
    finishes: Floats


def all_orderings(finishes: Floats) -> Floats:
    """From [kind, top, middle, bottom] to [ordering, first, second, third] in seat order.

    Bit 0 of the kind says that the top two tie, and bit 1 that the bottom two do.
    """
    orderings = []
    for places in ORDERINGS[3]:
        seats = places.argsort(kind="stable")
        top, middle, bottom = places[seats].tolist()
        orderings.append(finishes[(top == middle) + 2 * (middle == bottom)].transpose(seats.argsort()))
    return np.array(orderings)


@cache
def tables() -> PreflopTables:
    with TABLES_FILE.open("rb") as file, np.load(file) as stored:
        together = stored["together"]
        wins = stored["wins"]
        return PreflopTables(
            together=together,
            two_way=np.array([together, wins.T, together - wins - wins.T]),
            equity=(together + wins.T - wins) / 2,
            basis=stored["basis"],
            dead_rank=stored["dead_rank"],
            finishes=stored["finishes"],
        )
