"""A hand after the flop, street by street. Walking it needs no solve.

A path is a line that runs through the streets, with each new card in its place: `C-R1.8-C-7h-C`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, Self, TypeAlias

from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.jobs.asking import StillWorking, computed, is_computed, patience
from calculators.jobs.models import Job
from pokercalc.engine import InputError, PostflopSolution, PostflopSpot, blaming, solve_postflop
from pokercalc.engine.cards import CARD_INDEX, CARDS, cards_to_come
from pokercalc.engine.grading import solve_to_grade
from pokercalc.engine.postflop import (
    PostflopBetting,
    PostflopDecision,
    after_card,
    by_combo,
    has_next_street,
    next_street,
    player_of,
    postflop_seconds,
)
from pokercalc.engine.table import HandState, Line, move_kind, read_move

from .cards import Card, cards
from .game import NO_MONEY, LabelledMove, Seating
from .navigator import most_like
from .preflop import move_of
from .table_picture import TablePicture, draw_table, in_big_blinds

Precision: TypeAlias = Literal["standard", "grading"]

STREET_NAMES = {1: _("Flop"), 2: _("Turn"), 3: _("River")}  # as the engine counts them
_LONG_SECONDS = 1.5  # a solve that takes longer is asked for first, and a rough one stands in for it
_ROUGH_ERROR = 5  # percent of the pot
_ROUGH_WORK = 170  # iterations times the seconds of the full solve, which comes to about a second and a half
_LEAST_ITERATIONS = 4

_seconds = lru_cache(32)(postflop_seconds)


def read_path(text: str) -> Line:
    """In the one spelling that paths use."""
    steps = [step.strip() for step in text.split("-")] if text.strip() else []
    return tuple(step.capitalize() if step.capitalize() in CARD_INDEX else read_move(step) for step in steps)


def by_street(path: Line) -> Iterator[tuple[Line, str]]:
    """Each street's moves, and the card after them. The last street has none."""
    start = 0
    for at, step in enumerate(path):
        if step in CARD_INDEX:
            yield path[start:at], step
            start = at + 1
    yield path[start:], ""


def solve_roughly(spot: PostflopSpot) -> PostflopSolution:
    iterations = max(round(_ROUGH_WORK / max(_seconds(spot), 1)), _LEAST_ITERATIONS)
    return solve_postflop(spot, target_error=_ROUGH_ERROR, max_iterations=iterations)


_SOLVERS: dict[Precision, Callable[..., PostflopSolution]] = {"standard": solve_postflop, "grading": solve_to_grade}


def solved(spot: PostflopSpot, precision: Precision = "standard") -> PostflopSolution:
    """On the queue. A spot that has no answer is refused before it gets there."""
    return computed(_SOLVERS[precision], spot, seconds=_seconds(spot))


def named(state: HandState, code: str) -> LabelledMove:
    if move_kind(state, code) == "raise" and not state.raisers:
        return LabelledMove(code, "raise", gettext("Bet {size}").format(size=figures.amount(round(float(code[1:]), 2))))
    return move_of(state, code)


class StreetGame(Seating):
    """One street. The moves and locks of `asked` are named by path, and `spot` has this street's, by line.

    On a later street `spot` still has the first one's ranges, and `to_solve` has those that get here.
    Raises InputError for a spot that has no answer.
    """

    spot: PostflopSpot
    precision: Precision = "standard"  # a later street, or a changed one, is always standard

    def __init__(self, asked: PostflopSpot, names: tuple[str, ...] = (), before: "StreetNode | None" = None) -> None:
        super().__init__(asked, names)
        self.asked = asked
        self.before = before  # the end of the street before
        self.prefix: Line = (*before.game.prefix, *before.line, asked.board[-2:]) if before else ()
        self.is_rough = False  # `solution` stands in for one that is on its way
        moves = self._own([path for path, _moves in asked.moves], "moves")
        locks = self._own([lock.line for lock in asked.locks], "locks")
        self.spot = replace(
            asked,
            moves=tuple((line, asked.moves[index][1]) for index, line in moves.items()),
            locks=tuple(replace(asked.locks[index], line=line) for index, line in locks.items()),
        )
        try:
            self.betting = PostflopBetting(self.spot) if before else self._checked_betting()
        except InputError as error:
            if error.field in ("moves", "locks") and error.index is not None:
                error.index = list(moves if error.field == "moves" else locks)[error.index]
            raise

    def _checked_betting(self) -> PostflopBetting:
        _seconds(self.spot)
        return PostflopBetting(self.spot)

    def _own(self, paths: list[str], field: str) -> dict[int, str]:
        """Those of this street as its lines, by their place in the list."""
        found = {}
        for index, text in enumerate(paths):
            with blaming(field, index):
                path = read_path(text)
            prefix = path[: len(self.prefix)]
            line = path[len(self.prefix) :]
            if prefix == self.prefix and CARD_INDEX.keys().isdisjoint(line):
                found[index] = "-".join(line)
        return found

    def changed(self, **changes: Any) -> Self:
        return type(self)(replace(self.asked, **changes), self.names, self.before)

    def in_chips(self) -> Self:
        """The same street under chip EV, from the same ranges."""
        game = self.changed(**NO_MONEY)
        game.to_solve = replace(self.to_solve, **NO_MONEY)
        return game

    def path(self, line: Line) -> str:
        return "-".join((*self.prefix, *line))

    def after(self, line: Line, card: str) -> Self:
        spot = replace(after_card(self.spot, line, card), moves=self.asked.moves, locks=self.asked.locks)
        return type(self)(spot, self.names, StreetNode(self, line))

    @cached_property
    def deck(self) -> set[str]:
        ranges = [by_combo(weights) for weights in self.spot.ranges]
        return {CARDS[card] for card in cards_to_come(self.spot.cards, ranges)}

    def walk(self, path: Line) -> "StreetNode":
        """As far along the path as the hand goes, by the nearest size where its own is not on offer."""
        node = StreetNode(self, ())
        for line, card in by_street(path):
            for code in line:
                following = None if node.is_closed else node.after(most_like(node.moves, code))
                if following is None:
                    return node
                node = following
            if not (node.is_closed and card in node.game.deck):
                break
            node = StreetNode(node.game.after(node.line, card), ())
        return node

    def offering(self, path: Line) -> dict[str, Line]:
        """The changed moves that put each size of the path on offer. Raises InputError for a move against the rules."""
        game = self
        for line, card in by_street(path):
            added = [each for each in game.betting.offering(line).moves if each not in game.spot.moves]
            if added:
                moves = dict(game.asked.moves) | {game.path(read_path(text)): codes for text, codes in added}
                game = game.changed(moves=tuple(moves.items()))
            if card:
                game = game.after(line, card)
        return dict(game.asked.moves)

    @cached_property
    def to_solve(self) -> PostflopSpot:
        """It takes a solve of each earlier street."""
        if not self.before:
            return self.spot
        reached = next_street(self.before.game.solution, self.before.line, self.prefix[-1])
        return replace(self.spot, ranges=reached.ranges)

    @cached_property
    def solution(self) -> PostflopSolution:
        return solved(self.to_solve, self.precision)

    def estimate(self) -> str:
        """What a solve that has not been made would take, where that is worth asking about first."""
        seconds = _seconds(self.to_solve)
        if seconds <= _LONG_SECONDS or is_computed(_SOLVERS[self.precision], self.to_solve):
            return ""
        return gettext("This tree takes about {seconds} s to solve.").format(seconds=round(seconds))

    def solve_for_now(self) -> Job | None:
        """Where a solve is long, settles for a rough `solution`, and gives the job of the full one."""
        if not self.estimate():
            return None
        # The rough solve goes first, so that it doesn't wait behind the full one.
        rough = computed(solve_roughly, self.to_solve)
        try:
            with patience(0):
                self.solution = solved(self.to_solve, self.precision)
        except StillWorking as working:
            self.solution = rough
            self.is_rough = True
            return working.job
        return None


