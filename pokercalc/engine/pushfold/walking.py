"""A push/fold solution as a tree. Its moves are F and A, which is also a call."""

from functools import cache

import numpy as np

from ..table.solved import Choice, Ending, Line, SolvedTree
from ..table.spot import post
from .evaluator import SLIP, SLIP_IN
from .solution import Solution
from .tree import follow


def solved_tree(solution: Solution) -> SolvedTree:
    posting = post(solution.spot)
    decisions = {(each.player, each.all_in): each for each in solution.decisions}
    payoffs = {
        tuple(members): payoff
        for group in solution.endings
        for members, payoff in zip(group.members.tolist(), group.payoff, strict=True)
    }

    @cache
    def point(line: Line) -> Choice | Ending:
        seat, pot = follow(posting, line)
        if seat is None:
            return Ending(pot, payoffs[pot], is_all_in=True)
        found = decisions[seat, pot]
        strategy = np.array([1 - found.strategy + SLIP, found.strategy + SLIP_IN])
        return Choice(seat, ("F", "A"), strategy, np.array([0 * found.gain, found.gain]))

    return point
