"""Values gathered from the endings back up the tree.

A view is the worth of each hand to one seat at one point, given that the point is reached. Only seats that have made a
move and not folded, or are about to move, need one: at most three at any point. All views are rows of one table, after
which come a row for each decision's fold, and one for each pot seat.
"""

from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..cards.hands import HANDS
from .pots import Pots
from .tree import Indices, Tree


class Views:
    def __init__(self, tree: Tree, groups: list[Pots]) -> None:
        decisions, seats = len(tree.decisions), tree.folded.shape[1]
        needed = (tree.last_move < tree.rows)[:decisions] & ~tree.folded[:decisions]
        needed[np.arange(decisions), tree.player] = True
        decision, seat = np.nonzero(needed)
        order = np.argsort(-tree.depth[decision], kind="stable")  # within a level, those with more moves stay first
        decision, seat = decision[order], seat[order]

        view = np.full((len(tree.depth), seats), -1)
        view[decision, seat] = np.arange(len(seat))
        self.folds = slice(len(seat), len(seat) + decisions)
        self.pot_seats, end = [], self.folds.stop
        for pots in groups:
            view[pots.points[:, None], pots.members] = end + np.arange(pots.members.size).reshape(pots.members.shape)
            self.pot_seats.append(slice(end, end := end + pots.members.size))
        self.index = view  # [point, seat]
        self.table = np.zeros((end, len(HANDS)), np.float32)
        self.own = view[np.arange(decisions), tree.player]  # [decision]: its player's view

        def after(rows: Indices, viewers: Indices) -> Indices:
            points = tree.child[rows]
            return np.where(
                tree.folded[points, viewers], self.folds.start + tree.decision_of[rows], view[points, viewers]
            )

        self.result = after(np.arange(tree.rows), tree.player[tree.decision_of])  # [row]: its player's view after it
        # For each level and each place in the list of moves: the first view, and each view's chance and child.
        self.steps: list[tuple[int, bool, Indices, Indices]] = []
        for _depth, level in groupby(range(len(seat)), tree.depth[decision].__getitem__):
            views = np.array(list(level))
            for block in tree.blocks:
                if (views := views[decision[views] < block.stop - block.start]).size:
                    rows = block.start + decision[views]
                    chances = rows + tree.rows * (seat[views] == tree.player[decision[views]])
                    self.steps.append((int(views[0]), block.start == 0, chances, after(rows, seat[views])))
        most = max((len(step[2]) for step in self.steps), default=0)
        self._chances, self._children = np.empty((2, most, len(HANDS)), np.float32)

    def gather(self, chances: Floats, maximising: NDArray[np.bool_] | None = None) -> None:
        """`chances` [2 x row, hand] are each move's as a rival with the hand sees it, then as its player makes it.

        Where `maximising` [2 x row] is true, the player takes the best move instead.
        """
        for start, is_first, rows, children in self.steps:
            sums, count = self.table[start : start + len(rows)], len(rows)
            values = self.table.take(children, 0, self._children[:count], mode="clip")
            weighted = chances.take(rows, 0, self._chances[:count], mode="clip")
            if maximising is not None:
                best, mean = (
                    (values, weighted * values) if is_first else (np.maximum(sums, values), sums + weighted * values)
                )
                sums[:] = np.where(maximising[rows, None], best, mean)
            elif is_first:
                np.multiply(weighted, values, out=sums)
            else:
                weighted *= values
                sums += weighted
