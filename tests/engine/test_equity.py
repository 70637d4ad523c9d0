"""Against phevaluator, an evaluator written by others, and plain loops over every deal and board."""

from itertools import combinations, product
from math import prod

import numpy as np
import pytest
from phevaluator import evaluate_cards

from pokercalc.engine import InputError
from pokercalc.engine.cards import CARD_INDEX, CARDS, COMBO_CARDS, COMBO_HANDS, HAND_INDEX, equities
from pokercalc.engine.cards.deck import COMBO_BITS, bits
from pokercalc.engine.cards.matchups import count_wins
from pokercalc.engine.cards.multiway import MARGIN, Deals, every_deal, sample
from pokercalc.engine.cards.strength import Boards
from pokercalc.engine.cards.tables import tables
from pokercalc.readers.ranges import read_combos

# With these dead, few enough boards are left to deal them all. Each suit loses other ranks.
TWENTY_DEAD = "2s2h2d2c3s3h3d4s4c5h6d6c7s7h8d9cTs9hJdQc"
THEIR_CARDS = [4 * (12 - card // 4) + card % 4 for card in range(52)]


def cards(text):
    return tuple(CARD_INDEX[text[at : at + 2]] for at in range(0, len(text), 2))


def of(ranges, board="", dead=""):
    return equities([read_combos(text) for text in ranges], cards(board), cards(dead))


def their_strength(seven):
    return -evaluate_cards(*(THEIR_CARDS[card] for card in seven))


def showdowns(ranges, board, dead):
    """Rows of the weight, the combos, the cards to come and each player's share."""
    weights, known = [read_combos(text) for text in ranges], cards(board + dead)
    for combos in product(*map(np.flatnonzero, weights)):
        hands = COMBO_CARDS[list(combos)].tolist()
        if len(out := set(known).union(*hands)) == len(known) + 2 * len(hands):
            weight = prod(held[combo] for held, combo in zip(weights, combos, strict=True))
            for new in combinations(set(range(52)) - out, 5 - len(board) // 2):
                strengths = [their_strength((*hand, *cards(board), *new)) for hand in hands]
                best = max(strengths)
                yield weight, combos, new, [(strength == best) / strengths.count(best) for strength in strengths]


def test_the_evaluator_orders_hands_as_an_independent_one_does():
    random = np.random.default_rng(1)
    # Short decks bring out the rare hands: few ranks for quads and full houses, few suits for straight flushes.
    decks = [np.arange(52), np.arange(16), np.arange(0, 52, 2), np.r_[0:4, 32:52], np.arange(0, 52, 4)]
    seven = np.vstack([random.permuted(np.tile(deck, (8000, 1)), axis=1)[:, :7] for deck in decks])
    sorter = COMBO_BITS.argsort()
    combos = sorter[COMBO_BITS.searchsorted((1 << seven[:, :2]).sum(1), sorter=sorter)]
    ours, theirs = Boards.of(seven[:, 2:].T).strengths(combos), [their_strength(row) for row in seven.tolist()]
    assert (np.unique(ours, return_inverse=True)[1] == np.unique(theirs, return_inverse=True)[1]).all()
    assert len(set(theirs)) > 3500


@pytest.mark.slow_after(3)
@pytest.mark.parametrize(
    ("ranges", "board", "dead"),
    [
        (["9h8h AhKh:0.5 77", "KK AhQh:0.3 9h8h"], "Kh7h2c", ""),
        (["AQs:0.5 TT 76s", "AJo:0.25 KQs TT"], "Ts9s4s2h", "AdKs"),
        (["22+", "A2s+ 55:0.1"], "5s4s3s2s2d", ""),
        (["AA AKs", "JJ:0.5 Th9h", "AdKd A5s"], "Jd7c5d5h", "Ks"),
        (["AhKh", "AsKs", "QhJh", "2c2d", "7s6s", "AdKd"], "Th9h8s", ""),
        (["AhKh AsAc:0.5", "KsKd Ah4h"], "", TWENTY_DEAD),
        (["AhKh AsKd:0.5", "QsQh", "5s6s"], "", TWENTY_DEAD),
    ],
)
def test_every_figure_is_that_of_dealing_every_board(ranges, board, dead):
    result = of(ranges, board, dead)
    weights, combos, new, shares = map(np.array, zip(*showdowns(ranges, board, dead), strict=True))
    assert result.exact
    assert result.equity == pytest.approx(np.average(shares, 0, weights))
    assert result.win == pytest.approx(np.average(shares == 1, 0, weights))
    assert result.tie == pytest.approx(np.average((shares > 0) & (shares < 1), 0, weights))
    for player, hands in enumerate(COMBO_HANDS[combos].T):
        assert set(np.flatnonzero(~np.isnan(result.by_hand[player]))) == set(hands)
        for hand in set(hands):
            rows = hands == hand
            assert result.by_hand[player, hand] == pytest.approx(np.average(shares[rows, player], 0, weights[rows]))
            assert result.held[player, hand] == pytest.approx(weights[rows].sum() / weights.sum())
    if len(board) not in (6, 8):
        assert result.by_card is None
        return
    for card in range(52):
        rows = (new == card).any(1)
        expected = np.average(shares[rows], 0, weights[rows]) if rows.any() else [np.nan] * len(ranges)
        assert result.by_card[:, card] == pytest.approx(expected, nan_ok=True)


def test_the_shipped_combos_add_up_to_the_table_of_hands_that_was_counted_in_c():
    members = np.eye(169)[COMBO_HANDS] / np.bincount(COMBO_HANDS)
    wins = members.T @ count_wins(np.arange(1326), 0, print) @ members / 1_712_304 * 1326 / 1225
    assert wins == pytest.approx(tables().two_way[1].T, abs=1e-6)


@pytest.mark.parametrize("hands", [("AhKh", "QhQd"), ("5s4s", "As2s"), ("7c2d", "7d2c"), ("AsAh", "AdAc")])
def test_the_two_ways_of_counting_boards_agree(hands):
    tally = every_deal(Deals(np.array([read_combos(hand) for hand in hands])), (), ())
    assert tally.weights[0].sum() == 1_712_304
    assert of(hands).win == pytest.approx(tally.wins / 1_712_304, abs=1e-12)


@pytest.mark.parametrize(("board", "dead"), [("", ""), ("Kh7h2c", "Ad")])
def test_a_sample_is_within_its_margin_of_the_exact_answer(board, dead):
    ranges = ["22+ AJs+:0.3 KQo", "50%"]
    live = np.array([read_combos(text) for text in ranges]) * (COMBO_BITS & bits(cards(board + dead)) == 0)
    tally, margin = sample(Deals(live), cards(board), cards(dead))
    assert 0 < margin <= MARGIN
    assert tally.shares.sum(1) / tally.weights[0].sum() == pytest.approx(of(ranges, board, dead).equity, abs=margin)


def test_ranges_too_wide_to_list_are_sampled_fairly_and_always_alike():
    result = of(["30%"] * 5)
    assert not result.exact
    assert result.equity == pytest.approx([0.2] * 5, abs=1.5 * result.margin)
    assert result.equity == of(["30%"] * 5).equity


def test_a_hand_that_another_blocks_has_no_equity():
    assert np.isnan(of(["AA KK", "AhAd", "AsQs"]).by_hand[0, HAND_INDEX["AA"]])


@pytest.mark.parametrize(
    ("ranges", "board", "dead", "error"),
    [
        (["AhKd", "AhQs"], "", "", "ranges[1] card_twice {'card': 'Ah'}"),
        (["AA", "KK"], "2c3d4h", "3d", "dead card_twice {'card': '3d'}"),
        (["KK", "AA"], "AhAdAs", "", "ranges[1] range_blocked"),
        (["KK", ""], "", "", "ranges[1] empty_range"),
        (["AA", "AA"], "Ah2c3c", "", "ranges ranges_clash"),
        (["AA", "AA", "AK"], "", "", "ranges ranges_clash"),
        (["AA", "KK"], "2c3d", "", "board board_size {'count': 2}"),
        (["AA", "KK"], "", "".join(CARDS[-21:]), "dead too_many_dead_cards {'count': 21, 'limit': 20}"),
        (["50%"] * 7, "", "", "ranges too_many_players {'count': 7, 'limit': 6}"),
    ],
)
def test_cards_that_cannot_be_dealt_are_named(ranges, board, dead, error):
    with pytest.raises(InputError) as caught:
        of(ranges, board, dead)
    assert str(caught.value) == error
