"""A decision together with its solution, so that asking and grading it need no solve. It holds no player's name."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from django.utils.translation import gettext
from pydantic import TypeAdapter

from calculators.core import figures
from calculators.core.inputs import Amounts, Inputs
from calculators.ranges.game import Game, Turn
from calculators.ranges.preflop import PreflopGame
from calculators.ranges.push_fold import PushFoldGame
from calculators.ranges.questions import Question, question_at
from calculators.ranges.reveal import Reveal
from calculators.ranges.verdicts import Verdict, worded
from calculators.ranges.worth import Worth
from calculators.reviews.grades import Grid, Kind, kind_of
from pokercalc.engine import PreflopSpot, Spot
from pokercalc.engine.cards import HAND_INDEX

_GAMES: dict[str, tuple[type[Game], TypeAdapter[Any]]] = {
    "preflop": (PreflopGame, TypeAdapter(PreflopSpot)),
    "push-fold": (PushFoldGame, TypeAdapter(Spot)),
}
MIXED = 0.1  # of the times that the solution has a hand; less is what is left of its first guesses


class Table(Inputs):
    solver: Literal["preflop", "push-fold"]
    spot: dict[str, Any]  # the engine's
    currency: str = ""
    known_elsewhere: Amounts = ()  # the stacks at other tables that are not assumed

    @classmethod
    def of(cls, spot: PreflopSpot | Spot, currency: str = "", known_elsewhere: Amounts = ()) -> Self:
        solver: Literal["preflop", "push-fold"] = "preflop" if isinstance(spot, PreflopSpot) else "push-fold"
        dumped = _GAMES[solver][1].dump_python(spot, mode="json")
        return cls(solver=solver, spot=dumped, currency=currency, known_elsewhere=known_elsewhere)

    def game(self) -> Game:
        game, spots = _GAMES[self.solver]
        return game(spots.validate_python(self.spot))


@dataclass(frozen=True)
class Marked:
    verdict: Verdict
    loss_bb: float
    reveal: Reveal


class SolvedSpot(Inputs):
    table: Table
    line: tuple[str, ...]
    moves: tuple[str, ...]
    kind: Kind
    grid: Grid

    @classmethod
    def of(cls, table: Table, game: Game, turn: Turn) -> Self:
        moves, grid = tuple(move.code for move in turn.moves), Grid.of(game.range_at(turn), game.odds_at(turn))
        return cls(table=table, line=turn.line, moves=moves, kind=kind_of(game, turn), grid=grid)

    def opened(self) -> tuple[Game, Turn]:
        game = self.table.game()
        return game, game.turn_with(self.line, self.moves)

    def question(self, hand: str) -> Question:
        return question_at(*self.opened(), hand, self.table.currency, self.table.known_elsewhere)

    def marked(self, hand: str, move: str) -> Marked:
        """A move that the solution mixes is right. The little that it may seem to lose is the solver's error."""
        (game, turn), solved, played = self.opened(), self.grid.range(), self.moves.index(move)
        worth, depth = Worth(game.spot, self.table.currency), game.effective_stack(turn)
        gains, share = solved.gain[:, HAND_INDEX[hand]].tolist(), float(solved.strategy[played, HAND_INDEX[hand]])
        verdict = worded(turn.moves, gains, played, hand, depth, worth, self.grid.odds)
        if share >= MIXED and gains[played] < max(gains) and verdict.grade in ("best", "close"):
            gains[played] = max(gains)
            reason = gettext("With {hand}, the solution plays “{move}” {share} of the time.")
            verdict = replace(
                worded(turn.moves, gains, played, hand, depth, worth, self.grid.odds),
                reason=reason.format(hand=hand, move=turn.moves[played].label, share=figures.percent(share, 0)),
            )
        loss = (max(gains) - gains[played]) / worth.big_blind
        return Marked(verdict, loss, Reveal(turn.moves, solved, hand, played, worth))
