"""The game with limps, raises and re-raises."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import zip_longest
from typing import Self

from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.core import figures
from calculators.jobs.asking import StillWorking, computed, is_computed, patience
from calculators.jobs.models import Job
from pokercalc.engine import MAX_SEATS, Floats, InputError, Notice, PreflopSolution, PreflopSpot
from pokercalc.engine.grading import Judgement, NodeStrategy
from pokercalc.engine.players import KnownPlayer
from pokercalc.engine.preflop import (
    ROUGH,
    STANDARD,
    ActionAbstraction,
    SolvedTree,
    SubgameSolver,
    check_preflop,
    count_decisions,
    legal_line,
    needs_room,
    offering,
    respell,
    smallest_tree,
    solve_line,
    solve_subgame,
    solved_tree,
    with_most_in,
)
from pokercalc.engine.table import MAX_POT_PLAYERS, HandState, Line, move_kind, read_line

from .game import DecisionNode, Game, LabelledMove
from .navigator import nearest, selection_of

_SECONDS_PER_DECISION = 0.004
_ROUGH_FROM_SECONDS = 3
HARDLY_EVER = 0.002  # of the hands that get to a decision


@lru_cache(32)
def _decisions(spot: PreflopSpot, line: Line = ()) -> int:
    """Raises InputError for a tree past its limit."""
    return count_decisions(check_preflop(spot), line)


def move_of(state: HandState, code: str) -> LabelledMove:
    match move_kind(state, code):
        case "fold":
            return LabelledMove(code, "fold", gettext("Fold"))
        case "check":
            return LabelledMove(code, "call", gettext("Check"))
        case "limp":
            return LabelledMove(code, "call", gettext("Limp"))
        case "call":
            return LabelledMove(code, "call", gettext("Call"))
        case "all-in":
            return LabelledMove(code, "all-in", gettext("All-in"))
    return LabelledMove(code, "raise", gettext("Raise {size}").format(size=figures.amount(round(float(code[1:]), 2))))


class PreflopGame(Game):
    """It is walked with every seat free to enter the pot, whatever number the spot's own lines are written for.

    The whole table is solved for three. A decision gets a solve of its own if that one lacks it, has not settled it,
    or leaves no room for the players behind it.
    """

    spot: PreflopSpot

    def __init__(self, spot: PreflopSpot, names: tuple[str, ...] = ()) -> None:
        super().__init__(spot, names)
        self.is_rough = False  # `solution` stands in for one that is on its way
        self._solved_from: dict[Line, PreflopSolution] = {}

    @cached_property
    def abstraction(self) -> ActionAbstraction:
        return check_preflop(self.spot)

    @cached_property
    def _walked(self) -> ActionAbstraction:
        return ActionAbstraction(with_most_in(self.abstraction.spot, MAX_SEATS))

    def start(self) -> HandState:
        return self._walked.root

    def actions(self, state: HandState, line: Line) -> Line:
        return self._walked.actions(state, line)

    def named(self, state: HandState, code: str) -> LabelledMove:
        return move_of(state, code)

    def is_typical(self, node: DecisionNode) -> bool:
        return self._walked.is_typical(node.state) and node.line not in self._walked.locks

    def known_player(self, seat: int) -> KnownPlayer | None:
        player = self.spot.opponents[seat] if self.spot.opponents else None
        return player if isinstance(player, KnownPlayer) else None

    def adopt(self, line: Line, found: Judgement) -> None:
        """Shows the very solve that gave a verdict, unless this game asks something else or would be more exact."""
        node = self.node(line)
        same_moves = node is not None and tuple(move.code for move in node.moves) == found.moves
        same_players = all(theirs or not own for own, theirs in zip_longest(self.spot.opponents, found.spot.opponents))
        is_off_the_book = found.spot.only or found.spot.opponents != self.spot.opponents
        if same_moves and same_players and (is_off_the_book or not found.is_first_look):
            self._solved_from[line] = found.solution

    def line_in(self, spot: PreflopSpot, node: DecisionNode) -> Line | None:
        return respell(spot, node.line, MAX_SEATS, spot.most_in)

    def written(self, node: DecisionNode) -> Line | None:
        return self.line_in(self.spot, node)

    def stored_node(self, line: Line, moves: Line) -> DecisionNode:
        walked = respell(self.spot, line, self.spot.most_in, MAX_SEATS)
        assert walked is not None
        return super().stored_node(walked, moves)

    def linked_node(self, text: str) -> DecisionNode | None:
        """The decision that a link's line leads to. Raises InputError for a line that the rules forbid."""
        self.check()
        return nearest(self, selection_of(self.abstraction.root, "-".join(self._legal_line(text))))

    def offering(self, text: str) -> Self:
        """With the sizes of a link's line on offer. Whatever prevents that is named once the link is followed."""
        with suppress(InputError):
            self.check()
            return type(self)(offering(self.spot, self._legal_line(text)), self.names)
        return self

    def _legal_line(self, text: str) -> Line:
        try:
            return legal_line(self.spot, text)
        except InputError as error:
            if "seat" not in error.values:
                raise
            raise InputError(f"link_{error.code}", player=self.who(error.values["seat"]), **error.values) from error

    def unlocked(self) -> Self:
        """A size that only a lock names stays on offer, so that the two trees are the same."""
        default = ActionAbstraction(replace(self.spot, locks=()))
        moves = dict(self.spot.moves)
        for locked in self.abstraction.locks:
            for line in (locked[:length] for length in range(len(locked) + 1)):
                state = self.abstraction.follow(line)
                actions = self.abstraction.actions(state, line)
                if actions != default.actions(state, line):
                    moves["-".join(line)] = actions
        return self.changed(locks=(), moves=tuple(moves.items()))

    def check(self) -> None:
        for index, (line, moves) in enumerate(self.spot.moves):
            # Every move is shown against the one that costs nothing.
            passive = "C" if self.abstraction.reached(read_line(line)).is_free else "F"
            if passive not in moves:
                raise InputError("passive_move_needed", "moves", index, move=passive)
        self.node(())

    @property
    def decisions(self) -> int:
        return _decisions(self.whole_table)

    @property
    def seconds(self) -> float:
        """About how long a solve takes, besides any look ahead."""
        return self.decisions * _SECONDS_PER_DECISION

    @cached_property
    def asked(self) -> PreflopSpot:
        """Under chip EV the prizes are left out, so that tables which differ only in them share a solve."""
        spot: PreflopSpot = self.in_chips().spot if self.spot.model == "chips" else self.spot
        return spot

    @cached_property
    def whole_table(self) -> PreflopSpot:
        return with_most_in(self.asked, min(self.abstraction.spot.most_in, MAX_POT_PLAYERS))

    def estimate(self) -> str:
        self.check()
        if is_computed(solve_subgame, self.whole_table, STANDARD, (), ()):
            return ""
        sentence = gettext("This tree has {decisions} decisions, and takes about {seconds} s to solve.")
        seconds = max(round(self.seconds + self.seconds_ahead), 1)
        return sentence.format(decisions=figures.amount(self.decisions), seconds=seconds)

    def solve(self) -> PreflopSolution:
        seconds = self.seconds + self.seconds_ahead
        return computed(solve_subgame, self.whole_table, STANDARD, (), (), seconds=seconds)

    def notices_at(self, node: DecisionNode) -> list[Notice]:
        notices = [Notice("flops_checked_down")] if self.spot.flop == "checked" else []
        own = self.own_solution(node)
        if own:
            notices += [notice for notice in own.notices if notice.code == "not_converged"]
        for earlier, move in node.entries:
            known = self.preview_at(earlier)
            if known and not known.locked and known.shares[earlier.moves.index(move)] < HARDLY_EVER:
                notices.append(Notice("range_is_a_guess", {"player": self.who(earlier.player), "move": move.label}))
        return notices

    def solve_for_now(self, node: DecisionNode | None) -> Job | None:
        if node is None:
            return None
        if self.is_beyond_the_whole_table(node):
            _decisions(*self._subgame(node))  # this refuses a tree past its limit before any solve
            return None
        if self.estimate() and self.seconds > _ROUGH_FROM_SECONDS + self.seconds_ahead:  # both look ahead
            # The rough solve goes first, so that it doesn't wait behind the full one.
            rough = computed(solve_subgame, self.whole_table, ROUGH, (), (), seconds=self.seconds_ahead)
            try:
                with patience(0):
                    self.solution = self.solve()
            except StillWorking as working:
                self.solution = rough
                self.is_rough = True
                return working.job
        return None

    @cached_property
    def solve_subgame(self) -> SubgameSolver:
        """Each subgame is a job of its own."""
        return partial(computed, solve_subgame)

    def solve_from(self, spot: PreflopSpot, line: Line) -> PreflopSolution:
        """The spot is this one, or one that offers other moves."""
        is_same_table = with_most_in(spot, self.whole_table.most_in) == self.whole_table
        whole = self.earlier_ranges(spot, line) if is_same_table else None
        return solve_line(spot, line, whole=whole, solve=self.solve_subgame)

    def earlier_ranges(self, spot: PreflopSpot, line: Line) -> PreflopSolution | None:
        """Where a solve from one decision finds the ranges that it holds still."""
        solution: PreflopSolution = self.solution
        return solution

    def _found_in(self, solution: PreflopSolution, node: DecisionNode) -> NodeStrategy | None:
        line = self.line_in(solution.spot, node)
        decision = None if line is None else solution.decisions.get("-".join(line))
        return NodeStrategy.of(decision) if decision else None

    def in_whole_table(self, node: DecisionNode) -> NodeStrategy | None:
        return self._found_in(self.solution, node)

    def is_beyond_the_whole_table(self, node: DecisionNode) -> bool:
        return self.line_in(self.whole_table, node) is None or needs_room(self.spot, node.line, MAX_SEATS)

    def _subgame(self, node: DecisionNode) -> tuple[PreflopSpot, Line]:
        return smallest_tree(with_most_in(self.asked, MAX_SEATS), node.line)

    def own_solution(self, node: DecisionNode) -> PreflopSolution | None:
        """None where the whole table's will do."""
        if node.line not in self._solved_from:
            found = None if self.is_beyond_the_whole_table(node) else self.in_whole_table(node)
            if found and (found.is_settled or self.is_rough):
                return None
            self._solved_from[node.line] = self.solve_from(*self._subgame(node))
        return self._solved_from[node.line]

    def strategy_at(self, node: DecisionNode) -> NodeStrategy:
        own = self.own_solution(node)
        found = self._found_in(own, node) if own else self.in_whole_table(node)
        assert found is not None
        return found

    def preview_at(self, node: DecisionNode) -> NodeStrategy | None:
        """A solve from one decision is the better source for what follows it, and the whole table for the rest."""
        in_whole_table = None if self.is_beyond_the_whole_table(node) else self.in_whole_table(node)
        for line, solution in self._solved_from.items():
            if node.line[: len(line)] == line or not in_whole_table:
                return self._found_in(solution, node) or in_whole_table
        return in_whole_table

    def solution_at(self, node: DecisionNode | None) -> PreflopSolution:
        own = self.own_solution(node) if node else None
        return own or self.solution

    def tree_at(self, node: DecisionNode) -> tuple[SolvedTree, Line]:
        solution = self.solution_at(node)
        line = self.line_in(solution.spot, node)
        assert line is not None
        return solved_tree(solution), line

    def call_at(self, node: DecisionNode) -> str | None:
        return "C" if node.move("C") and move_kind(node.state, "C") == "call" else None

    def locked_nodes(self) -> list[tuple[DecisionNode, Floats]]:
        locks = [(self.node(line), strategy) for line, strategy in self._walked.locks.items()]
        return [(node, strategy) for node, strategy in locks if node]

    def title(self, node: DecisionNode) -> str:
        steps = node.entries
        if not steps:
            return gettext("{player} first in").format(player=self.who(node.player))
        raises = [(earlier, move) for earlier, move in steps if move.kind != "call"]
        rival, move = raises[-1] if raises else steps[0]
        titles = (
            gettext("{player} against {rival}’s limp"),
            gettext("{player} against {rival}’s raise"),
            gettext("{player} against {rival}’s re-raise"),
        )
        title = gettext("{player} against {rival}’s all-in") if move.kind == "all-in" else titles[min(len(raises), 2)]
        calls = len(steps) - 1 - steps.index((rival, move))
        if calls:
            callers = gettext("{title} and a call") if calls == 1 else gettext("{title} and {calls} calls")
            title = callers.format(title=title, calls=calls)
        return title.format(player=self.who(node.player), rival=self.positions[rival.player])

    def headline(self, node: DecisionNode, share: float) -> str:
        sentence = gettext("{title}: plays {share} of hands.")
        if node.moves[0].kind != "fold":
            sentence = gettext("{title}: raises {share} of hands.")
        return sentence.format(title=self.title(node), share=figures.percent(share))
