"""Make pokercalc/engine/data/preflop.npz. Run `python -m scripts.preflop_tables.build`; it needs a C compiler."""

from itertools import permutations
from math import comb

import numpy as np

from pokercalc.engine.arrays import Floats
from pokercalc.engine.cards.hands import COMBOS
from pokercalc.engine.cards.tables import RANK_COUNTS, TABLES_FILE, all_orderings

from . import counting
from .counting import Ints

SEED = 1
BATCHES = 64  # of 4,096 boards
COMPONENTS = 48
DEALT = COMBOS / COMBOS.sum()


def dead_rank_gains(wins_by_rank: Ints, deals: Ints) -> Floats:
    """[rank, hand, rival]: the equity gained when a card of the rank is dead, times the share of it left to be dead."""
    wins = wins_by_rank.sum(0) / 5
    left = 4 - RANK_COUNTS.T[:, :, None] - RANK_COUNTS.T[:, None, :]
    # Summed over the cards of the rank that are left: a board can be dealt unless it holds the dead card.
    change = ((left * wins - wins_by_rank) / comb(47, 5) - left * wins / comb(48, 5)) / deals
    gains: Floats = (change - change.transpose(0, 2, 1)) / 2 / (4 * 48 / 52)
    return gains


def finish_chances(counts: Ints, deals: Ints) -> Floats:
    """[kind, top, middle, bottom]: the chance of each finish, times the weight of the deal."""
    finishes = counts.astype(np.float32)
    # Tied hands can swap places, and each way round was sampled with other suits.
    finishes[1] = (finishes[1] + finishes[1].transpose(1, 0, 2)) / 2
    finishes[2] = (finishes[2] + finishes[2].transpose(0, 2, 1)) / 2
    finishes[3] = np.mean([finishes[3].transpose(axes) for axes in permutations(range(3))], axis=0)
    together = deals / deals.sum() / np.einsum("a,b,c->abc", DEALT, DEALT, DEALT)
    finishes *= together / np.maximum(all_orderings(finishes).sum(0), 1)
    return finishes


def emphasis(together: Floats, wins: Floats) -> Floats:
    """[hand]: how much its errors count. Errors cancel over a wide range, so the hands of tight ranges count most."""
    equity = (together + wins - wins.T) / 2
    against = DEALT
    for _ in range(2):  # rank the hands against any two cards, then against the better ones
        order = np.argsort(-(equity @ against) / (together @ against))
        narrowest = DEALT[order].cumsum()[order.argsort()]  # the tightest range that holds the hand
        against = DEALT / narrowest
    weights: Floats = np.sqrt(DEALT / narrowest**0.8)
    return weights


def find_basis(finishes: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """A weighted Tucker basis [hand, component], the weightiest first, and the matrix that projects onto it."""
    weighted = finishes * np.einsum("a,b,c->abc", weights, weights, weights).astype(np.float32)
    unfolded = (ordering.reshape(169, -1).astype(float) for ordering in all_orderings(weighted))
    vectors = np.linalg.eigh(np.sum([rows @ rows.T for rows in unfolded], axis=0)).eigenvectors[:, ::-1][:, :COMPONENTS]
    return vectors / weights[:, None], vectors * weights[:, None]


def save(deals: Ints, wins_by_rank: Ints, three_way_deals: Ints, finish_counts: Ints) -> None:
    together = deals / deals.sum() / np.outer(DEALT, DEALT)
    wins = together * wins_by_rank.sum(0) / (5 * comb(48, 5) * deals)
    finishes = finish_chances(finish_counts, three_way_deals)
    basis, project = find_basis(finishes, emphasis(together, wins))
    dead_rank = together * dead_rank_gains(wins_by_rank, deals)
    arrays = {
        "together": together,
        "wins": wins,
        "basis": basis,
        "dead_rank": np.einsum("rhg,ha,gb->bra", dead_rank, project, project, optimize=True),
        "finishes": np.einsum("ktmb,tx,my,bz->kxyz", finishes, project, project, project, optimize=True),
    }
    single = {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}
    np.savez(str(TABLES_FILE), allow_pickle=False, **single)


if __name__ == "__main__":
    counter = counting.compile_counter()
    save(
        counting.two_way_deals(),
        counting.two_way_wins(counter),
        counting.three_way_deals(),
        counting.three_way_finishes(counter, BATCHES, SEED),
    )
