from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from pokercalc.engine.cards import COMBO_CARDS, find_outs
from pokercalc.readers.cards import read_cards, read_hand, write_cards
from pokercalc.readers.ranges import read_combos


@pytest.mark.parametrize(
    ("hand", "board", "rival", "outs"),
    [
        ("AhKh", "Jh7h2c", "QQ", "AsAdAcKsKdKcQhTh9h8h6h5h4h3h2h"),
        ("AhKh", "Jh7h2c", "JJ", "QhTh9h8h6h5h4h3h"),  # the deuce of hearts fills up the set
        ("9s8d", "7h6c2dKs", "AK", "TsThTdTc5s5h5d5c"),
        ("9s8d", "7h6h2dKs", "AhKh", "TsTdTc5s5d5c"),
        ("AsAd", "8h8c2d", "88", ""),
    ],
)
def test_outs_are_those_that_players_count(hand, board, rival, outs):
    found = find_outs(read_hand(hand), read_cards(board), read_combos(rival))
    assert (write_cards(found.cards), found.behind) == (outs, 1)


def five_cards(cards):
    counts = Counter(14 - card // 4 for card in cards)
    shape, ranks = zip(*sorted(((count, rank) for rank, count in counts.items()), reverse=True), strict=True)
    ranks = (5, 4, 3, 2, 1) if ranks == (14, 5, 4, 3, 2) else ranks
    straight, flush = len(ranks) == 5 and ranks[0] - ranks[4] == 4, len({card % 4 for card in cards}) == 1
    return (5,) if straight and flush else (3, 1, 3) if flush else (3, 1, 2) if straight else shape, ranks


def best(*cards):
    return max(map(five_cards, combinations(cards, 5)))


@pytest.mark.parametrize("seed", range(12))
def test_outs_agree_with_a_comparison_of_every_five_cards(seed):
    random = np.random.default_rng(seed)
    deck = random.permutation(range(0, 52, 1 + seed % 3 // 2)).tolist()  # two suits alone make flushes common
    hand, board = tuple(deck[:2]), tuple(deck[2 : 5 + seed % 2])
    weights = np.zeros(len(COMBO_CARDS))
    weights[random.choice(len(weights), 30)] = random.random(30)
    live = [(w, combo) for w, combo in zip(weights, COMBO_CARDS, strict=True) if w and not {*combo} & {*hand, *board}]
    ahead = [(weight, combo) for weight, combo in live if best(*combo, *board) > best(*hand, *board)]

    def lead(card):
        own = best(*hand, *board, card)
        return sum(w if own > best(*combo, *board, card) else -w for w, combo in ahead if card not in combo)

    found = find_outs(hand, board, weights)
    assert found.cards == tuple(card for card in range(52) if card not in hand + board and lead(card) > 0)
    assert found.behind == pytest.approx(sum(w for w, _ in ahead) / sum(w for w, _ in live))
