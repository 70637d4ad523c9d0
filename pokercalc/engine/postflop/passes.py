"""The two compiled loops that serve every street: the rival's range goes down, and the learner's values come back up.

docs/postflop-solver.md has the equations. A street's hands are its combos or, on a rough river, its buckets. They are
the innermost axis, so that the loops over them become vector instructions.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..arrays import Floats
from ..compiling import compiled

ZERO, ONE = np.float32(0), np.float32(1)  # a plain number would turn a sum into float64, at half the speed
TINY = np.float32(1e-18)  # near the end of float32's range, arithmetic is very slow
TREMBLE = np.float32(1e-5)  # every action is taken by a rare slip, so that whoever faces it has a range to answer
LEARN, PLAY, BEST = range(3)  # the learner updates his regrets, plays as given, or takes each hand's best action


@compiled
def spread(
    nodes: NDArray[Any], roots: int, rival: int, weights: Floats, reach: Floats, played: Floats, counts: float
) -> None:
    """The rival plays in proportion to what is positive of `weights` [slot, hand]. `reach` [row, hand] has the roots'.

    Where this iteration `counts` for anything, his reach is added to `played` [slot, hand], which makes his average.
    """
    hands = reach.shape[1]
    scale = np.empty(hands, np.float32)
    weight = np.float32(counts)
    for node in nodes:
        if node.player != rival:
            continue
        slots = range(node.first_slot, node.first_slot + node.children)
        before = reach[node.row[rival]]
        scale[:] = 0
        for slot in slots:
            for hand in range(hands):
                scale[hand] += max(weights[slot, hand], TINY)
        for hand in range(hands):
            scale[hand] = ONE / scale[hand]
        for slot in slots:
            after = reach[roots + slot]
            for hand in range(hands):
                after[hand] = max(before[hand] * (max(weights[slot, hand], TINY) * scale[hand] + TREMBLE), TINY)
            if counts:
                for hand in range(hands):
                    played[slot, hand] += weight * after[hand]


@compiled
def gather(nodes: NDArray[Any], learner: int, mode: int, weights: Floats, values: Floats, kept: float) -> None:
    """`values` [node, hand] has the endings'. Each is weighed by how often the rival gets there with a hand that fits.

    In learning, `weights` [slot, hand] are regrets. A positive one keeps the share `kept`, and a negative one a fifth.
    """
    hands = values.shape[1]
    total = np.empty(hands, np.float32)
    positive = np.float32(kept)
    negative = np.float32(0.2)
    for number in range(len(nodes) - 1, -1, -1):
        node = nodes[number]
        if node.children == 0:
            continue
        here = values[number]
        if node.player != learner:
            here[:] = 0
            for child in range(node.first_child, node.first_child + node.children):
                for hand in range(hands):
                    here[hand] += values[child, hand]
        elif mode == BEST and not node.is_locked:
            here[:] = -1e30
            for child in range(node.first_child, node.first_child + node.children):
                for hand in range(hands):
                    here[hand] = max(here[hand], values[child, hand])
        else:
            here[:] = 0
            total[:] = 0
            for action in range(node.children):
                own = weights[node.first_slot + action]
                after = values[node.first_child + action]
                for hand in range(hands):
                    total[hand] += max(own[hand], TINY)
            for action in range(node.children):
                own = weights[node.first_slot + action]
                after = values[node.first_child + action]
                for hand in range(hands):
                    here[hand] += max(own[hand], TINY) / total[hand] * after[hand]
            for action in range(node.children if mode == LEARN and not node.is_locked else 0):
                own = weights[node.first_slot + action]
                after = values[node.first_child + action]
                for hand in range(hands):
                    regret = own[hand] * (positive if own[hand] > ZERO else negative) + after[hand] - here[hand]
                    own[hand] = regret if abs(regret) > TINY else ZERO
