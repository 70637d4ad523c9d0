"""A solve from one decision, however rare it is and however many players are in.

It holds the ranges of the moves before it still, and solves only what follows. Those ranges come from locks, or from
solving the earlier decisions in the same way. docs/preflop-solver.md has the reasons.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from ..cards.hands import HANDS
from ..cards.tables import DEALT
from ..limits import MAX_POT_PLAYERS
from ..table.notation import Line
from ..table.state import HandState
from .abstraction import ActionAbstraction, check_preflop
from .notation import is_crowded, respell, with_most_in
from .precision import FOR_FOLDS, STANDARD, Precision
from .solution import PreflopDecision, PreflopSolution
from .solver import Progress, no_progress, solve_subgame
from .spot import PreflopSpot
from .tree import Held, count_decisions

SubgameSolver: TypeAlias = Callable[[PreflopSpot, Precision, Line, Held], PreflopSolution]

# A move that the solution never makes is given this share of the hands that get there, as a tremble. Most of it goes to
# those for which the move loses least: a hand's part halves with each such share of the hands that do better by it.
_TREMBLE, _HALVING = 1e-3, 0.03


class _Way:
    """The decisions on the way to one, each with the range that is held for its move."""

    def __init__(self, abstraction: ActionAbstraction, whole: PreflopSolution | None, solve: SubgameSolver) -> None:
        self.abstraction = abstraction
        self.spot = abstraction.spot
        self.solve = solve
        self.solution = whole  # the latest, in which the next decision may be settled already
        self.rough: PreflopSolution | None = None
        self.decisions: dict[str, PreflopDecision] = {}
        self.held: Held = ()
        self.reach = 1.0
        self.hand_reach = np.ones((len(self.spot.stacks), len(HANDS)))  # [seat, hand]

    def take(self, line: Line, state: HandState, move: str) -> None:
        """Goes past the decision at `line`."""
        decision = self._decision(line, state, move)
        hand_reach = self.hand_reach[state.seat].copy()
        decision = replace(decision, line="-".join(line), reach=self.reach, hand_reach=hand_reach)
        action = decision.actions.index(move)
        if not decision.locked and move != "F":
            decision = replace(decision, strategy=with_a_tremble(decision, action))
        self.decisions[decision.line] = decision
        self.held += (tuple(decision.strategy[action].astype(float).round(7).tolist()),)
        self.reach *= decision.percent[action] / 100
        self.hand_reach[state.seat] *= decision.strategy[action]

    def _decision(self, line: Line, state: HandState, move: str) -> PreflopDecision:
        known = self._found(self.solution, line)
        given = self.abstraction.given(state, line)
        if given is not None:
            return known or self._locked(line, state, given)
        if move == "F":
            # A fold only tells which cards are out, so a rough solve with nobody coming in behind is enough.
            known = known or self._found(self.rough, line)
            if known is None:
                players_in = max(len(state.entered | {state.seat}), 2)
                small = with_most_in(self.spot, min(players_in, self.spot.most_in))
                self.rough = self.solve(small, FOR_FOLDS, line, self.held)
                known = self._found(self.rough, line)
            assert known is not None
            return known
        # A solve that began earlier had no room behind a crowded decision.
        gains_room = is_crowded(state) and self.spot.most_in > MAX_POT_PLAYERS
        if known is None or not known.is_settled or gains_room:
            self.solution = self.solve(self.spot, STANDARD, line, self.held)
            return self.solution.decisions["-".join(line)]
        return known

    def _found(self, solution: PreflopSolution | None, line: Line) -> PreflopDecision | None:
        if solution is None:
            return None
        written = respell(self.spot, line, self.spot.most_in, solution.spot.most_in)
        return None if written is None else solution.decisions.get("-".join(written))

    def _locked(self, line: Line, state: HandState, strategy: Floats) -> PreflopDecision:
        """Nothing has solved it, so it has no values."""
        return PreflopDecision(
            line="",
            player=state.seat,
            actions=self.abstraction.actions(state, line),
            strategy=strategy,
            gain=np.zeros_like(strategy),
            baseline=0,
            hand_reach=strategy[0],
            reach=0,
            realisation=None,
            locked=True,
            is_settled=False,
        )


def with_a_tremble(decision: PreflopDecision, action: int) -> Floats:
    """[action, hand]: the strategy, in which the action has a range that a player could hold however rare it is."""
    arriving = DEALT * (decision.hand_reach if decision.hand_reach.any() else 1)
    arriving /= arriving.sum()
    order = np.argsort(decision.gain.max(0) - decision.gain[action], kind="stable")
    ahead = arriving[order].cumsum() - arriving[order]
    doing_better = ahead[order.argsort()]  # [hand]: the share of the hands that lose less by the action
    tremble = 0.5 ** (doing_better / _HALVING)
    missing = max(_TREMBLE - arriving @ decision.strategy[action], 0)
    tremble = np.minimum(tremble * missing / (arriving @ tremble), 1)
    strategy: Floats = decision.strategy * (1 - tremble)
    strategy[action] += tremble
    return strategy


def solve_line(
    spot: PreflopSpot, line: Line, *, whole: PreflopSolution | None = None, solve: SubgameSolver = solve_subgame
) -> PreflopSolution:
    """The decisions on the way to the one at `line`, that one, and those after it.

    The error and the equities count from that decision. `whole` is a solution of the same table to take the earlier
    ranges from, where it has settled them. `solve` is called for each subgame, so that a caller can keep or queue them.
    """
    abstraction = check_preflop(spot)
    abstraction.reached(line)
    way = _Way(abstraction, whole, solve)
    state = abstraction.root
    for length, move in enumerate(line):
        if not abstraction.is_skipped(state):
            way.take(line[:length], state, move)
        state = state.after(move)
    solution = solve(spot, STANDARD, line, way.held)
    later = {text: replace(each, reach=way.reach * each.reach) for text, each in solution.decisions.items()}
    return replace(solution, decisions=way.decisions | later)


def check_line(spot: PreflopSpot, line: Line) -> None:
    """Raise InputError for a line that leads to no decision, or to one with too many after it."""
    abstraction = check_preflop(spot)
    abstraction.reached(line)
    count_decisions(abstraction, line)


def solve_lines(
    spot: PreflopSpot, lines: Sequence[Line], precision: Precision = STANDARD, progress: Progress = no_progress
) -> PreflopSolution:
    """Just these decisions, each solved from itself. The equities are the first one's, and the error the largest."""
    done = 0

    @lru_cache(8)  # lines that start alike share their earlier solves
    def solve(spot: PreflopSpot, asked: Precision, line: Line, held: Held) -> PreflopSolution:
        how_far = precision if asked == STANDARD else asked
        return solve_subgame(spot, how_far, line, held, lambda _fraction: progress(done / len(lines)))

    found = {}
    for line in lines:
        solution = solve_line(spot, line, solve=solve)
        text = "-".join(line)
        found[text] = replace(solution, decisions={text: solution.decisions[text]}, terminals=())
        done += 1
    worst = max(found.values(), key=lambda each: (len(each.notices), each.error_mbb))
    return replace(
        next(iter(found.values())),
        decisions={text: each.decisions[text] for text, each in found.items()},
        error_mbb=max(each.error_mbb for each in found.values()),
        notices=worst.notices,
    )