@dataclass(frozen=True)
class StreetNode:
    """A decision or, where `is_closed`, the end of a street that waits for its next card."""

    game: StreetGame
    line: Line

    @cached_property
    def state(self) -> HandState:
        """In big blinds."""
        return self.game.betting.follow(self.line)

    @property
    def is_closed(self) -> bool:
        return self.state.player is None

    @property
    def path(self) -> str:
        return self.game.path(self.line)

    @property
    def player(self) -> int:
        """0 for the one who acts first."""
        return player_of(self.state)

    @property
    def seat(self) -> int:
        return self.game.spot.players[self.player]

    @property
    def rival(self) -> int:
        return self.game.spot.players[1 - self.player]

    @cached_property
    def moves(self) -> tuple[LabelledMove, ...]:
        return tuple(named(self.state, code) for code in self.game.betting.actions(self.state, self.line))

    @property
    def last_decision(self) -> "StreetNode":
        """This one, unless the street is closed."""
        return StreetNode(self.game, self.line[:-1]) if self.is_closed else self

    @property
    def steps(self) -> list[tuple["StreetNode", LabelledMove]]:
        """Each earlier decision of this street, and the move made there."""
        earlier = [StreetNode(self.game, self.line[:length]) for length in range(len(self.line))]
        return [(node, named(node.state, code)) for node, code in zip(earlier, self.line, strict=True)]

    @property
    def streets(self) -> list["StreetNode"]:
        """The end of each earlier street, and then this node."""
        return [*(self.game.before.streets if self.game.before else ()), self]

    @property
    def decision(self) -> PostflopDecision:
        """As it is solved."""
        return self.game.solution.decisions["-".join(self.line)]

    def after(self, move: LabelledMove) -> "StreetNode | None":
        """None where nothing is left to decide in the hand."""
        following = StreetNode(self.game, (*self.line, move.code))
        return None if following.is_closed and not has_next_street(following.state) else following

    @property
    def title(self) -> str:
        if not self.line:
            title = gettext("{player} first to act")
        elif not self.state.raisers:
            title = gettext("{player} after {rival}’s check")
        elif self.line[-1] == "A":
            title = gettext("{player} against {rival}’s all-in")
        elif len(self.state.raisers) == 1:
            title = gettext("{player} against {rival}’s bet")
        else:
            title = gettext("{player} against {rival}’s raise")
        words = title.format(player=self.game.who(self.seat), rival=self.game.positions[self.rival])
        return f"{STREET_NAMES[self.game.spot.street]} · {words}"

    def table(self, held: list[Card], currency: str = "", buttons: dict[int, str] | None = None) -> TablePicture:
        """With the stacks as the street began. `buttons` are those of the seats that can be tapped."""
        spot = self.game.spot
        states = dict.fromkeys(spot.players, "waiting") | {node.seat: move.kind for node, move in self.steps}
        bets = [0.0] * len(spot.stacks)
        bets[self.seat] = self.state.bet(self.state.seat) * spot.big_blind
        bets[self.rival] = self.state.bet(1 - self.state.seat) * spot.big_blind
        seats = draw_table(self.game, self.seat, states, bets, currency, buttons or {}, has_board=True)
        return TablePicture(seats, in_big_blinds(self.state.pot, 1), held, cards(spot.board))
