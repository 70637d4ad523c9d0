"""The grades of one hand before the flop, as they are stored."""

from dataclasses import replace
from typing import Any, ClassVar, Self

from calculators.core.inputs import Inputs
from calculators.core.wording import word
from calculators.ranges.verdicts import UNGRADED
from pokercalc.engine import InputError, PreflopSpot
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import Grade, GradedMove, Judgement, NodeStrategy, judge, steps_of
from pokercalc.engine.preflop import Opponent, Progress, check_preflop, no_progress
from pokercalc.engine.table import Faced, Line, action_order, effective_stack, faced

from .inputs import Task


class TreeAdditions(Inputs):
    """What a verdict's spot adds to its hand's table."""

    moves: dict[str, tuple[str, ...]] = {}
    only: tuple[str, ...] = ()  # the forced actions, by the name that the API and stored rows give them
    opponents: tuple[Opponent, ...] = ()
    first_player: int = 0
    most_in: int = 3

    def on(self, table: PreflopSpot) -> PreflopSpot:
        return replace(table, moves=tuple(self.moves.items()), **self.model_dump(exclude={"moves"}))


class GradedDecision(Inputs):
    """One move by the hero, on any street. With no grade it has a cause."""

    grade: Grade | None = None
    cause: str = ""  # a code
    cause_values: dict[str, Any] = {}
    line: str = ""
    move: str = ""
    best: str = ""
    moves: tuple[str, ...] = ()
    values: tuple[float, ...] = ()  # of each move with the hero's hand, against the first
    loss: float = 0  # in money, or in chips
    loss_bb: float = 0
    mixed_share: float = 0  # as in GradedMove
    depth: float = 0  # the effective stack, in big blinds

    @staticmethod
    def verdict(line: Line, moves: Line, graded: GradedMove) -> dict[str, Any]:
        """The fields that a grade fills."""
        figures = {name: getattr(graded, name) for name in ("grade", "values", "loss", "loss_bb", "mixed_share")}
        return figures | {
            "line": "-".join(line),
            "moves": moves,
            "move": moves[graded.move],
            "best": moves[graded.best],
        }

    def graded(self) -> GradedMove:
        assert self.grade is not None
        return GradedMove(self.moves.index(self.move), self.values, self.loss_bb, self.grade, self.mixed_share)

    @property
    def best_move(self) -> str:
        """The one that was made, where it was as good as any."""
        return self.move if self.grade == "best" else self.best

    @property
    def reason(self) -> str:
        """Why there is no grade."""
        if self.cause in UNGRADED:
            return str(UNGRADED[self.cause])
        return word(InputError(self.cause, **self.cause_values)) if self.cause else ""

    @property
    def is_too_tight(self) -> bool:
        return action_order(self.move) < action_order(self.best)


class PreflopGrade(GradedDecision):
    """Before the flop."""

    street: ClassVar[int] = 0
    kind: Faced = "first_in"
    tree: TreeAdditions = TreeAdditions()

    @classmethod
    def of(cls, found: Judgement) -> Self:
        tree = {name: getattr(found.spot, name) for name in TreeAdditions.model_fields} | {
            "moves": dict(found.spot.moves)
        }
        return cls(
            **cls.verdict(found.line, found.moves, found.graded),
            depth=effective_stack(found.state),
            kind=faced(found.state),
            tree=TreeAdditions.model_validate(tree),
        )

    @property
    def is_off_the_book(self) -> bool:
        """Whether someone's range rests on a move that the solution hardly makes."""
        return bool(self.tree.only) or any(self.tree.opponents)


def grade_hand(task: Task, progress: Progress = no_progress) -> list[tuple[PreflopGrade, NodeStrategy | None]]:
    """One for each of the hero's moves before the flop."""
    if (played := task.played) is None:
        return []
    steps = {at: step for at, step in enumerate(steps_of(task.spot, played.moves)) if step.seat == played.hero}
    found: list[tuple[PreflopGrade, NodeStrategy | None]] = []
    for at, step in steps.items():
        try:
            if step.ungraded or not played.cards:
                raise InputError(step.ungraded or "cards_unknown")
            table = task.table()
            check_preflop(table)
            judgement = judge(table, played.moves, at, hand_of(played.cards), progress=progress)
            found.append((PreflopGrade.of(judgement), judgement.solved))
        except InputError as error:
            found.append((PreflopGrade(cause=error.code, cause_values=error.values), None))
    return found
