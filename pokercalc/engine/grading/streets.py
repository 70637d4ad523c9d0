"""Grading the hero's moves after the flop. Each street's solution narrows the ranges for the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..cards.deck import CARD_INDEX, COMBO_BITS, COMBO_HANDS, bits, combo_of
from ..postflop import FLOP, RARE_MOVE, RIVER, TURN, PostflopSolution, PostflopSpot, solve_postflop
from ..preflop import PreflopSpot, Progress, no_progress
from ..problems import InputError
from ..table.notation import Line
from ..table.state import HandState
from .grades import GradedMove, grade_combo
from .heads_up import HeadsUpMove, heads_up_line, held_to, offering_line, pot_between, street_spot
from .reasons import Reasons, equity_against, price_in_chips, reasons_in
from .steps import RealMove, UngradedReason
from .to_the_flop import flop_ranges

_ERRORS = {FLOP: 1, TURN: 0.5, RIVER: 0.2}  # in percent of the pot's worth. A later street is far quicker to solve
_MOST_ITERATIONS = 150
TRACE = 0.01  # the least weight in a range, and the step of all weights. Such a range is short to store and to link to


class RealHand(NamedTuple):
    hero: int
    cards: str  # the hero's, such as "AhKd"
    board: str  # as far as it was dealt
    streets: Sequence[Sequence[RealMove]]  # the moves before the flop, then those of each later street

    @property
    def moves_after_the_flop(self) -> list[tuple[int, int]]:
        """The street of each of the hero's, and its place among that street's moves."""
        later = enumerate(self.streets[1:], FLOP)
        return [(street, at) for street, moves in later for at, real in enumerate(moves) if real.seat == self.hero]


@dataclass(frozen=True, eq=False)
class StreetJudgement:
    """One of the hero's moves after the flop. It has a grade, with its solution and line, or else says why not."""

    street: int
    at: int  # among the street's real moves
    state: HandState  # of the real hand, before the move
    ranges: dict[int, Floats]  # by seat, of the rivals who are still in: [combo]
    reasons: Reasons
    ungraded: UngradedReason | None = None
    solution: PostflopSolution | None = None
    line: Line = ()
    graded: GradedMove | None = None
    is_off_the_book: bool = False  # a rival's range rests on a move that the solution hardly makes


def states_of(table: PreflopSpot, streets: Sequence[Sequence[RealMove]]) -> list[list[HandState]]:
    """By street, the state before each real move, and that after the last."""
    state = HandState.start(table, most_in=len(table.stacks))
    found = []
    for moves in streets:
        found.append(list(accumulate(moves, _after, initial=state)))
        state = found[-1][-1].next_street()
    return found


def _after(state: HandState, real: RealMove) -> HandState:
    return state.after_fold(real.seat) if real.kind == "fold" else state.after_bet(real.seat, real.total)


def solve_to_grade(spot: PostflopSpot, *, effort: int = 1, progress: Progress = no_progress) -> PostflopSolution:
    """The solve that a verdict comes from. With more `effort` the error is that many times smaller."""
    error = _ERRORS[spot.street] / effort
    return solve_postflop(spot, target_error=error, max_iterations=effort * _MOST_ITERATIONS, progress=progress)


def judge_streets(
    table: PreflopSpot, hand: RealHand, *, effort: int = 1, progress: Progress = no_progress
) -> list[StreetJudgement]:
    """One for each of the hero's moves after the flop. Raises InputError where the ranges can't be had."""
    if not hand.moves_after_the_flop:
        return []
    last_street, _at = hand.moves_after_the_flop[-1]
    judge = _Judge(table, hand, effort, progress)
    return [found for street in range(FLOP, last_street + 1) for found in judge.street(street)]


