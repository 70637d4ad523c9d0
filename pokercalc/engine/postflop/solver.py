"""From a spot after the flop to its solution."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.equity import check_ranges
from ..cards.hands import HANDS
from ..limits import check_amount
from ..problems import InputError, Notice, blaming
from ..table.spot import spot_prizes
from .solution import PostflopSolution
from .spot import FLOP, RIVER, TURN, PostflopSpot, by_combo, check_pot, pot_worth
from .tree import MAX_MEGABYTES, Forest, PostflopBetting, forests

TARGET_ERROR = 0.5  # percent of the pot's worth
MAX_SIZES = 4  # of bet, and of raise, on one street
_LARGEST_SHARE = 100  # pots
_DEEPEST = 10_000  # big blinds, of the effective stack and of the pot
_ROUGH_HANDS = 16 * 32  # about, on a rough river: its levels times its kinds of card
_SECONDS_PER_MEGABYTE = 0.1


class Checked(NamedTuple):
    betting: PostflopBetting
    forests: list[Forest]
    ranges: Floats  # [player, combo], without those that the board blocks
    megabytes: float


def check_postflop(spot: PostflopSpot) -> Checked:
    """Raise InputError for a spot that has no answer or is too large, before anything is allocated."""
    check_pot(spot)
    check_amount(spot.big_blind, "big_blind")
    if spot.big_blind == 0:
        raise InputError("no_big_blind", "big_blind")
    if max(spot.effective_stack, spot.pot) > _DEEPEST * spot.big_blind:
        raise InputError("too_deep", "big_blind", limit=_DEEPEST)
    if len(spot.cards) not in (3, 4, 5):
        raise InputError("no_flop", "board", count=len(spot.cards))
    if len(spot.ranges) != 2:
        raise InputError("two_ranges", "ranges")
    weights = []
    for player, given in enumerate(spot.ranges):
        with blaming("ranges", player):
            weights.append(by_combo(given))
    check_ranges(weights, spot.cards, ())
    # That leaves out what the other's one known hand blocks, but a solution lists all that the board allows.
    ranges = np.array([check_ranges([own, np.ones_like(own)], spot.cards, ())[0] for own in weights])
    for street in (FLOP, TURN, RIVER):
        for shares in vars(spot.sizes_on(street)).values():
            if len(shares) > MAX_SIZES or not all(0 < share <= _LARGEST_SHARE for share in shares):
                raise InputError("bad_sizes", "sizes", count=MAX_SIZES, most=_LARGEST_SHARE)
    betting = PostflopBetting(spot)
    streets = forests(betting)
    megabytes = _megabytes(streets, np.count_nonzero(ranges, axis=1))
    if megabytes > MAX_MEGABYTES:
        raise InputError("tree_too_heavy", "sizes", limit=MAX_MEGABYTES)
    return Checked(betting, streets, ranges, megabytes)


def _megabytes(streets: list[Forest], combos: Floats) -> float:
    """Of the regrets and the average strategy, which have four bytes for each action of each hand on each board."""
    boards = (1, 49, 49)
    hands = (combos, combos, np.full(2, _ROUGH_HANDS))
    numbers = sum(count * np.dot(forest.slots, own) for forest, count, own in zip(streets, boards, hands, strict=False))
    return float(2 * 4 * numbers / 2**20)


def postflop_seconds(spot: PostflopSpot) -> float:
    """About how long a solve to the usual error takes, on one core. Raises InputError."""
    return _SECONDS_PER_MEGABYTE * check_postflop(spot).megabytes + (spot.street == FLOP)


def solve_postflop(
    spot: PostflopSpot,
    *,
    target_error: float = TARGET_ERROR,
    max_iterations: int = 1000,
    progress: Callable[[float], None] = lambda _fraction: None,
) -> PostflopSolution:
    """Nash ranges for this street, to within `target_error` percent of the pot or as near as `max_iterations` gets.

    `progress` is told the fraction of the work that is done, and may raise to stop it.

    >>> anything = (1.0,) * 169
    >>> pot = {"stacks": (2000, 2000), "players": (0, 1), "pot": 600, "big_blind": 100, "model": "chips"}
    >>> solution = solve_postflop(PostflopSpot(**pot, board="Kh8d5d2cQs", ranges=(anything, anything)))
    >>> solution.decisions["C"].actions, round(sum(solution.equity))
    (('C', 'R1.98', 'R4.5'), 4600)
    """
    checked = check_postflop(spot)
    # It loads numba, which takes 125 MB that a process should not pay until it solves.
    from .learning import PostflopLearner

    learner = PostflopLearner(spot, checked.betting, checked.forests, checked.ranges)
    error = learner.solve(target_error, max_iterations, progress)
    _prizes, notices = spot_prizes(spot.table())
    if error > max(target_error, TARGET_ERROR):
        notices += (Notice("postflop_not_converged", {"error": error}),)
    equity = learner.equity().tolist()
    worth = pot_worth(spot).tolist()
    solution = PostflopSolution(
        spot=spot,
        combo_indexes=(learner.players.combos[0], learner.players.combos[1]),
        decisions={decision.line: decision for decision in learner.decisions()},
        equity=(equity[0], equity[1]),
        pot_worth=(worth[0], worth[1]),
        error=error,
        notices=notices,
    )
    progress(1)
    return solution


def compile_solver() -> None:
    """Compiles every loop or, where numba's cache has it, loads it. A flop needs them all."""
    ranges = [tuple(float(each == hand) for each in HANDS) for hand in ("AA", "KK")]
    pot = {"stacks": (9, 9), "players": (0, 1), "pot": 9, "big_blind": 1, "model": "chips"}
    solve_postflop(PostflopSpot(**pot, board="7h4d2c", ranges=(ranges[0], ranges[1])), max_iterations=1)  # type: ignore[arg-type]
