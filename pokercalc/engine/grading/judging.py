"""Solving for a real decision, and grading the move that was made there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, TypeAlias

from ..preflop import (
    GRADING,
    ROUGH,
    STANDARD,
    ActionAbstraction,
    Precision,
    PreflopSolution,
    PreflopSpot,
    Progress,
    SubgameSolver,
    call_odds,
    in_a_pot_of,
    no_progress,
    smallest_tree,
    solve_line,
    solve_subgame,
    solved_tree,
)
from ..preflop.tree import Held
from ..table.notation import Line
from ..table.situation import effective_stack, is_call_all_in, move_kind
from ..table.spot import big_blind_worth
from ..table.state import HandState
from .grades import GradedMove, grade_move
from .steps import RealMove, Step, as_played, is_stray_limp, steps_of, with_move, with_typical
from .strategy import NodeStrategy

Doubt: TypeAlias = Literal["crowded_flop", "deep_stacks"]

_RARE = 0.1  # of the hands that a player goes on with
_SECOND_LOOK = ROUGH._replace(target_mbb=5, max_iterations=100)
_FIRST_LEAD, _SECOND_LEAD = 0.02, 0.1  # big blinds, by which the move must be best for a look to be enough
_DEEPEST = 100  # big blinds


@dataclass(frozen=True)
class Judgement:
    solution: PreflopSolution  # from the decision at `line`
    line: Line
    state: HandState
    moves: Line
    solved: NodeStrategy
    graded: GradedMove
    is_first_look: bool = False  # enough for this move with this hand, but rough for the rest of the range

    @property
    def spot(self) -> PreflopSpot:
        return self.solution.spot


def judge(
    table: PreflopSpot,
    moves: Sequence[RealMove],
    at: int,
    hand: str,
    *,
    effort: int = 1,
    looks_first: bool = True,
    progress: Progress = no_progress,
) -> Judgement:
    """The verdict on the real move at that index. Reviews and pasted hands both get theirs here. May raise InputError.

    Every solve goes on `effort` times as long as usual.
    """
    steps = steps_of(table, moves)
    step = steps[at]
    spot = _as_it_stood(as_played(table, steps, step.seat), steps, step)
    tree = smallest_tree(spot, step.line)
    # Most moves are right by so much that a rough look shows it, and most of those are folds. A pot of two flatters
    # playing on, so it is only for a fold, and there a small lead is enough.
    pot_of_two = in_a_pot_of(2, spot, step.line) if step.move == "F" else None
    looks = [(pot_of_two, ROUGH, _FIRST_LEAD), (tree, _SECOND_LOOK, _SECOND_LEAD)]
    for looked_at, precision, lead in looks if looks_first else ():
        if looked_at:
            found = _judged(*looked_at, step.move, hand, subgame_solver(precision, effort, progress))
            if found.graded.lead >= lead * big_blind_worth(spot):
                return replace(found, is_first_look=True)
    return _judged(*tree, step.move, hand, subgame_solver(GRADING, effort, progress))


def subgame_solver(precision: Precision, effort: int, progress: Progress) -> SubgameSolver:
    # The error falls about as the iterations to the power of 1.5.
    target_mbb = precision.target_mbb / effort**1.5
    narrow = Precision(target_mbb, effort * precision.max_iterations, precision.hand_bb, is_for_first_decision=True)

    @cache  # the decisions on the way are asked for more than once
    def solve(spot: PreflopSpot, asked: Precision, line: Line, held: Held) -> PreflopSolution:
        return solve_subgame(spot, narrow if asked == STANDARD else asked, line, held, progress)

    return solve


def _as_it_stood(spot: PreflopSpot, steps: Sequence[Step], step: Step) -> PreflopSpot:
    """No player to come is taken as typical yet, and the hero's own earlier moves are given like anyone's."""
    first_in = min(step.state.acted | {step.seat})
    opponents = tuple(
        kind if seat in step.state.acted or (seat != step.seat and kind != "typical") else None
        for seat, kind in enumerate(spot.opponents)
    )
    spot = replace(spot, opponents=opponents if any(opponents) else ())
    for earlier in steps[: steps.index(step)]:
        if earlier.seat == step.seat and not earlier.ungraded:
            spot = with_move(spot, earlier.line, earlier.state, earlier.move, beside=False)
            if is_stray_limp(earlier.state, earlier.move):
                spot = with_typical(spot, step.seat)
    # A solve that starts at the first player in saves most of the tree in most hands. A lock before him still counts.
    locked = (len(line) for line in ActionAbstraction(spot).locks)
    return replace(spot, first_player=min(first_in, len(spot.stacks) - 2, *locked))


def _judged(spot: PreflopSpot, line: Line, move: str, hand: str, solve: SubgameSolver) -> Judgement:
    ActionAbstraction(spot).follow((*line, move))
    spot = with_moves_off_the_book(spot, line, solve)
    state = ActionAbstraction(spot).reached(line)
    solution = solve_line(spot, line, solve=solve)
    decision = solution.decisions["-".join(line)]
    solved = NodeStrategy.of(decision)
    if "C" in decision.actions and move_kind(state, "C") == "call":
        solved = replace(solved, odds=call_odds(solved_tree(solution), line, "C"))
    graded = grade_move(state, solved, hand, decision.actions.index(move))
    return Judgement(solution, line, state, decision.actions, solved, graded)


def with_moves_off_the_book(spot: PreflopSpot, line: Line, solve: SubgameSolver) -> PreflopSpot:
    """Where the solution hardly makes a move, it can't say what the player holds.

    A first move then gets the typical player's range, and a later one becomes the player's only way to play on. They
    are taken in order, since each changes what every later move means.
    """
    abstraction = ActionAbstraction(spot)
    for length, move in enumerate(line):
        before = line[:length]
        state = abstraction.follow(before)
        if move == "F" or abstraction.given(state, before) is not None:
            continue
        decision = solve_line(spot, before, solve=solve).decisions["-".join(before)]
        goes_on = dict(zip(decision.actions, decision.percent, strict=True))
        goes_on.pop("F", None)
        if len(goes_on) == 1 or goes_on[move] > _RARE * sum(goes_on.values()):
            continue
        if state.seat in state.acted:
            spot = replace(spot, only=(*spot.only, "-".join((*before, move))))
        else:
            spot = with_typical(spot, state.seat)
        abstraction = ActionAbstraction(spot)
    return spot


def doubts(state: HandState, moves: Line, graded: GradedMove) -> list[Doubt]:
    """Why the model is rougher than usual for the move that was made or the best one. That changes no grade."""
    found: list[Doubt] = []
    to_the_flop = {seat for seat in state.still_in if seat in state.acted | {state.seat} and not state.is_all_in(seat)}
    if not state.raisers:  # then the big blind sees the flop for nothing
        to_the_flop.add(state.still_in[-1])
    is_a_call = "C" in (moves[graded.move], moves[graded.best]) and not is_call_all_in(state)
    if is_a_call and len(to_the_flop) > 2:
        found.append("crowded_flop")
    if effective_stack(state) > _DEEPEST:
        found.append("deep_stacks")
    return found
