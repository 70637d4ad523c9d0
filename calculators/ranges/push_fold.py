"""The game in which every player goes all-in or folds."""

from collections.abc import Callable
from typing import Any

import numpy as np
from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.jobs.asking import computed, is_computed
from pokercalc.engine import Floats, Notice, Solution, Spot, solve
from pokercalc.engine.grading import NodeStrategy
from pokercalc.engine.preflop import SolvedTree
from pokercalc.engine.pushfold import DEEPEST, CallPrice, check_spot, solved_tree
from pokercalc.engine.table import HandState, Line, effective_stack

from .game import DecisionNode, Game, LabelledMove, Steps
from .navigator import Selection, nearest

_SECONDS_WHILE_TYPING = 1  # a longer solve waits to be asked for


def shove_title(player: str, rivals: list[str]) -> str:
    titles = (gettext("{player} shoves"), gettext("{player} calls {0}"), gettext("{player} overcalls {0} and {1}"))
    return titles[min(len(rivals), 2)].format(*rivals, player=player)


def solve_for_a_page(spot: Spot, progress: Callable[[float], None]) -> Solution:
    """Finer than by default, where how often a mixed hand is played can be ten points out, which a grid shows."""
    return solve(spot, target_mbb=0.02, progress=progress)


class PushFoldGame(Game):
    spot: Spot

    def check(self) -> None:
        check_spot(self.spot)

    def _asked(self) -> Spot:
        return self.in_chips().spot if self.spot.model == "chips" else self.spot

    def estimate(self) -> str:
        if not self.spot.future_hands:
            return ""
        self.check()
        if self.seconds_ahead < _SECONDS_WHILE_TYPING or is_computed(solve_for_a_page, self._asked()):
            return ""
        return gettext("Looking this far ahead takes about {seconds} s.").format(seconds=round(self.seconds_ahead))

    def solve(self) -> Solution:
        return computed(solve_for_a_page, self._asked(), seconds=self.seconds_ahead)

    def start(self) -> HandState:
        return HandState.start(self.spot)

    def actions(self, state: HandState, line: Line) -> Line:
        return "F", "A"

    def named(self, state: HandState, code: str) -> LabelledMove:
        if code == "F":
            return LabelledMove(code, "fold", gettext("Fold"))
        return (
            LabelledMove(code, "call", gettext("Call"))
            if state.acted
            else LabelledMove(code, "all-in", gettext("All-in"))
        )

    def entered(self, state: HandState, steps: Steps) -> tuple[tuple[int, str], ...]:
        """Push/fold names a decision by all the earlier seats that are in, even those who had no choice."""
        return tuple((seat, "A") for seat in state.still_in if seat < state.seat)

    def _decision(self, node: DecisionNode) -> Any:
        return self.solution.decision(node.player, Selection.of(node).rivals)

    def strategy_at(self, node: DecisionNode) -> NodeStrategy:
        found = self._decision(node)
        strategy = np.array([1 - found.strategy, found.strategy])
        gain = np.array([0 * found.gain, found.gain])
        return NodeStrategy(strategy, gain, np.ones(len(found.gain)), found.locked)

    def price_at(self, node: DecisionNode) -> CallPrice | None:
        price: CallPrice | None = self._decision(node).price
        return price

    @cached_property
    def _tree(self) -> SolvedTree:
        return solved_tree(self.solution)

    def tree_at(self, node: DecisionNode) -> tuple[SolvedTree, Line]:
        return self._tree, node.line

    def call_at(self, node: DecisionNode) -> str | None:
        return "A" if node.entered else None

    def locked_nodes(self) -> list[tuple[DecisionNode, Floats]]:
        locked = []
        for lock in self.spot.locks:
            node = nearest(self, Selection.all_in(lock.player, lock.all_in))
            if node:
                goes_in = np.array(lock.strategy)
                locked.append((node, np.array([1 - goes_in, goes_in])))
        return locked

    def title(self, node: DecisionNode) -> str:
        return shove_title(self.who(node.player), [self.positions[each.player] for each, _move in node.entries])

    def notices_at(self, node: DecisionNode) -> list[Notice]:
        depth = effective_stack(node.state)
        notices = [Notice("deep_stacks", {"depth": round(depth, 1)})] if depth > DEEPEST else []
        for earlier, _move in node.entries:
            goes_in = self.strategy_at(earlier).strategy[1]
            if not goes_in.any():
                notices.append(Notice("never_goes_in", {"player": self.who(earlier.player)}))
        return notices
