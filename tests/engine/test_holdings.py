"""What a combo holds, against an independent evaluator and hands named by a player."""

import random

import numpy as np
import pytest
from phevaluator import evaluate_cards

from pokercalc.engine.cards import CARDS, COMBO_CARDS, combo_of, equities, one_combo
from pokercalc.engine.postflop import DRAWS, MADE_HANDS, combo_equities, holdings_on
from pokercalc.readers.cards import read_cards
from pokercalc.readers.ranges import read_combos

# The evaluator's worst rank of each class.
CLASSES = {10: "straight_flush", 166: "quads", 322: "full_house", 1599: "flush", 1609: "straight"}
CLASSES |= {2467: "trips", 3325: "two_pair", 6185: "pair", 7462: "nothing"}
PAIRS = ("overpair", "top_pair", "second_pair", "weak_pair")
UNPAIRED = {"set": "trips", "ace_high": "nothing"} | dict.fromkeys(PAIRS, "pair")
BOARDS = [tuple(random.Random(seed).sample(range(52), 3 + seed % 3)) for seed in range(9)]
BOARDS += map(read_cards, ("5h4h3h", "9h8h7h6c", "KsKd8h8c3d", "7s7d7h2c"))


def class_of(cards):
    rank = evaluate_cards(*(CARDS[card] for card in cards))
    return next(name for worst, name in CLASSES.items() if rank <= worst)


def kinds_of(hand, board):
    return [kind for kind, combos in holdings_on(board).items() if combos[combo_of(*hand)]]


@pytest.mark.slow_after(4)
@pytest.mark.parametrize("board", BOARDS)
def test_every_combo_is_the_one_made_hand_that_the_evaluator_says(board):
    is_paired = len({card // 4 for card in board}) < len(board)
    for hand in map(tuple, COMBO_CARDS.tolist()):
        made = [kind for kind in kinds_of(hand, board) if kind in MADE_HANDS]
        if set(hand) & set(board):
            assert made == []
        elif is_paired and class_of(hand + board) not in MADE_HANDS[:5]:
            assert len(made) == 1
            assert made[0] not in MADE_HANDS[:5]
        else:
            assert [UNPAIRED.get(kind, kind) for kind in made] == [class_of(hand + board)]


@pytest.mark.parametrize("board", ["Jh9h4c", "Ad5c3d", "Kh8d7d2c"])
def test_a_draw_is_what_the_next_cards_make(board):
    board = read_cards(board)
    left = sorted(set(range(52)) - set(board))
    for hand in (tuple(random.Random(seed).sample(left, 2)) for seed in range(150)):
        if class_of(hand + board) == "straight":
            continue
        made = {card: class_of((*hand, *board, card)) for card in left if card not in hand}
        straights = len({card // 4 for card, name in made.items() if name == "straight"})
        expected = {"flush_draw": "flush" in made.values(), "open_ended": straights > 1, "gutshot": straights == 1}
        assert {kind: kind in kinds_of(hand, board) for kind in DRAWS[:3]} == expected


@pytest.mark.parametrize(
    ("hand", "board", "kinds"),
    [
        ("AsAd", "Kh8c5s", ["overpair"]),
        ("KsQd", "Kh8c5h", ["top_pair"]),
        ("9s9d", "Kh8c5h", ["second_pair"]),
        ("5d4d", "Kd8c5h", ["weak_pair", "backdoor_flush_draw"]),
        ("8s2d", "8h8c5h", ["trips"]),
        ("8s3d", "KhKc8h3c", ["second_pair"]),  # the threes don't play
        ("2s2d", "KhKc8h8c3d", ["nothing"]),
        ("AsQd", "7h7c7d", ["ace_high"]),
        ("2s2d", "9h8h7h6h", ["weak_pair"]),  # the board's draws are not its own
        ("7d6d", "Kd8d5c2cQs", ["nothing"]),
    ],
)
def test_hands_are_named_as_a_player_names_them(hand, board, kinds):
    assert kinds_of(read_cards(hand), read_cards(board)) == kinds


def test_a_combos_equity_is_that_of_the_hand_alone():
    board, rival = read_cards("Kh8d5d2c"), read_combos("AA KQs:0.5 76s")
    own, unheld = read_combos("99 Ad4d"), one_combo(*read_cards("AhKd"))
    found = combo_equities(np.array([own, rival]), board, np.array([unheld, 0 * unheld]) > 0)
    for hand in map(read_cards, ("9s9h", "Ad4d", "AhKd")):
        assert found[0, combo_of(*hand)] == pytest.approx(equities([one_combo(*hand), rival], board).equity[0])
    assert np.isnan(found[0, combo_of(*read_cards("3s3h"))])
