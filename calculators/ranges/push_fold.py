"""The game in which every player goes all-in or folds."""

import numpy as np
from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.solves.work import computed, is_computed
from pokercalc.engine import Floats, Notice, Solution, Spot, solve
from pokercalc.engine.pushfold import DEEPEST, Seats, check_spot, follow, solved_tree
from pokercalc.engine.table import Posting, SolvedTree, post

from .game import Game, Line, Move, Range, Turn
from .navigator import Selection, nearest, steps_to

_SECONDS_WHILE_TYPING = 1  # a longer solve waits to be asked for


def shove_title(player: str, rivals: list[str]) -> str:
    titles = (gettext("{player} shoves"), gettext("{player} calls {0}"), gettext("{player} overcalls {0} and {1}"))
    return titles[min(len(rivals), 2)].format(*rivals, player=player)


class PushFoldGame(Game):
    spot: Spot

    @cached_property
    def posting(self) -> Posting:
        return post(self.spot)

    def check(self) -> None:
        check_spot(self.spot)

    def _asked(self) -> Spot:
        return self.in_chips().spot if self.spot.model == "chips" else self.spot

    def estimate(self) -> str:
        if not self.spot.future_hands:
            return ""
        self.check()
        if self.seconds_ahead < _SECONDS_WHILE_TYPING or is_computed(solve, self._asked()):
            return ""
        return gettext("Looking this far ahead takes about {seconds} s.").format(seconds=round(self.seconds_ahead))

    def solve(self) -> Solution:
        return computed(solve, self._asked())

    def turn(self, line: Line) -> Turn | None:
        seat, pot = follow(self.posting, line)
        return None if seat is None else self._turn(line, seat, pot)

    def _turn(self, line: Line, player: int, pot: Seats) -> Turn:
        put_in = [
            self.posting.stakes[seat] if seat in pot else posted for seat, posted in enumerate(self.posting.posted)
        ]
        goes_in = Move("A", "call", gettext("Call")) if "A" in line else Move("A", "all-in", gettext("All-in"))
        return Turn(
            line=line,
            player=player,
            moves=(Move("F", "fold", gettext("Fold")), goes_in),
            entered=tuple((seat, "A") for seat in pot),
            bets=tuple(max(chips - self.spot.ante, 0) for chips in put_in),
            folded=frozenset(range(player)) - set(pot),
        )

    def range_at(self, turn: Turn) -> Range:
        found = self.solution.decision(turn.player, tuple(seat for seat, _code in turn.entered))
        strategy, gain = np.array([1 - found.strategy, found.strategy]), np.array([0 * found.gain, found.gain])
        return Range(strategy, gain, np.ones(len(found.gain)), found.locked, found.price)

    def grow_tree(self) -> SolvedTree:
        return solved_tree(self.solution)

    def call_at(self, turn: Turn) -> str | None:
        return "A" if turn.entered else None

    def locked_turns(self) -> list[tuple[Turn, Floats]]:
        return [
            (turn, np.array([1 - np.array(lock.strategy), lock.strategy]))
            for lock in self.spot.locks
            if (turn := nearest(self, Selection.all_in(lock.player, lock.all_in)))
        ]

    def _shoves_before(self, turn: Turn) -> list[Turn]:
        """Those who chose to be in, and not those who had no choice."""
        return [earlier for earlier, move in steps_to(self, turn) if move.code == "A"]

    def title(self, turn: Turn) -> str:
        return shove_title(self.who(turn.player), [self.positions[each.player] for each in self._shoves_before(turn)])

    def notices_at(self, turn: Turn) -> list[Notice]:
        depth = self.effective_stack(turn)
        return [Notice("deep_stacks", {"depth": round(depth, 1)})] * (depth > DEEPEST) + [
            Notice("never_goes_in", {"player": self.who(earlier.player)})
            for earlier in self._shoves_before(turn)
            if not self.range_at(earlier).strategy[1].any()
        ]
