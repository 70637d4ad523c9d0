"""A typical player's first decision: how often each hand folds, calls, raises or goes all-in.

Against a fold, each move's log-odds are a sum of terms of the situation and terms of the hand. What each term weighs
was fitted to real players by scripts/typical_player.py.
"""

import json
from functools import cache, lru_cache
from importlib.resources import files
from math import log
from typing import NamedTuple, Self

import numpy as np

from ..arrays import Floats
from ..cards.hands import COMBOS, HANDS, RANKS
from ..table.notation import Line
from ..table.situation import Faced, effective_stack, faced
from ..table.state import HandState

MOVES = "FCRA"
_SHALLOWEST, _DEEPEST = 2, 150  # big blinds. Beyond these the real hands are too few to show a trend
_USUAL_DEPTH = 25


class Situation(NamedTuple):
    faced: Faced
    behind: int  # players still to act
    depth: float  # the effective stack, in big blinds
    price: float  # the bet to match, in big blinds
    has_caller: bool  # of a raise
    has_ante: bool

    @classmethod
    def of(cls, state: HandState) -> Self:
        table = state.table
        return cls(
            faced=faced(state),
            behind=len(table.stacks) - 1 - state.seat,
            depth=effective_stack(state),
            price=state.in_big_blinds(state.price),
            has_caller=faced(state) == "raise" and state.callers > 0,
            has_ante=bool(table.ante or table.big_blind_ante),
        )

    def terms(self) -> list[float]:
        depth = log(min(max(self.depth, _SHALLOWEST), _DEEPEST) / _USUAL_DEPTH)
        price = log(max(min(self.price, self.depth, _DEEPEST), 1))
        is_big_blind = self.behind == 0
        is_small_blind = self.behind == 1
        earliness = log(max(self.behind, 2) / 2)
        position = [is_big_blind, is_small_blind, earliness, (is_big_blind or is_small_blind) * depth]
        return [1, *position, depth, depth**2, price, self.has_caller, self.has_ante]

    @property
    def may_fold(self) -> bool:
        return self.behind > 0 or self.faced not in ("first_in", "limp")


@cache
def hand_terms() -> Floats:
    """[hand, term], each with a mean of 0 and a variance of 1 over the deals."""
    high, low = (np.array([1 - RANKS.index(hand[at]) / 6 for hand in HANDS]) for at in (0, 1))  # from -1 to 1
    is_pair = high == low
    is_suited = np.array([hand.endswith("s") for hand in HANDS])
    is_connected = np.isclose(high - low, 1 / 6)
    has_ace = high == 1
    ranks = [high, low, high**2, low**2, high * low]
    terms = np.column_stack([*ranks, is_pair, is_pair * high, is_pair * high**2, is_suited, has_ace, is_connected])
    terms -= np.average(terms, axis=0, weights=COMBOS)
    scaled: Floats = terms / np.sqrt(np.average(terms**2, axis=0, weights=COMBOS))
    return scaled


def move_chances(of_situation: Floats, of_hand: Floats, may_fold: Floats) -> Floats:
    """[..., move, hand], from the two parts of the log-odds: [..., move but the fold] and [move but the fold, hand]."""
    odds = np.exp(of_situation[..., None] + of_hand)
    fold = np.broadcast_to(may_fold[..., None, None], odds[..., :1, :].shape)
    odds = np.concatenate([fold, odds], axis=-2)
    chances: Floats = odds / odds.sum(-2, keepdims=True)
    return chances


@cache
def _weights() -> dict[str, dict[str, list[list[float]]]]:
    weights: dict[str, dict[str, list[list[float]]]] = json.loads(
        (files("pokercalc.engine") / "data/typical.json").read_bytes()
    )
    return weights


@lru_cache(1024)
def typical_chances(situation: Situation) -> Floats:
    """[move, hand]: how often the typical player makes each of MOVES."""
    weights = _weights()[situation.faced]
    of_situation = np.array(weights["situation"]) @ situation.terms()
    return move_chances(of_situation, np.array(weights["hand"]) @ hand_terms().T, np.array(situation.may_fold, float))


def typical_strategy(state: HandState, actions: Line) -> Floats:
    return on_offer(typical_chances(Situation.of(state)), actions)


def on_offer(by_move: Floats, actions: Line) -> Floats:
    """[action, hand]. A move that is not on offer counts as the next bolder one or, with none, as the boldest."""
    strategy = np.zeros((len(actions), len(HANDS)))
    kinds = [MOVES.index(action[0]) for action in actions]
    for kind, chances in enumerate(by_move):
        offered = min((each for each in kinds if each >= kind), default=kinds[-1])
        sizes = [at for at, each in enumerate(kinds) if each == offered]
        strategy[sizes] += chances / len(sizes)
    return strategy
