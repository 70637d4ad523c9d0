"""A decision after the flop, which is asked and graded by combo."""

import base64
import zlib
from dataclasses import replace
from typing import Annotated, Any, Self

import numpy as np
from django.utils.functional import cached_property
from pydantic import ConfigDict, PlainSerializer, PlainValidator, TypeAdapter

from calculators.core.inputs import Amounts, Inputs
from calculators.jobs.calls import Call
from calculators.postflop.questions import RangeLock, question_at
from calculators.ranges.cards import as_cards, cards, hole_cards
from calculators.ranges.combos import ComboStrategy
from calculators.ranges.earlier import EarlierMove
from calculators.ranges.ev_formatter import EvFormatter
from calculators.ranges.game import LabelledMove
from calculators.ranges.questions import PosedQuestion
from calculators.ranges.reveal import Held, Reveal
from calculators.ranges.streets import StreetGame, StreetNode, read_path, solved
from calculators.ranges.verdicts import OFF_THE_BOOK, titled
from calculators.ranges.why import why
from calculators.reviews.streets import StreetTree
from pokercalc.engine import Floats, InputError, PostflopSolution, PostflopSpot
from pokercalc.engine.cards import COMBO_CARDS, HANDS, combo_of, hand_of
from pokercalc.engine.grading import GradedMove, Limits, Opposition, grade_values, limits_after_the_flop, solve_to_grade
from pokercalc.engine.postflop import PostflopBetting
from pokercalc.engine.table import FacedAfterTheFlop, faced_after_the_flop
from pokercalc.readers.cards import read_cards, read_hand, write_cards

from .spots import Marked, Moment, SolvedSpot

_SPOTS = TypeAdapter(PostflopSpot)
_ANY_CARDS = (1.0,) * len(HANDS)
_CACHING = ConfigDict(ignored_types=(cached_property,))


def _packed(rows: Floats) -> str:
    return base64.b64encode(zlib.compress(rows.astype("<f2").tobytes(), 9)).decode()


def _unpacked(text: str) -> Floats:
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), "<f2").astype(float).reshape(-1, len(COMBO_CARDS))


def _read_rows(given: Floats | str) -> Floats:
    """An array is cut to what can be stored, so that a spot gives the same grades before and after."""
    return _unpacked(given if isinstance(given, str) else _packed(given))


# [row, combo], kept to three or four digits.
ByCombo = Annotated[Floats, PlainValidator(_read_rows), PlainSerializer(_packed)]


def read_combo(text: str) -> str:
    """Two cards in any spelling, as in `AhKd`."""
    try:
        return write_cards(sorted(read_hand(text)))
    except InputError:
        raise InputError("not_a_combo", text=text.strip()) from None


def combo_named(hand: str) -> int:
    return combo_of(*read_cards(hand))


class WalkedGame(StreetGame):
    """It is never solved, so the size of its tree needs no check."""

    def _checked_betting(self) -> PostflopBetting:
        return PostflopBetting(self.spot)


class StreetQuestion(Inputs):
    """All that a student is told."""

    model_config = _CACHING

    spot: dict[str, Any]  # the engine's, on the first street of the path, with no ranges and no locks
    path: str
    earlier: tuple[EarlierMove, ...] = ()  # before that street
    currency: str = ""
    known_elsewhere: Amounts = ()  # these two as in StoredTable
    in_percent: bool = False
    rival_range: str = ""  # these two where a coach has set them
    locks: tuple[RangeLock, ...] = ()
    is_off_the_book: bool = False  # the rival's range rests on a move that the solution hardly makes

    @classmethod
    def at(cls, point: StreetNode, **told: Any) -> Self:
        """The moves of every decision on the way are written out, so that no later default changes them."""
        first = point.streets[0].game
        ends = [point, *(first.walk(read_path(path)).last_decision for path, _ranges in told.get("locks", ()))]
        on_the_way = [step for end in ends for street in end.streets for step, _move in street.steps]
        moves = {each.path: tuple(move.code for move in each.moves) for each in (*on_the_way, *ends)}
        bare = replace(first.asked, ranges=((), ()), locks=(), moves=tuple(moves.items()))
        return cls(spot=_SPOTS.dump_python(bare, mode="json"), path=point.path, **told)

    @property
    def moment(self) -> Moment:
        return Moment(tuple(self.spot["stacks"]), self.spot["big_blind"], self.spot["board"], self.path)

    @cached_property
    def point(self) -> StreetNode:
        spot = replace(_SPOTS.validate_python(self.spot), ranges=(_ANY_CARDS, _ANY_CARDS))
        return WalkedGame(spot).walk(read_path(self.path))

    @cached_property
    def worth(self) -> EvFormatter:
        spot = self.point.game.spot
        return EvFormatter(spot.table(spot.big_blind), self.currency, in_percent=self.in_percent)


