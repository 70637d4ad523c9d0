from collections import Counter
from itertools import combinations
from math import comb

import numpy as np
import pytest

from pokercalc.engine.cards.hands import HAND_INDEX, RANKS
from pokercalc.engine.cards.tables import DEALT, ORDERINGS, RANK_COUNTS, tables
from pokercalc.engine.pushfold.dead_cards import with_dead_cards
from pokercalc.engine.pushfold.showdowns import show_down

DECK = [(rank, suit) for rank in range(13) for suit in range(4)]  # rank 0 is the ace


def ranges(*texts):
    """One pot, with a range for each member."""
    chosen = [[text == "random" or hand in text.split() for hand in HAND_INDEX] for text in texts]
    return (DEALT * np.array([chosen])).astype(np.float32)


def pot_shares(size):
    firsts = ORDERINGS[size] == 0
    return (firsts / firsts.sum(1, keepdims=True)).astype(np.float32)[None]


def combos(hand):
    ranks = sorted(RANKS.index(rank) for rank in hand[:2])
    return [(a, b) for a, b in combinations(DECK, 2) if [a[0], b[0]] == ranks and (a[1] == b[1]) == hand.endswith("s")]


def five_card_strength(cards):
    """The rules of poker, written apart from the C that made the tables. Larger is better."""
    groups = sorted(((count, 14 - rank) for rank, count in Counter(rank for rank, _ in cards).items()), reverse=True)
    shape, values = zip(*groups, strict=True)
    values = (5, 4, 3, 2, 1) if values == (14, 5, 4, 3, 2) else values
    straight, flush = len(shape) == 5 and values[0] - values[4] == 4, len({suit for _, suit in cards}) == 1
    # A straight and a flush rank between trips, (3, 1, 1), and a full house, (3, 2).
    return (5,) if straight and flush else (3, 1, 3) if flush else (3, 1, 2) if straight else shape, values


def dealt_orderings(hands, deals, seed):
    random, choices, results = np.random.default_rng(seed), [combos(hand) for hand in hands], Counter()
    while results.total() < deals:
        held = [options[random.integers(len(options))] for options in choices]
        rest = [card for card in DECK if not any(card in cards for cards in held)]
        if len(rest) == 52 - 2 * len(hands):
            board = [rest[index] for index in random.choice(len(rest), 5, replace=False)]
            best = [max(map(five_card_strength, combinations([*cards, *board], 5))) for cards in held]
            results[tuple(sum(rival > own for rival in best) for own in best)] += 1
    return [results[tuple(places)] / deals for places in ORDERINGS[len(hands)].tolist()]


@pytest.mark.parametrize(
    ("hand", "rival", "percent"),
    [("AA", "KK", 81.9461), ("AKs", "QQ", 46.0485), ("AA", "random", 85.2037), ("32o", "random", 32.3032)],
)
def test_two_way_equities_match_the_published_figures(hand, rival, percent):
    showdown = show_down(ranges(hand, rival), pot_shares(2))
    assert 100 * showdown.held[0, 0, HAND_INDEX[hand]] == pytest.approx(percent, abs=2e-4)
    assert 100 * showdown.chances[0] @ pot_shares(2)[0] == pytest.approx([percent, 100 - percent], abs=2e-4)


@pytest.mark.parametrize(
    ("hand", "rival"), [("AA", "AA"), ("AA", "AKs"), ("AKo", "AKs"), ("72o", "QQ"), ("T9s", "98o")]
)
def test_the_weight_of_a_deal_matches_a_count_of_the_cards(hand, rival):
    apart = np.mean([not {*own} & {*other} for own in combos(hand) for other in combos(rival)])
    assert tables().together[HAND_INDEX[hand], HAND_INDEX[rival]] == pytest.approx(apart * 1326 / 1225)


