"""What a page of ranges needs to know of a game, whichever solver plays it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypeAlias

from django.utils.functional import cached_property
from django.utils.translation import gettext

from calculators.core import figures
from calculators.solves.jobs import Job
from calculators.tableforms.positions import positions
from pokercalc.engine import Floats, Notice
from pokercalc.engine.cards import COMBOS
from pokercalc.engine.pushfold import CallPrice
from pokercalc.engine.table import CallOdds, SolvedTree, call_odds, future_seconds

Line: TypeAlias = tuple[str, ...]  # the codes of the moves so far


@dataclass(frozen=True)
class Move:
    code: str  # F, C, R2.5 or A
    kind: Literal["fold", "call", "raise", "all-in"]  # which gives its colour
    label: str

    @property
    def key(self) -> str:
        """On the keyboard."""
        return self.kind[0].upper()


@dataclass(frozen=True)
class Turn:
    """A moment at which a player has a choice."""

    line: Line
    player: int
    moves: tuple[Move, ...]  # the first costs nothing: a fold, or a check where that is free
    entered: tuple[tuple[int, str], ...]  # the seat and code of each earlier move but the folds
    bets: tuple[float, ...]  # the chips in front of each seat, antes aside
    folded: frozenset[int]

    def move(self, code: str) -> int | None:
        return next((index for index, move in enumerate(self.moves) if move.code == code), None)


@dataclass(frozen=True, eq=False)
class Range:
    """How a turn is played."""

    strategy: Floats  # [move, hand]
    gain: Floats  # [move, hand]: against the first move, in prize units or chips
    reach: Floats  # [hand]: how often the player's own earlier moves bring it here
    locked: bool
    price: CallPrice | None = None
    realisation: Floats | None = None  # [hand]: how much of its equity a call realises after the flop

    @cached_property
    def shares(self) -> list[float]:
        """For each move, of the combos that get here."""
        weights = COMBOS * self.reach if self.reach.any() else COMBOS
        return list((self.strategy @ weights / weights.sum()).tolist())

    @property
    def main_move(self) -> int:
        """The one made most often, besides the first."""
        return max(range(1, len(self.shares)), key=self.shares.__getitem__)

    @property
    def played(self) -> float:
        return max(1 - self.shares[0], 0)


class Game(ABC):
    """Walking it needs no solve. The solve is made when `solution` or a range is first asked for."""

    has_tree = True  # False where ranges come with no solution, so that `tree` would start a solve

    def __init__(self, spot: Any, names: tuple[str, ...] = ()) -> None:
        self.spot, self.names, self.positions = spot, names, positions(len(spot.stacks))

    @abstractmethod
    def check(self) -> None:
        """Raise InputError where there is no answer."""

    @abstractmethod
    def turn(self, line: Line) -> Turn | None:
        """None where the betting is over."""

    @abstractmethod
    def solve(self) -> Any:
        """Something with `equity`, `error_mbb` and `notices`."""

    @abstractmethod
    def range_at(self, turn: Turn) -> Range: ...

    @abstractmethod
    def grow_tree(self) -> SolvedTree: ...

    @abstractmethod
    def call_at(self, turn: Turn) -> str | None:
        """The code of the call, where there is one that is not a limp or a check."""

    @abstractmethod
    def title(self, turn: Turn) -> str: ...

    @abstractmethod
    def locked_turns(self) -> list[tuple[Turn, Floats]]:
        """Each with its strategy [move, hand]."""

    def turn_with(self, line: Line, moves: tuple[str, ...]) -> Turn:
        """The turn of a stored solution, with the moves that it was solved for."""
        turn = self.turn(line)
        assert turn is not None
        return turn

    def headline(self, turn: Turn, share: float) -> str:
        return gettext("{play} with {share} of hands.").format(play=self.title(turn), share=figures.percent(share))

    def estimate(self) -> str:
        """What a solve that has not been made would take, where that is worth asking about first."""
        return ""

    def solve_for_now(self) -> Job | None:
        """Where a solve is long, settles for a rough `solution`, and gives the job of the full one."""
        return None

    def notices_at(self, turn: Turn) -> list[Notice]:
        return []

    @cached_property
    def solution(self) -> Any:
        self.check()
        return self.solve()

    @cached_property
    def tree(self) -> SolvedTree:
        return self.grow_tree()

    def odds_at(self, turn: Turn) -> CallOdds | None:
        return call_odds(self.tree, turn.line, call) if self.has_tree and (call := self.call_at(turn)) else None

    @property
    def error_mbb(self) -> float:
        return float(self.solution.error_mbb)

    def name(self, seat: int) -> str:
        return self.names[seat] if seat < len(self.names) else ""

    def who(self, seat: int) -> str:
        return f"{self.positions[seat]} ({self.name(seat)})" if self.name(seat) else self.positions[seat]

    def effective_stack(self, turn: Turn) -> float:
        """In big blinds."""
        stacks = self.spot.stacks
        rivals = (stack for seat, stack in enumerate(stacks) if seat != turn.player and seat not in turn.folded)
        return float(min(stacks[turn.player], max(rivals)) / self.spot.big_blind)

    def changed(self, **changes: Any) -> Self:
        return type(self)(replace(self.spot, **changes), self.names)

    @property
    def seconds_ahead(self) -> float:
        """About how long looking ahead adds to a solve."""
        return future_seconds(len(self.spot.stacks), self.spot.future_hands) if self.spot.future_hands else 0

    def plain(self) -> Self:
        """The same hand with no look ahead."""
        return self.changed(future_hands=0, next_level=None)

    def in_chips(self) -> Self:
        """The same hand under chip EV."""
        no_money = {"payouts": (), "prize_pool": None, "bounties": (), "other_bounties": 0, "bounty_cash_share": 0}
        return self.changed(model="chips", other_stacks=(), **no_money)
