"""What a page of ranges needs to know of a game, whichever solver plays it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias

from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.core import figures
from calculators.jobs.models import Job
from pokercalc.engine import Floats, Notice
from pokercalc.engine.grading import NodeStrategy
from pokercalc.engine.players import KnownPlayer
from pokercalc.engine.preflop import CallOdds, SolvedTree, call_odds, future_seconds
from pokercalc.engine.pushfold import CallPrice
from pokercalc.engine.table import HandState, Line, positions

# What makes any spot one under chip EV.
NO_MONEY: dict[str, Any] = {
    "model": "chips",
    "other_stacks": (),
    "payouts": (),
    "prize_pool": None,
    "bounties": (),
    "other_bounties": 0,
    "bounty_cash_share": 0,
}


@dataclass(frozen=True)
class LabelledMove:
    code: str  # F, C, R2.5 or A
    kind: Literal["fold", "call", "raise", "all-in"]  # which gives its colour
    label: str

    @property
    def key(self) -> str:
        """On the keyboard."""
        return self.kind[0].upper()


Steps: TypeAlias = tuple[tuple["DecisionNode", LabelledMove], ...]  # each earlier decision, and the move made there


@dataclass(frozen=True, eq=False)
class DecisionNode:
    """A moment at which a player has a choice."""

    line: Line
    state: HandState
    moves: tuple[LabelledMove, ...]  # the first costs nothing: a fold, or a check where that is free
    steps: Steps
    entered: tuple[tuple[int, str], ...]  # the seat and code of each earlier move that kept a player in

    @property
    def player(self) -> int:
        return self.state.seat

    @property
    def entries(self) -> list[tuple["DecisionNode", LabelledMove]]:
        """The steps that were not folds."""
        return [(earlier, move) for earlier, move in self.steps if move.kind != "fold"]

    def move(self, code: str) -> int | None:
        return next((index for index, move in enumerate(self.moves) if move.code == code), None)


class Seating:
    """The players of a spot, whose seats are in the order in which they act before the flop."""

    def __init__(self, spot: Any, names: tuple[str, ...] = ()) -> None:
        self.spot = spot
        self.names = names
        self.positions = positions(len(spot.stacks))

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""

    def who(self, seat: int) -> str:
        return f"{self.positions[seat]} ({self.name(seat)})" if self.name(seat) else self.positions[seat]


class Game(Seating, ABC):
    """Walking it needs no solve. The solve is made when `solution` or a strategy is first asked for."""

    has_tree = True  # False where ranges come with no solution, so that `tree_at` would start a solve

    def __init__(self, spot: Any, names: tuple[str, ...] = ()) -> None:
        super().__init__(spot, names)
        self._nodes: dict[Line, DecisionNode | None] = {}

    @abstractmethod
    def check(self) -> None:
        """Raise InputError where there is no answer."""

    @abstractmethod
    def start(self) -> HandState: ...

    @abstractmethod
    def actions(self, state: HandState, line: Line) -> Line: ...

    @abstractmethod
    def named(self, state: HandState, code: str) -> LabelledMove: ...

    @abstractmethod
    def solve(self) -> Any:
        """Of the whole table: something with `equity`, `error_mbb` and `notices`."""

    @abstractmethod
    def strategy_at(self, node: DecisionNode) -> NodeStrategy:
        """One that can be trusted, which may take a solve of its own."""

    @abstractmethod
    def tree_at(self, node: DecisionNode) -> tuple[SolvedTree, Line]:
        """`solution_at` as a tree, and the decision's line in it."""

    @abstractmethod
    def call_at(self, node: DecisionNode) -> str | None:
        """The code of the call, where there is one that is not a limp or a check."""

    @abstractmethod
    def title(self, node: DecisionNode) -> str: ...

    @abstractmethod
    def locked_nodes(self) -> list[tuple[DecisionNode, Floats]]:
        """Each with its strategy [move, hand]."""

    def node(self, line: Line) -> DecisionNode | None:
        """None where the betting is over."""
        if line not in self._nodes:
            self._nodes[line] = self._grown(line)
        return self._nodes[line]

    def _grown(self, line: Line) -> DecisionNode | None:
        steps: Steps = ()
        if line:
            before = self.node(line[:-1])
            assert before is not None
            state = before.state.after(line[-1])
            steps = (*before.steps, (before, self.named(before.state, line[-1])))
        else:
            state = self.start()
        if state.player is None:
            return None
        moves = tuple(self.named(state, code) for code in self.actions(state, line))
        return DecisionNode(line, state, moves, steps, self.entered(state, steps))

    def entered(self, state: HandState, steps: Steps) -> tuple[tuple[int, str], ...]:
        return tuple((earlier.player, move.code) for earlier, move in steps if move.kind != "fold")

    def written(self, node: DecisionNode) -> Line | None:
        """The decision's line as the spot writes it. None where the spot lets too few players in for it."""
        return node.line

    def stored_node(self, line: Line, moves: Line) -> DecisionNode:
        """At a line as the spot writes it, with the moves that it was solved for, whatever the defaults are now."""
        node = self.node(line)
        assert node is not None
        return replace(node, moves=tuple(self.named(node.state, code) for code in moves))

    def in_whole_table(self, node: DecisionNode) -> NodeStrategy | None:
        """As the solution of the whole table has it, if it does."""
        return self.strategy_at(node)

    def is_beyond_the_whole_table(self, node: DecisionNode) -> bool:
        """Whether that solution lacks the decision, or has too little room for the players behind it."""
        return False

    def preview_at(self, node: DecisionNode) -> NodeStrategy | None:
        """For a decision beside the one on show: what is known of it with no further solve."""
        return self.strategy_at(node)

    def is_typical(self, node: DecisionNode) -> bool:
        """Whether the decision is a typical or a known player's, and so given rather than solved."""
        return False

    def known_player(self, seat: int) -> KnownPlayer | None:
        return None

    def price_at(self, node: DecisionNode) -> CallPrice | None:
        return None

    def solution_at(self, node: DecisionNode | None) -> Any:
        """The one that `strategy_at` comes from."""
        return self.solution

    def error_at(self, node: DecisionNode | None) -> float:
        """In thousandths of a big blind."""
        return float(self.solution_at(node).error_mbb)

    def headline(self, node: DecisionNode, share: float) -> str:
        return gettext("{play} with {share} of hands.").format(play=self.title(node), share=figures.percent(share))

    def estimate(self) -> str:
        """What a solve that has not been made would take, where that is worth asking about first."""
        return ""

    def solve_for_now(self, node: DecisionNode | None) -> Job | None:
        """Where a solve is long, settles for a rough `solution`, and gives the job of the full one."""
        return None

    def notices_at(self, node: DecisionNode) -> list[Notice]:
        return []

    @cached_property
    def solution(self) -> Any:
        self.check()
        return self.solve()

    def odds_at(self, node: DecisionNode) -> CallOdds | None:
        call = self.call_at(node)
        return call_odds(*self.tree_at(node), call) if call and self.has_tree else None

    def with_odds_at(self, node: DecisionNode) -> NodeStrategy:
        """All that it takes to grade a move there and say why."""
        return replace(self.strategy_at(node), odds=self.odds_at(node))

    def changed(self, **changes: Any) -> Self:
        return type(self)(replace(self.spot, **changes), self.names)

    @property
    def seconds_ahead(self) -> float:
        """About how long looking ahead adds to a solve."""
        return future_seconds(len(self.spot.stacks), self.spot.future_hands) if self.spot.future_hands else 0

    def unlocked(self) -> Self:
        return self.changed(locks=())

    def plain(self) -> Self:
        """The same hand with no look ahead."""
        return self.changed(future_hands=0, next_level=None)

    def in_chips(self) -> Self:
        """The same hand under chip EV."""
        return self.changed(**NO_MONEY)
