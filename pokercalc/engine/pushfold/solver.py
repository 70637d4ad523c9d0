"""From a spot to its solution."""

from ..problems import Notice
from ..table.spot import Spot, big_blind_worth, check_table, post, spot_prizes
from .equilibrium import ACCEPTABLE_MBB, find_equilibrium
from .evaluator import Evaluator
from .locks import Locks
from .prices import Prices
from .solution import Decision, Solution
from .tree import grow, value_endings


def check_spot(spot: Spot) -> None:
    """Raise InputError for a spot that has no answer, without solving it."""
    check_table(spot)
    if spot.locks:
        Locks(spot.locks, grow(post(spot)).decisions)


def solve(spot: Spot, *, target_mbb: float = 0.05, max_iterations: int = 600) -> Solution:
    """Nash ranges for every decision that is not locked, to within `target_mbb` or as near as `max_iterations` gets.

    >>> solution = solve(Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips"))
    >>> [(decision.player, decision.all_in, round(decision.percent)) for decision in solution.decisions]
    [(0, (), 58), (1, (0,), 37)]
    """
    check_spot(spot)
    posting, unit = post(spot), big_blind_worth(spot)
    tree = grow(posting)
    endings = value_endings(spot, tree)
    evaluator, locks = Evaluator(tree, endings, unit), Locks(spot.locks, tree.decisions)
    found = find_equilibrium(evaluator, locks, target_mbb, max_iterations)

    prices = Prices(posting, endings, found.evaluation.ordering_chances)
    strategy = locks.impose(found.strategy.astype(float).round(3))
    decisions = tuple(
        Decision(player, all_in, played, gain, prices.of_call(player, all_in) if all_in else None, locked)
        for (player, all_in), played, gain, locked in zip(
            tree.decisions, strategy, found.gain.astype(float) * unit, locks.locked.tolist(), strict=True
        )
    )
    _, notices = spot_prizes(spot)
    if found.error_mbb > ACCEPTABLE_MBB:
        notices += (Notice("not_converged", {"error": found.error_mbb}),)
    equity = tuple(evaluator.equity(found.evaluation).tolist())
    return Solution(spot, decisions, equity, found.error_mbb, notices, tuple(endings))
