"""The figures that say why a move after the flop is right or wrong, for one combo."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ..arrays import Floats
from ..cards.deck import COMBO_BITS, COMBO_CARDS, one_combo
from ..cards.equity import check_ranges, equities
from ..cards.two_ranges import on_board
from ..postflop import LOSE, WIN, PostflopBetting, PostflopSolution, pot_payoffs
from ..table.notation import Line
from ..table.state import HandState

_FEW = 0.005  # of the rival's range. What fewer of his hands hold says nothing


@dataclass(frozen=True)
class BetResponse:
    """How the rival meets a bet or a raise, given the cards that the hero holds."""

    folds: float
    equity_when_played: float | None  # the hero's, against the hands that call or raise


@dataclass(frozen=True)
class Reasons:
    """Shares run from 0 to 1."""

    equity: float  # at a showdown, against the ranges of all who are still in
    needed_in_chips: float | None = None  # by a call; None where there is no bet to call
    needed: float | None = None  # in money, with two players in. In a game for chips it is the same
    # The share of the pot that a call is worth, with the betting still to come. It gains where that is above `needed`.
    realised: float | None = None
    answers: tuple[BetResponse | None, ...] = ()  # one for each move on offer; None for a fold, a check or a call


def price_in_chips(state: HandState) -> float | None:
    """The equity that a call needs, if nobody puts in more. Chips that the caller can't match don't count."""
    if state.is_free:
        return None
    total = state.total("C")
    call = total - state.put_in[state.seat]
    return call / (state.posting.dead + sum(min(chips, total) for chips in state.put_in) + call)


def equity_against(combo: int, rivals: list[Floats], board: tuple[int, ...]) -> float:
    return equities([one_combo(*COMBO_CARDS[combo].tolist()), *rivals], board).equity[0]


@dataclass(frozen=True, eq=False)
class Opposition:
    """What the player to act is up against. It gives the reasons of any combo of his, with no solution at hand."""

    board: tuple[int, ...]
    rival: Floats  # [combo]: the rival's range here
    folds: tuple[Floats | None, ...]  # [combo] for each bet or raise on offer: how often the rival folds to it
    needed_in_chips: float | None = None
    needed: float | None = None
    at_stake: float | None = None  # winning after a call, less losing

    @classmethod
    def at(cls, solution: PostflopSolution, line: Line) -> Self:
        spot = solution.spot
        decision = solution.decisions["-".join(line)]
        state = PostflopBetting(spot).reached(line)
        rival = 1 - decision.player

        def folds(move: str) -> Floats:
            folding = np.zeros(len(COMBO_CARDS))
            folding[solution.combo_indexes[rival]] = solution.decisions["-".join((*line, move))].strategy[0]
            return folding

        answers = tuple(folds(move) if move[0] in "RA" else None for move in decision.actions)
        found = cls(spot.cards, solution.ranges_after(line)[rival], answers, price_in_chips(state))
        if state.is_free:
            return found
        matched = np.minimum(np.array([state.put_in[state.seat], state.price]) * spot.big_blind, spot.effective_stack)
        folded, called = pot_payoffs(spot, matched)[:, decision.player]
        at_stake = float(called[WIN] - called[LOSE])
        if at_stake <= 1e-10 * called[WIN]:  # as for a satellite's runaway leader
            return found
        return replace(found, needed=float(folded[LOSE] - called[LOSE]) / at_stake, at_stake=at_stake)

    def faced_by(self, combo: int) -> Floats:
        """The rival's range, less what the combo blocks."""
        faced: Floats = self.rival * (COMBO_BITS & COMBO_BITS[combo] == 0)
        return faced

    def reasons(self, combo: int, values: Floats) -> Reasons:
        """`values` are those of the combo's moves. Against a bet, the first two are the fold and the call."""
        faced = self.faced_by(combo)
        own = one_combo(*COMBO_CARDS[combo].tolist())
        showdowns = on_board(check_ranges([own, faced], self.board, ()), self.board, ())

        def equity(playing: Floats) -> float:
            """Against the rival's combos, each as often as it plays. One count serves every such part of his range."""
            return float(np.clip(1 - playing @ showdowns.shares[1] / (playing @ showdowns.weights[1]), 0, 1))

        def answer(folds: Floats) -> BetResponse:
            share = float(faced @ (1 - folds) / faced.sum())
            return BetResponse(1 - share, equity(1 - folds) if share > _FEW else None)

        realised = None
        if self.needed is not None and self.at_stake:
            realised = self.needed + float(values[1] - values[0]) / self.at_stake
        answers = tuple(None if folds is None else answer(folds) for folds in self.folds)
        return Reasons(equity(np.ones_like(faced)), self.needed_in_chips, self.needed, realised, answers)


def reasons_in(solution: PostflopSolution, line: Line, combo: int) -> Reasons:
    """For the player to act after the line. `combo` is among the 1,326, and in his range."""
    decision = solution.decisions["-".join(line)]
    return Opposition.at(solution, line).reasons(combo, decision.value[:, solution.place_of(decision.player, combo)])