@pytest.mark.parametrize("hands", [("QQ", "AKo", "76s"), ("AKo", "AQs", "AKs"), ("55", "K9o", "KK")])
def test_three_way_orderings_match_dealt_cards(hands):
    chances = show_down(ranges(*hands), pot_shares(3)).chances[0]
    assert chances == pytest.approx(dealt_orderings(hands, 3000, seed=1), abs=0.03)


@pytest.mark.parametrize("seat", range(3))
def test_aces_have_their_published_equity_against_two_random_hands_from_any_seat(seat):
    held = show_down(ranges("random", "random", "random"), pot_shares(3)).held
    assert held[0, seat, HAND_INDEX["AA"]] == pytest.approx(0.734, abs=0.003)


def test_three_way_values_by_hand_agree_with_the_chances_of_the_orderings():
    hands, worth = ("QQ", "AKo", "76s"), np.random.default_rng(1).random((1, 13, 3), np.float32)
    showdown = show_down(ranges(*hands), worth)
    held = [showdown.held[0, member, HAND_INDEX[hand]] for member, hand in enumerate(hands)]
    assert held == pytest.approx(showdown.chances[0] @ worth[0], abs=1e-3)


def equity_change(pot, dead):
    """[member, hand]"""
    worth = pot_shares(pot.shape[1])
    before = show_down(pot, worth)
    after, _ = with_dead_cards(before, pot, worth, dead[None])
    return (after.held - before.held)[0]


def test_a_dead_ace_costs_ace_king_one_of_its_six_outs_against_queens():
    def hits_while_the_queens_miss(outs, deck):
        return (comb(deck - 2, 5) - comb(deck - 2 - outs, 5)) / comb(deck, 5)

    # The table counts a dead card by the share of its rank that the two hands leave: three aces of four.
    by_outs = (hits_while_the_queens_miss(5, 47) - hits_while_the_queens_miss(6, 48)) * (3 / 48) / (4 / 52)
    change = equity_change(ranges("AKo", "QQ"), np.eye(13, dtype=np.float32)[0])
    assert change[0, HAND_INDEX["AKo"]] == pytest.approx(by_outs, abs=0.005)
    assert change[1, HAND_INDEX["QQ"]] == pytest.approx(-by_outs, abs=0.005)


@pytest.mark.parametrize("texts", [("random", "AA KK AKs"), ("random", "AA KK AKs", "76s")])
def test_a_random_dead_hand_changes_no_equity(texts):
    assert abs(equity_change(ranges(*texts), DEALT @ RANK_COUNTS)).max() < 1e-5


def test_ranges_that_cannot_be_dealt_together_still_get_figures_within_bounds():
    showdown = show_down(ranges("AA", "AA", "AA"), pot_shares(3))
    assert showdown.chances.sum() == pytest.approx(1)
    assert ((showdown.held >= 0) & (showdown.held <= 1)).all()


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(("hand", "rival"), [("AA", "AA"), ("AA", "A5s"), ("AKs", "AA")])
def test_a_hand_that_can_hardly_be_held_is_valued_by_the_deals_that_allow_it(hand, rival, seat):
    # The last player all but always has aces, which would take a fifth ace. So he has the queens.
    queens = ranges(hand, rival, "QQ")
    nearly_aces = ranges(hand, rival, "AA")
    nearly_aces[0, 2] += 1e-6 * queens[0, 2]
    expected, found = (show_down(np.roll(pot, seat, 1), pot_shares(3)) for pot in (queens, nearly_aces))
    assert found.held[0, seat, HAND_INDEX[hand]] == pytest.approx(expected.held[0, seat, HAND_INDEX[hand]], abs=1e-4)
    assert found.chances == pytest.approx(expected.chances, abs=1e-4)


def test_a_deal_that_compression_loses_is_estimated_from_its_pairs():
    hands = ("KK", "K7s", "K7o")
    held = show_down(ranges(*hands), pot_shares(3)).held[0]
    found = [held[member, HAND_INDEX[hand]] for member, hand in enumerate(hands)]
    assert found == pytest.approx(dealt_orderings(hands, 1000, seed=1) @ pot_shares(3)[0], abs=0.14)
