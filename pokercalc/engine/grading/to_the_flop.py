"""The ranges with which the players of a real hand come to the flop."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.deck import COMBO_HANDS
from ..cards.hands import HANDS
from ..limits import MAX_SEATS
from ..preflop import (
    ROUGH,
    ActionAbstraction,
    PreflopSpot,
    Progress,
    check_preflop,
    smallest_tree,
    solve_line,
    with_a_tremble,
    with_most_in,
)
from ..problems import InputError
from .judging import subgame_solver, with_moves_off_the_book
from .steps import RealMove, is_stray_limp, steps_of, with_move, with_typical

# A range needs far less work than the loss of one hand does, since its close calls hardly change how a flop is played.
_FOR_RANGES = ROUGH._replace(target_mbb=5, max_iterations=120)


class FlopRanges(NamedTuple):
    weights: Floats  # [seat, combo]
    off_the_book: frozenset[int]  # the seats whose range is not the solution's


def flop_ranges(table: PreflopSpot, moves: Sequence[RealMove], progress: Progress) -> FlopRanges:
    """Each real size takes the place of the default one, the hero's too. May raise InputError."""
    steps = [step for step in steps_of(table, moves) if step.ungraded != "no_choice"]
    if not steps or any(step.ungraded for step in steps):
        raise InputError("against_the_rules")
    while steps[-1].move == "F" and len(steps) > 1:
        steps.pop()

    # Prizes alone shape a range well enough, and a look ahead takes longer than all the rest.
    spot = with_most_in(replace(table, future_hands=0, next_level=None), MAX_SEATS)
    check_preflop(spot)
    for step in steps:
        if is_stray_limp(step.state, step.move):
            spot = with_typical(spot, step.seat)
        spot = with_move(spot, step.line, step.state, step.move, beside=False)
    first_in = min((step.seat for step in steps if step.move != "F"), default=0)
    spot = replace(spot, first_player=min(first_in, len(spot.stacks) - 2))
    spot, before_the_last = smallest_tree(spot, steps[-1].line)
    line = (*before_the_last, steps[-1].move)

    solve = subgame_solver(_FOR_RANGES, 1, progress)
    spot = with_moves_off_the_book(spot, line, solve)
    decisions = solve_line(spot, before_the_last, solve=solve).decisions
    by_hand = np.ones((len(spot.stacks), len(HANDS)))
    for length, move in enumerate(line):
        if move != "F":
            decision = decisions["-".join(line[:length])]
            action = decision.actions.index(move)
            by_hand[decision.player] *= with_a_tremble(decision, action)[action]

    typical = {seat for seat, kind in enumerate(spot.opponents) if kind}
    forced = {ActionAbstraction(spot).follow(tuple(text.split("-"))[:-1]).seat for text in spot.only}
    return FlopRanges(by_hand[:, COMBO_HANDS], frozenset(typical | forced))
