"""From a spot to its solution."""

from ..problems import Notice
from .endings import value_endings
from .equilibrium import ACCEPTABLE_MBB, find_equilibrium
from .play import Play
from .prices import Prices
from .solution import Decision, Solution
from .spot import Spot, big_blind_worth, check_spot, post, spot_prizes
from .tree import grow


def solve(spot: Spot, *, target_mbb: float = 0.05, max_iterations: int = 600) -> Solution:
    """Nash ranges for every decision, to within `target_mbb` or as near as `max_iterations` gets.

    >>> solution = solve(Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips"))
    >>> [(decision.player, decision.all_in, round(decision.percent)) for decision in solution.decisions]
    [(0, (), 58), (1, (0,), 37)]
    """
    check_spot(spot)
    posting, unit = post(spot), big_blind_worth(spot)
    tree = grow(posting)
    endings = value_endings(spot, tree)
    play = Play(tree, endings, unit)
    found = find_equilibrium(play, target_mbb, max_iterations)

    prices = Prices(posting, endings, found.outcome.ordering_chances)
    decisions = tuple(
        Decision(player, all_in, played, gain, prices.of_call(player, all_in) if all_in else None)
        for (player, all_in), played, gain in zip(
            tree.decisions, found.strategy.astype(float).round(3), found.gain.astype(float) * unit, strict=True
        )
    )
    _, notices = spot_prizes(spot)
    if found.error_mbb > ACCEPTABLE_MBB:
        notices += (Notice("not_converged", {"error": found.error_mbb}),)
    return Solution(spot, decisions, tuple(play.equity(found.outcome).tolist()), found.error_mbb, notices)
