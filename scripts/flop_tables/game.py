"""The betting after the flop, and its solution by game.c. Amounts are in pots, and player 0 is out of position."""

import ctypes
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokercalc.engine import Floats
from pokercalc.engine.preflop.flop_tables import AMOUNTS
from scripts.preflop_tables.counting import COMBO_STRUCTS, HAND_OF, compile_c

from .boards import Boards

BETS = (1 / 3, 2 / 3, 3 / 4)  # of the pot, on each street
_RAISE = 3.2  # times the bet
_ALL_IN_FROM = 0.7  # of the stack: a larger bet is made an all-in
_NEAR = 1.6  # pots: an all-in of no more than this is on offer beside the bet
_ACTIONS, _TEXTURES, _BUCKETS, _DRAWS = 4, 8, 48, 1 << 14  # as in game.c
_NODE = np.dtype(
    [
        *((name, "i4") for name in ("player", "street", "count")),
        ("children", "i4", _ACTIONS),
        ("amount", "f4"),
        ("losses", "f4", 2),
        ("levels", "f4", len(AMOUNTS)),
    ]
)
_COMBOS_OF = np.array([np.resize(np.flatnonzero(hand == HAND_OF), 12) for hand in range(169)], np.int32)


def grow(stack: float, bubble_factors: tuple[float, float] = (1, 1), bets: Sequence[float] = BETS) -> NDArray[Any]:
    """A loss of the whole stack weighs as the player's bubble factor, and a small one as little more than itself."""
    nodes: list[Any] = []

    def ending(folder: int, amount: float) -> int:
        losses = [amount * (1 + (factor - 1) * amount / stack) for factor in bubble_factors]
        levels = [np.interp(amount / stack, AMOUNTS, level) for level in np.eye(len(AMOUNTS))]
        nodes.append((folder, 0, 0, [0] * _ACTIONS, amount, losses, levels))
        return len(nodes) - 1

    def next_street(street: int, each: float) -> int:
        return (
            ending(-1, each)
            if street + 1 == len(bets) or each >= stack
            else decision(street + 1, 0, each, each, each, 0)
        )

    def decision(street: int, player: int, start: float, own: float, faced: float, raises: int) -> int:
        nodes.append(None)
        at, pot, rival = len(nodes) - 1, 1 + 2 * faced, 1 - player
        if raises:
            children = [ending(player, own), next_street(street, faced)]
        else:
            children = [next_street(street, own) if player else decision(street, 1, start, own, own, 0)]
        sizes = set()
        if raises < 2:
            size = start + _RAISE * (faced - start) if raises else own + bets[street] * pot
            sizes.add(stack if size >= _ALL_IN_FROM * stack else size)
        if stack - faced <= _NEAR * pot:
            sizes.add(stack)
        children += [decision(street, rival, start, faced, size, raises + 1) for size in sorted(sizes) if faced < stack]
        nodes[at] = (player, street, len(children), children + [0] * (_ACTIONS - len(children)), 0, 0, 0)
        return at

    decision(0, 0, 0, 0, 0, 0)
    return np.array(nodes, _NODE)


@cache
def library() -> Any:
    return compile_c(Path(__file__).with_name("game.c"))


class Game:
    def __init__(self, nodes: NDArray[Any], boards: Boards, seed: int) -> None:
        self.nodes, self.boards = nodes, boards
        self._choices = np.zeros((len(nodes), _TEXTURES, _BUCKETS, 2, _ACTIONS), np.float32)
        arrays = (COMBO_STRUCTS, nodes, boards.textures, boards.buckets, boards.ranks, self._choices)
        self._state = np.array([*(array.ctypes.data for array in arrays), len(boards.textures), seed], np.uint64)

    @property
    def strategy(self) -> Floats:
        """[node, texture, bucket, action], once trained. The actions are a fold, a check or call, then the bets."""
        return self._choices[..., 1, :]

    def train(self, ranges: Floats, deals: int) -> None:
        """`ranges` are [player, combo]."""
        steps = (np.arange(_DRAWS) + 0.5) / _DRAWS
        draws = np.array([np.searchsorted(held.cumsum() / held.sum(), steps) for held in ranges], np.int32)
        library().train(self._state.ctypes, draws.ctypes, ctypes.c_int64(deals), ctypes.c_int64(len(self.nodes)))

    def shifts(self, deals: int) -> Floats:
        """[result, player 0's hand, player 1's]: its chance when the hand is played, less that when checked down."""
        shifts, counts = np.zeros((169, 169, 2 * len(AMOUNTS)), np.float32), np.zeros((169, 169), np.int32)
        each = ctypes.c_int64(deals // len(self.boards.textures))
        library().play_out(self._state.ctypes, _COMBOS_OF.ctypes, each, shifts.ctypes, counts.ctypes)
        return np.divide(np.moveaxis(shifts, 2, 0), np.maximum(counts, 1), dtype=np.float32)
