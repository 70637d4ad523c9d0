"""What the solver with raises is asked, and what its page has on show."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from django.utils.translation import gettext
from pydantic import Field

from calculators.core import figures
from calculators.core.inputs import Amounts, Index, Inputs, LineText, MostIn
from calculators.jobs.asking import computed
from calculators.ranges.display import RangesDisplay
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import DecisionNode, Game
from calculators.ranges.inputs import HandInputs, RangesInputs
from calculators.ranges.locks import MAX_LOCKS, read_locked_ranges
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.verdicts import Verdict
from calculators.tableforms.inputs import BountyInputs
from calculators.tableforms.played import PlayedMoves
from pokercalc.engine import MAX_SEATS, InputError, LineLock, Notice, PreflopSolution, PreflopSpot, Sizes, blaming
from pokercalc.engine.preflop import GRADING, MAX_DECISIONS, STANDARD, Opponent, check_line, offering, solve_lines
from pokercalc.engine.table import MAX_POT_PLAYERS, read_line
from pokercalc.readers.ranges import MAX_RANGE_LENGTH

from .verdicts import played_verdicts

MAX_CHANGED_LINES = 200
MAX_SOLVED_LINES = 30  # each can take as long as a whole table

MoveText: TypeAlias = Annotated[str, Field(max_length=32)]
Moves: TypeAlias = Annotated[tuple[MoveText, ...], Field(fail_fast=True, max_length=20)]


class RaiseSizes(Inputs):
    """0 leaves a raise out."""

    open: float = Field(default=Sizes.open, description="Big blinds.")
    small_blind_open: float | None = Field(default=None, description="Big blinds. By default 3, or `open` heads-up.")
    over_limp: float = Field(default=Sizes.over_limp, description="Big blinds.")
    reraise: float | None = Field(default=None, description="Times the open. By default 2.5 to 4.")
    four_bet: float = Field(default=Sizes.four_bet, description="Times the re-raise, above 40 big blinds.")


class LockedLine(Inputs):
    line: LineText
    ranges: Annotated[dict[MoveText, Annotated[str, Field(max_length=MAX_RANGE_LENGTH)]], Field(max_length=20)]


class _Tree(Inputs):
    flop: Literal["played", "checked"] = "played"
    sizes: RaiseSizes = RaiseSizes()
    moves: Annotated[dict[LineText, Moves], Field(max_length=MAX_CHANGED_LINES)] = {}
    locks: Annotated[tuple[LockedLine, ...], Field(fail_fast=True, max_length=MAX_LOCKS)] = ()
    opponents: Annotated[
        tuple[Opponent, ...],
        Field(
            fail_fast=True, max_length=MAX_SEATS, description="For each seat, null, a typical player, or a known one."
        ),
    ] = ()

    def tree(self) -> dict[str, Any]:
        """As the engine's spot takes it."""
        ranges = read_locked_ranges([list(lock.ranges.values()) for lock in self.locks])
        locks = (
            LineLock(lock.line, tuple(zip(lock.ranges, strategies, strict=True)))
            for lock, strategies in zip(self.locks, ranges, strict=True)
        )
        sizes = Sizes(**dict(self.sizes))
        tree = {"flop": self.flop, "sizes": sizes, "moves": tuple(self.moves.items()), "locks": tuple(locks)}
        return tree | {"opponents": self.opponents}


class PreflopQuestion(BountyInputs, _Tree, HandInputs):
    """Stacks are in acting order, the blinds last."""

    other_stacks: Amounts = ()
    first_player: Index = Field(default=0, description="The seats before this one have folded.")
    most_in: int = Field(default=3, description="How many may enter the pot: 2 or 3, or up to 10 with `lines`.")
    only: Annotated[tuple[LineText, ...], Field(fail_fast=True, max_length=20)] = ()
    lines: Annotated[tuple[LineText, ...], Field(fail_fast=True, max_length=MAX_DECISIONS)] | None = None
    precision: Literal["standard", "grading"] = Field(default="standard", description="How far `lines` are solved.")

    def game(self) -> PreflopGame:
        return PreflopGame(PreflopSpot(**self.model_dump(exclude={"lines", "precision"}) | self.tree() | self.future()))

    def solution(self) -> PreflopSolution:
        """With the decisions that are asked for and no others. A legal move that a line names is put on offer."""
        game = self.game()
        spot = game.abstraction.spot
        lines = []
        for index, text in enumerate(self.lines or ()):
            with blaming("lines", index, line=text):
                lines.append(read_line(text))
        is_by_line = 0 < len(lines) <= MAX_SOLVED_LINES
        if self.most_in > MAX_POT_PLAYERS and not is_by_line:
            raise InputError("crowd_needs_lines", "most_in", limit=MAX_SOLVED_LINES)
        if self.lines is None:
            return game.solve()
        game = PreflopGame(offering(spot, *lines))
        for index, line in enumerate(lines):
            with blaming("lines", index, line="-".join(line)):
                game.abstraction.reached(line)
                if is_by_line:
                    check_line(game.spot, line)
        if is_by_line:
            precision = GRADING if self.precision == "grading" else STANDARD
            return computed(solve_lines, game.asked, tuple(dict.fromkeys(lines)), precision, seconds=len(lines))
        whole = game.solve()
        named = {text: whole.decisions[text] for text in map("-".join, lines)}
        notices = [Notice("lines_from_whole_table", {"limit": MAX_SOLVED_LINES})] if lines else []
        return replace(whole, decisions=named, notices=(*whole.notices, *notices))


class PreflopInputs(_Tree, RangesInputs):
    typical_depth: ClassVar[int] = 20
    has_flops: ClassVar[bool] = True

    most_in: MostIn = 3
    review: PlayedMoves | None = None

    def game(self) -> PreflopGame:
        return PreflopGame(PreflopSpot(**self.table(), **self.tree(), most_in=self.most_in), self.names)

    def offering(self, display: "PreflopDisplay") -> Self:
        with suppress(InputError):  # the page names a range that can't be read
            # A size that only a lock names is kept among the moves, since the form fits each lock to those.
            game = self.game().offering(display.line)
            return self.model_copy(update={"moves": dict((game.unlocked() if self.locks else game).spot.moves)})
        return self

    def played_moves(self) -> PlayedMoves | None:
        return self.review

    def verdicts(self, game: Game, worth: EvFormatter) -> list[Verdict]:
        assert isinstance(game, PreflopGame)
        return played_verdicts(game, self.review, worth) if self.review else []

    def summary(self) -> list[str]:
        return [*super().summary(), gettext("opens {size} bb").format(size=figures.amount(self.sizes.open))]


class PreflopDisplay(RangesDisplay):
    line: LineText = ""

    def node(self, game: Game) -> DecisionNode | None:
        assert isinstance(game, PreflopGame)
        return game.linked_node(self.line)
