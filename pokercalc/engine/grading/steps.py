"""What players really did before the flop, in the model's terms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from ..limits import MAX_SEATS
from ..preflop import ActionAbstraction, PreflopSpot, with_most_in
from ..problems import InputError
from ..table.notation import Line, action_order, raise_to
from ..table.situation import is_call_all_in, move_kind
from ..table.spot import Table
from ..table.state import HandState

UngradedReason: TypeAlias = Literal["against_the_rules", "no_choice", "three_or_more"]
Play: TypeAlias = Literal["all-in", "fold", "other"]

NEARLY_ALL_IN = 0.1  # of a stack: a raise that leaves less behind is an all-in
SAME_SIZE = 0.15  # the hero's raise takes the place of a default one that is within this share of it


class RealMove(NamedTuple):
    seat: int
    kind: Literal["fold", "check", "call", "raise"]
    total: float  # the player's chips in on this street after it, antes aside


class Step(NamedTuple):
    seat: int
    line: Line  # written for a pot that every seat may enter
    state: HandState  # after the line
    move: str  # empty where the model can't hold it
    ungraded: UngradedReason | None = None


def _code(state: HandState, real: RealMove) -> str:
    if real.kind != "raise":
        return "F" if real.kind == "fold" else "C"
    total = real.total + state.table.ante
    stake = state.posting.stakes[real.seat]
    if total >= state.effective_stake - state.posting.tolerance or stake - total < NEARLY_ALL_IN * stake:
        return "A"
    least = state.in_big_blinds(state.price + state.least_raise)
    size = max(round(state.in_big_blinds(total), 2), least)
    return "A" if size >= state.in_big_blinds(state.effective_stake) else raise_to(size)


def steps_of(table: Table, moves: Sequence[RealMove]) -> list[Step]:
    """One for each real move. From the first that breaks the model's rules, none has a grade."""
    state = HandState.start(table, MAX_SEATS)
    line: Line = ()
    steps = []
    for at, real in enumerate(moves):
        if real.seat != state.player:
            steps.append(Step(real.seat, line, state, "", "no_choice"))
            continue
        code = _code(state, real)
        try:
            state.check(code)
        except InputError:
            return steps + [Step(later.seat, line, state, "", "against_the_rules") for later in moves[at:]]
        steps.append(Step(real.seat, line, state, code))
        state = state.after(code)
        line = (*line, code)
    return steps


def first_plays(table: Table, moves: Sequence[RealMove], hero: int) -> dict[int, Play]:
    """By seat, each player's first move as push/fold sees it, as far as the hero's."""
    plays: dict[int, Play] = {}
    for real, step in zip(moves, steps_of(table, moves), strict=True):
        if hero in plays:
            break
        # A call that leaves chips to play for is only a call.
        is_all_in = step.move == "A" or (step.move == "C" and is_call_all_in(step.state))
        if real.kind == "fold":
            plays.setdefault(real.seat, "fold")
        else:
            plays.setdefault(real.seat, "all-in" if is_all_in else "other")
    return plays


def as_played(table: PreflopSpot, steps: Sequence[Step], hero: int) -> PreflopSpot:
    """The tree of a real hand, as far as the hero's last move, for a pot that every seat may enter.

    An opponent's size takes the place of the others. The hero's is offered beside them, so that a bad size costs
    something. An opponent who limps outside the small blind is off the book, and becomes a typical player.
    """
    spot = with_most_in(table, MAX_SEATS)
    graded = [step for step in steps if not step.ungraded]
    while graded and graded[-1].seat != hero:
        graded.pop()
    for step in graded:
        if step.seat != hero and is_stray_limp(step.state, step.move):
            spot = with_typical(spot, step.seat)
        spot = with_move(spot, step.line, step.state, step.move, beside=step.seat == hero)
    return spot


def is_stray_limp(state: HandState, move: str) -> bool:
    return move_kind(state, move) == "limp" and state.seat != len(state.put_in) - 2


def with_typical(spot: PreflopSpot, seat: int) -> PreflopSpot:
    opponents = list(spot.opponents or [None] * len(spot.stacks))
    opponents[seat] = opponents[seat] or "typical"  # a known player stays one
    return replace(spot, opponents=tuple(opponents))


def with_move(spot: PreflopSpot, line: Line, state: HandState, move: str, *, beside: bool) -> PreflopSpot:
    """With the move on offer at that decision. A lock there keeps the sizes that it names."""
    abstraction = ActionAbstraction(spot)
    usual = abstraction.actions(state, line)
    sizes = [other for other in usual if other[0] == move[0] == "R" and line not in abstraction.locks]
    replaced = {size for size in sizes if not beside or abs(float(move[1:]) / float(size[1:]) - 1) <= SAME_SIZE}
    actions = tuple(sorted({*usual} - replaced | {move}, key=action_order))
    if actions == usual:
        return spot
    return replace(spot, moves=tuple((dict(spot.moves) | {"-".join(line): actions}).items()))
