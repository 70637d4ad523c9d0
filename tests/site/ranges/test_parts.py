"""The shared parts, with more moves than push/fold has."""

import re

import numpy as np
import pytest

from calculators.ranges import grids
from calculators.ranges.game import LabelledMove
from pokercalc.engine.cards import HAND_INDEX, moves_range_texts, players_range_text
from pokercalc.engine.grading import NodeStrategy
from pokercalc.readers.ranges import read_range

MOVES = [
    LabelledMove("F", "fold", ""),
    LabelledMove("C", "call", ""),
    LabelledMove("R2", "raise", ""),
    LabelledMove("A", "all-in", ""),
]


def test_a_cell_is_split_by_move_and_as_tall_as_its_reach():
    strategy, reach = np.zeros((4, 169)), np.zeros(169)
    strategy[:, 14], reach[14] = (0.1, 0.2, 0.3, 0.4), 0.5
    drawn = dict(
        re.findall('class="([a-z-]+)" d="(.*?)"', grids.picture(MOVES, NodeStrategy(strategy, strategy, reach, False)))
    )
    assert [drawn[move.kind] for move in MOVES] == [
        f"M{left} 200v-50h{width}V200z" for left, width in ((190, 10), (170, 20), (140, 30), (100, 40))
    ]


def test_a_range_is_written_as_a_player_would():
    strategy = np.zeros(169)
    for hand, share in {"AA": 0.98, "KK": 0.965, "QQ": 0.52, "JJ": 0.031, "TT": 0.029}.items():
        strategy[HAND_INDEX[hand]] = share
    assert players_range_text(strategy) == "AA KK:0.95 QQ:0.5 JJ:0.05"


@pytest.mark.parametrize("mix", [(0.33, 0.33, 0.34), (0.02, 0.47, 0.51), (0.42, 0.42, 0.16)])
def test_a_hand_that_never_folds_still_adds_up_to_one_as_text(mix):
    texts = moves_range_texts(np.outer(mix, np.ones(169)))
    shares = [read_range(text)[0] for text in texts]
    assert (sum(shares), shares) == (pytest.approx(1), pytest.approx(mix, abs=0.05))
