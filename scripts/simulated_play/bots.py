"""How the simulated players choose their moves: by rules of thumb, as amateurs do. None of them sees a solution."""

import random
from dataclasses import dataclass

import numpy as np
from phevaluator import evaluate_cards

from pokercalc.engine.cards import CARDS, HAND_INDEX, hand_of, top_hands
from pokercalc.engine.table import HandState, effective_stack, raise_to

_OPENING_PERCENT = {1: 62, 2: 38, 3: 28}  # of all hands, by the number of players still to act
_PUSH_OR_FOLD_DEPTH = 12  # big blinds
_SHOWDOWNS = 100  # dealt to estimate an equity


@dataclass(frozen=True)
class Bot:
    """At 1, each of the three habits is that of a sound player."""

    name: str
    looseness: float  # how many hands he raises with
    stickiness: float  # how readily he calls
    aggression: float  # how readily he bets, and raises where he could limp

    def move(self, state: HandState, cards: list[str], board: list[str], chance: random.Random) -> str:
        if board:
            return self._after_the_flop(state, _equity(cards, board, chance), chance)
        return self._before_the_flop(state, hand_of("".join(cards)), chance)

    def _before_the_flop(self, state: HandState, hand: str, chance: random.Random) -> str:
        if state.raisers:
            return self._against_a_raise(state, hand)
        is_short = effective_stack(state) <= _PUSH_OR_FOLD_DEPTH
        if state.callers or state.is_free:
            if _is_in_top(hand, 22 * self.looseness):
                return _raise(state, 3) if not is_short else _all_in(state)
            return "C" if state.is_free or _is_in_top(hand, 30 * self.stickiness) else "F"
        players_behind = len(state.still_in) - 1
        if not _is_in_top(hand, _OPENING_PERCENT[players_behind] * self.looseness):
            return "F"
        if is_short:
            return _all_in(state)
        return _raise(state, 2) if chance.random() < self.aggression else "C"

    def _against_a_raise(self, state: HandState, hand: str) -> str:
        is_for_most_of_a_stack = state.price > state.effective_stake / 2
        if is_for_most_of_a_stack:
            calling_percent = float(np.interp(_equity_needed(state), (0.25, 0.33, 0.42, 0.5), (100, 55, 26, 13)))
            return "C" if _is_in_top(hand, calling_percent * self.stickiness) else "F"
        if _is_in_top(hand, 14 * self.looseness):
            return _all_in(state)
        is_big_blind = state.seat == len(state.put_in) - 1
        calling_percent = 45 if is_big_blind else 12
        return "C" if _is_in_top(hand, calling_percent * self.stickiness) else "F"

    def _after_the_flop(self, state: HandState, equity: float, chance: random.Random) -> str:
        if state.is_free:
            betting_chance = 0.8 if equity > 0.65 else 0.25
            if chance.random() < betting_chance * self.aggression:
                half_the_pot = state.pot / state.table.big_blind / 2
                return _raise(state, max(round(half_the_pot, 1), 1))
            return "C"
        if equity > 0.85 and chance.random() < self.aggression:
            return _all_in(state)
        # A player who bets holds more than any two cards, so a call takes more equity than its price says.
        return "C" if equity > _equity_needed(state) + 0.25 / self.stickiness else "F"


def _is_in_top(hand: str, percent: float) -> bool:
    return bool(top_hands(percent)[HAND_INDEX[hand]])


def _equity_needed(state: HandState) -> float:
    after_calling = state.after("C")
    to_call = after_calling.put_in[state.seat] - state.put_in[state.seat]
    return to_call / (after_calling.pot - after_calling.uncalled)


def _all_in(state: HandState) -> str:
    """A call, where the rules or the stacks leave no raise."""
    return "A" if state.may_raise and state.effective_stake > state.price else "C"


def _raise(state: HandState, big_blinds: float) -> str:
    """Nobody bets most of a stack and keeps the rest."""
    move = raise_to(big_blinds)
    return move if state.total(move) < 0.7 * state.effective_stake else _all_in(state)


def _equity(cards: list[str], board: list[str], chance: random.Random) -> float:
    """Against any two cards."""
    unseen = [card for card in CARDS if card not in cards + board]
    wins = 0
    for _ in range(_SHOWDOWNS):
        dealt = chance.sample(unseen, 7 - len(board))
        whole_board = board + dealt[2:]
        wins += evaluate_cards(*cards, *whole_board) <= evaluate_cards(*dealt[:2], *whole_board)  # the lower rank wins
    return wins / _SHOWDOWNS
