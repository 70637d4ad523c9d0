"""Push/fold is the tree in which every action is a fold or an all-in. This names its decisions by who is in."""

from dataclasses import replace

import numpy as np

from ..cards.hands import HANDS
from ..preflop import FINE, PreflopDecision, Progress, PushOrFold, no_progress, solve_tree
from ..problems import InputError
from ..table.notation import read_line
from ..table.spot import Spot, check_table
from ..table.state import HandState
from .solution import Decision, Solution, walk_to

ACCEPTABLE_MBB = 1.0


def check_spot(spot: Spot) -> PushOrFold:
    """Raise InputError for a spot that has no answer, without solving it."""
    check_table(spot)
    abstraction = PushOrFold(spot)
    for index, lock in enumerate(spot.locks):
        line, state = walk_to(abstraction.root, lock.player, lock.all_in)
        if state.player != lock.player or _earlier_seats_in(state) != tuple(sorted(lock.all_in)):
            raise InputError("no_such_decision", "locks", index)
        if line in abstraction.locks:
            raise InputError("locked_twice", "locks", index)
        if len(lock.strategy) != len(HANDS) or not all(0 <= frequency <= 1 for frequency in lock.strategy):
            raise InputError("bad_strategy", "locks", index)
        abstraction.locks[line] = np.array([1 - np.array(lock.strategy), lock.strategy])
    return abstraction


def solve(
    spot: Spot,
    *,
    target_mbb: float = FINE.target_mbb,
    max_iterations: int = FINE.max_iterations,
    progress: Progress = no_progress,
) -> Solution:
    """Nash ranges for every decision that is not locked, to within `target_mbb` or as near as `max_iterations` gets.

    >>> solution = solve(Spot(stacks=(1000, 1000), small_blind=50, big_blind=100, model="chips"))
    >>> [(decision.player, decision.all_in, round(decision.percent)) for decision in solution.decisions]
    [(0, (), 58), (1, (0,), 37)]
    """
    abstraction = check_spot(spot)
    precision = FINE._replace(target_mbb=target_mbb, max_iterations=max_iterations)
    whole = solve_tree(abstraction, precision, ACCEPTABLE_MBB, progress=progress)
    whole = replace(whole, decisions={line: _agreeing(decision) for line, decision in whole.decisions.items()})
    states = {"": abstraction.root}
    decisions = []
    for line, decision in whole.decisions.items():
        before, _dash, move = line.rpartition("-")
        state = states[before].after(move) if line else abstraction.root
        states[line] = state
        all_in = _earlier_seats_in(state)
        strategy = decision.strategy[1]
        gain = decision.gain[1]
        decisions.append(Decision(state.seat, all_in, strategy, gain, decision.locked, read_line(line), whole))
    decisions.sort(key=lambda each: (each.player, len(each.all_in), each.all_in))
    return Solution(spot, tuple(decisions), whole.equity, whole.error_mbb, whole.notices)


def _earlier_seats_in(state: HandState) -> tuple[int, ...]:
    return tuple(seat for seat in state.still_in if seat < state.seat)


def _agreeing(decision: PreflopDecision) -> PreflopDecision:
    """Gains against the fold. An unlocked hand that is mixed, or on the wrong side by next to nothing, gains 0."""
    gain = (decision.gain - decision.gain[0]).astype(float)
    if decision.locked:
        return replace(decision, gain=gain)
    strategy = decision.strategy.astype(float).round(3)
    goes_against_its_gain = strategy[1] != (gain[1] > 0)
    is_indifferent = abs(gain[1]) <= decision.margin
    gain[1, goes_against_its_gain & is_indifferent] = 0
    return replace(decision, strategy=strategy, gain=gain)
