"""A decision together with its solution, so that asking and grading it need no solve. It holds no player's name."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from calculators.core.inputs import Amounts, Inputs
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import DecisionNode, Game, LabelledMove
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.push_fold import PushFoldGame
from calculators.ranges.questions import PosedQuestion, question_at
from calculators.ranges.reveal import Reveal
from calculators.ranges.verdicts import Verdict, worded
from pokercalc.engine import InputError, PreflopSpot, Spot
from pokercalc.engine.cards import HAND_INDEX, HANDS
from pokercalc.engine.grading import GradedMove, NodeStrategy, grade_move
from pokercalc.engine.table import Faced, effective_stack, faced
from pokercalc.readers.ranges import read_range

_GAMES: dict[str, tuple[type[Game], TypeAdapter[Any]]] = {
    "preflop": (PreflopGame, TypeAdapter(PreflopSpot)),
    "push-fold": (PushFoldGame, TypeAdapter(Spot)),
}


class StoredTable(Inputs):
    solver: Literal["preflop", "push-fold"]
    spot: dict[str, Any]  # the engine's
    currency: str = ""
    known_elsewhere: Amounts = ()  # the stacks at other tables that are not assumed
    in_percent: bool = False  # the prizes are percentages of a pool that isn't known

    @classmethod
    def of(
        cls, spot: PreflopSpot | Spot, currency: str = "", known_elsewhere: Amounts = (), *, in_percent: bool = False
    ) -> Self:
        solver: Literal["preflop", "push-fold"] = "preflop" if isinstance(spot, PreflopSpot) else "push-fold"
        dumped = _GAMES[solver][1].dump_python(spot, mode="json")
        return cls(
            solver=solver, spot=dumped, currency=currency, known_elsewhere=known_elsewhere, in_percent=in_percent
        )

    def game(self) -> Game:
        game, spots = _GAMES[self.solver]
        return game(spots.validate_python(self.spot))


class Moment(NamedTuple):
    """What tells one decision of a real hand from another, whatever prizes or solver it is graded with."""

    stacks: tuple[float, ...]
    big_blind: float
    board: str
    line: str


@dataclass(frozen=True)
class Marked:
    verdict: Verdict
    loss_bb: float
    reveal: Reveal


def read_hand(text: str) -> str:
    """In any spelling that a range takes, suits included."""
    try:
        named = [hand for hand, weight in zip(HANDS, read_range(re.sub(r"\s", "", text)), strict=True) if weight]
    except InputError:
        named = []
    if len(named) != 1:
        raise InputError("not_one_hand", text=text.strip())
    return named[0]


def _read_strategy(given: NodeStrategy | dict[str, Any]) -> NodeStrategy:
    return given if isinstance(given, NodeStrategy) else NodeStrategy.from_json(given)


class SolvedSpot(Inputs, ABC):
    """A hand is one of the 169 before the flop, such as `AKs`, and a combo after it, such as `AhKh`."""

    moves: tuple[str, ...]
    kind: str  # what the player faces

    @property
    @abstractmethod
    def moment(self) -> Moment: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def offered(self) -> tuple[LabelledMove, ...]: ...

    @abstractmethod
    def hand_name(self, hand: str) -> str:
        """As a page shows it."""

    @abstractmethod
    def read_hand(self, text: str) -> str:
        """Raises InputError for one that can't be asked here."""

    @abstractmethod
    def question(self, hand: str) -> PosedQuestion: ...

    @abstractmethod
    def usual_move(self, hand: str) -> int:
        """The one that the solution makes most often."""

    @abstractmethod
    def graded(self, hand: str, move: int) -> GradedMove: ...

    @abstractmethod
    def marked(self, hand: str, move: str) -> Marked: ...

    def solution(self, hand: str) -> Marked:
        """The verdict on the best move, which nobody has played."""
        usual = self.graded(hand, self.usual_move(hand))
        marked = self.marked(hand, self.moves[usual.best])
        marked.reveal.options = [replace(option, was_played=False) for option in marked.reveal.options]
        return marked


class SpotBeforeTheFlop(SolvedSpot):
    kind: Faced
    table: StoredTable
    line: tuple[str, ...]  # as the table's spot writes it
    grid: Annotated[NodeStrategy, PlainValidator(_read_strategy), PlainSerializer(NodeStrategy.to_json)]

    @classmethod
    def of(cls, table: StoredTable, game: Game, node: DecisionNode) -> Self:
        line = game.written(node)
        assert line is not None
        moves = tuple(move.code for move in node.moves)
        return cls(table=table, line=line, moves=moves, kind=faced(node.state), grid=game.with_odds_at(node))

    def opened(self) -> tuple[Game, DecisionNode]:
        game = self.table.game()
        return game, game.stored_node(self.line, self.moves)

    @property
    def moment(self) -> Moment:
        return Moment(tuple(self.table.spot["stacks"]), self.table.spot["big_blind"], "", "-".join(self.line))

    @property
    def title(self) -> str:
        game, node = self.opened()
        return f"{game.title(node)} · {effective_stack(node.state):.0f}\u00a0bb"

    @property
    def offered(self) -> tuple[LabelledMove, ...]:
        _game, node = self.opened()
        return node.moves

    def hand_name(self, hand: str) -> str:
        return hand

    def read_hand(self, text: str) -> str:
        return read_hand(text)

    def question(self, hand: str) -> PosedQuestion:
        return question_at(*self.opened(), hand, self.table.currency, self.table.known_elsewhere)

    def usual_move(self, hand: str) -> int:
        return int(self.grid.strategy[:, HAND_INDEX[hand]].argmax())

    def graded(self, hand: str, move: int) -> GradedMove:
        _game, node = self.opened()
        return grade_move(node.state, self.grid, hand, move)

    def marked(self, hand: str, move: str) -> Marked:
        game, node = self.opened()
        worth = EvFormatter(game.spot, self.table.currency, in_percent=self.table.in_percent)
        graded = grade_move(node.state, self.grid, hand, self.moves.index(move))
        verdict = worded(game, node, graded, hand, worth, self.grid.odds)
        return Marked(verdict, graded.loss_bb, Reveal(node.moves, self.grid, hand, graded.move, worth))