class SpotAfterTheFlop(SolvedSpot):
    model_config = _CACHING

    kind: FacedAfterTheFlop
    asked: StreetQuestion
    strategy: ByCombo  # a row for each move
    loss: ByCombo  # of each move against the combo's best, in big blinds
    weights: ByCombo  # `reach` and `held` of a ComboStrategy, each with its largest at 1
    limits: Limits
    # The rest is the Opposition.
    rival: ByCombo  # his range, and then his folds to each bet or raise
    price: dict[str, float | None]

    @classmethod
    def of(cls, asked: StreetQuestion, solution: PostflopSolution) -> Self:
        """The solution is that of the street on which the question is."""
        point = asked.point
        combos = ComboStrategy.of(solution, "-".join(point.line))
        against = Opposition.at(solution, point.line)
        folds = [row.round(2) for row in against.folds if row is not None]
        return cls(
            moves=tuple(move.code for move in point.moves),
            kind=faced_after_the_flop(point.state),
            asked=asked,
            strategy=combos.strategy.round(3),
            loss=((combos.gain.max(0) - combos.gain) / asked.worth.big_blind).round(3),
            weights=np.array([combos.reach, combos.held / (combos.held.max() or 1)]).round(2),
            limits=limits_after_the_flop(solution.spot, point.line),
            rival=np.array([against.rival.round(3), *folds]),
            price={name: getattr(against, name) for name in ("needed_in_chips", "needed", "at_stake")},
        )

    @cached_property
    def combos(self) -> ComboStrategy:
        gain = (self.loss[0] - self.loss) * self.asked.worth.big_blind
        reach, held = self.weights
        return ComboStrategy(self.asked.point.game.spot.cards, self.strategy, gain, reach, held, locked=False)

    @cached_property
    def opposition(self) -> Opposition:
        rows = iter(self.rival[1:])
        folds = tuple(next(rows) if move[0] in "RA" else None for move in self.moves)
        return Opposition(self.combos.board, self.rival[0], folds, **self.price)

    @property
    def moment(self) -> Moment:
        return self.asked.moment

    @property
    def title(self) -> str:
        point = self.asked.point
        return f"{point.title} · {''.join(map(str, cards(point.game.spot.board)))}"

    @property
    def offered(self) -> tuple[LabelledMove, ...]:
        return self.asked.point.moves

    def hand_name(self, hand: str) -> str:
        return as_cards(hand)

    def read_hand(self, text: str) -> str:
        hand = read_combo(text)
        combo = combo_named(hand)
        if not (self.combos.in_range[combo] and self.opposition.faced_by(combo).any()):
            raise InputError("combo_not_here", "hand", hand=as_cards(hand))
        return hand

    def question(self, hand: str) -> PosedQuestion:
        asked = self.asked
        told = asked.rival_range, asked.locks, asked.earlier
        return question_at(asked.point, hand, asked.currency, asked.known_elsewhere, *told)

    def usual_move(self, hand: str) -> int:
        return int(self.strategy[:, combo_named(hand)].argmax())

    def graded(self, hand: str, move: int) -> GradedMove:
        combo = combo_named(hand)
        big_blind = self.asked.worth.big_blind
        return grade_values(self.combos.gain[:, combo], self.strategy[:, combo], move, big_blind, self.limits)

    def marked(self, hand: str, move: str) -> Marked:
        worth = self.asked.worth
        combo = combo_named(hand)
        graded = self.graded(hand, self.moves.index(move))
        verdict = titled(self.offered, graded, as_cards(hand), hole_cards(hand), worth)
        reasons = self.opposition.reasons(combo, self.combos.gain[:, combo])
        board = self.asked.point.game.spot.board
        odds = why(reasons, graded, self.offered, self.opposition.rival, board, hand)
        verdict = replace(verdict, odds=odds, doubts=[str(OFF_THE_BOOK)] if self.asked.is_off_the_book else [])
        held = Held(as_cards(hand), self.strategy[:, combo].tolist(), self.combos.gain[:, combo].tolist())
        reveal = Reveal(self.offered, self.combos.by_hand(), hand_of(hand), graded.move, worth, held)
        return Marked(verdict, graded.loss_bb, reveal)


class SpotToSolve(Inputs):
    """A review keeps too little of a solve after the flop to grade other combos. This gives the same solve again."""

    asked: StreetQuestion
    tree: StreetTree

    @property
    def spot(self) -> PostflopSpot:
        bare = self.asked.point.game.spot
        return self.tree.on(bare.table(bare.big_blind))

    @property
    def moment(self) -> Moment:
        return self.asked.moment

    @property
    def call(self) -> Call:
        return Call(solve_to_grade, (self.spot,))

    def solved(self) -> SpotAfterTheFlop:
        """May raise StillWorking."""
        return SpotAfterTheFlop.of(self.asked, solved(self.spot, "grading"))