class _Judge:
    def __init__(self, table: PreflopSpot, hand: RealHand, effort: int, progress: Progress) -> None:
        self.table = table
        self.hand = hand
        self.effort = effort
        self.progress = progress
        self.states = states_of(table, hand.streets)
        self.combo = combo_of(CARD_INDEX[hand.cards[:2]], CARD_INDEX[hand.cards[2:]])
        self.ranges, off_the_book = flop_ranges(table, hand.streets[0], progress)
        self.off_the_book = set(off_the_book)
        # By street, the indexes of the hero's moves with just one rival in.
        self.heads_up = [
            frozenset(at for at, real in enumerate(moves) if real.seat == hand.hero and len(states[at].still_in) == 2)
            for moves, states in zip(hand.streets, self.states, strict=True)
        ]

    def street(self, street: int) -> list[StreetJudgement]:
        board = self.hand.board[: 2 * (street + 2)]
        if len(board) < 2 * (street + 2):
            raise InputError("board_unknown")
        self.ranges = np.array([self._tidied(seat, weights, board) for seat, weights in enumerate(self.ranges)])
        arriving = self.ranges.copy()
        graded = {found.at: found for found in self._solved(street, board)}
        moves = self.hand.streets[street]
        heros = [at for at, real in enumerate(moves) if real.seat == self.hand.hero]
        return [graded.get(at) or self._ungraded(street, at, board, arriving) for at in heros]

    def _tidied(self, seat: int, weights: Floats, board: str) -> Floats:
        """The hero's own hand is always in his range, and every range holds something that it can meet."""
        live = COMBO_BITS & bits(_cards(board)) == 0
        meets = live & ((COMBO_BITS & COMBO_BITS[self.combo] == 0) | (seat == self.hand.hero))
        weights = weights * live if weights[meets].any() else live.astype(float)
        stepped = (weights / weights.max()).round(2)
        # Suits that are alike must stay so, or the solver could not take one for the other.
        kept_combo = self.combo if seat == self.hand.hero else (weights * meets).argmax()
        is_kept = live & (COMBO_HANDS[kept_combo] == COMBO_HANDS)
        tidy: Floats = np.maximum(stepped, TRACE * is_kept)
        return tidy

    def _pair(self, street: int) -> tuple[int, int] | None:
        """The two who are left at the hero's next decision with one rival, the first to act first."""
        for later in range(street, len(self.heads_up)):
            if self.heads_up[later]:
                state = self.states[later][min(self.heads_up[later])]
                first, second = (seat for seat in state.order_after_the_flop if seat in state.still_in)
                return first, second
        return None

    def _solved(self, street: int, board: str) -> Iterator[StreetJudgement]:
        """Also narrows the two players' ranges by this street's moves."""
        states = self.states[street]
        seats = self._pair(street)
        if seats is None or any(map(states[0].is_all_in, seats)):
            return
        graded = self.heads_up[street]
        pot = pot_between(states[0], states[-1], seats)
        spot = street_spot(pot, self.table.big_blind, board, [self.ranges[seat] for seat in seats])
        moves = heads_up_line(spot, self.hand.streets[street])
        line = tuple(each.move for each in moves)
        solve = partial(solve_to_grade, effort=self.effort, progress=self.progress)
        solution = solve(offering_line(spot, moves, graded))
        for length, each in enumerate(moves):
            if each.at is not None and each.at in graded:
                yield self._graded(street, each.at, solution, line[: length + 1])
            elif _is_rare(solution, line[:length], each):
                self.off_the_book.add(seats[each.player])
                # What such a move holds is not pinned down, so it gets a range, and the answer to that is solved.
                if any(later.at in graded for later in moves[length:]):
                    ranges = solution.ranges_after(line[: length + 1])
                    tidied = [self._tidied(seat, own, board) for seat, own in zip(seats, ranges, strict=True)]
                    solution = solve(held_to(solution.spot, line[: length + 1], tidied))
        self.ranges[list(seats)] = solution.ranges_after(line)

    def _graded(self, street: int, at: int, solution: PostflopSolution, played: Line) -> StreetJudgement:
        line = played[:-1]
        move = played[-1]
        rival = 1 - solution.spot.players.index(self.hand.hero)
        seat = solution.spot.players[rival]
        return StreetJudgement(
            street=street,
            at=at,
            state=self.states[street][at],
            ranges={seat: solution.ranges_after(line)[rival]},
            reasons=reasons_in(solution, line, self.combo),
            solution=solution,
            line=line,
            graded=grade_combo(solution, line, self.combo, move),
            is_off_the_book=seat in self.off_the_book,
        )

    def _ungraded(self, street: int, at: int, board: str, ranges: Floats) -> StreetJudgement:
        state = self.states[street][at]._replace(player=self.hand.hero)
        rivals = {seat: ranges[seat] for seat in state.still_in if seat != self.hand.hero}
        reason: UngradedReason = "no_choice"
        if len(rivals) > 1:
            reason = "three_or_more"
        elif self.hand.streets[street][at].kind == "fold" and state.is_free:
            reason = "against_the_rules"
        return StreetJudgement(
            street=street,
            at=at,
            state=state,
            ranges=rivals,
            reasons=Reasons(equity_against(self.combo, list(rivals.values()), _cards(board)), price_in_chips(state)),
            ungraded=reason,
            is_off_the_book=bool(self.off_the_book & rivals.keys()),
        )


def _is_rare(solution: PostflopSolution, line: Line, made: HeadsUpMove) -> bool:
    decision = solution.decisions["-".join(line)]
    return made.move != "F" and decision.percent[decision.actions.index(made.move)] < 100 * RARE_MOVE


def _cards(board: str) -> tuple[int, ...]:
    return tuple(CARD_INDEX[board[at : at + 2]] for at in range(0, len(board), 2))
