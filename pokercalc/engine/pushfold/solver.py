"""From a spot to its solution."""

from ..problems import Notice
from ..table.locks import Locks
from ..table.spot import Spot, big_blind_worth, post, spot_prizes
from .endings import value_endings
from .equilibrium import ACCEPTABLE_MBB, find_equilibrium
from .play import Play
from .prices import Prices
from .refusals import check_spot
from .solution import Decision, Solution
from .tree import grow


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
    play, locks = Play(tree, endings, unit), Locks(spot.locks, tree.decisions)
    found = find_equilibrium(play, locks, target_mbb, max_iterations)

    prices = Prices(posting, endings, found.outcome.ordering_chances)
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
    return Solution(spot, decisions, tuple(play.equity(found.outcome).tolist()), found.error_mbb, notices)
