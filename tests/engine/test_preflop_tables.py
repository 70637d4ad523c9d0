from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb

import numpy as np
import pytest

from pokercalc.engine.cards import COMBO_HANDS, equities
from pokercalc.engine.cards.dead_cards import show_down_with_dead_cards
from pokercalc.engine.cards.hands import HAND_INDEX, RANKS
from pokercalc.engine.cards.showdowns import show_down
from pokercalc.engine.cards.tables import BY_HAND, BY_RANK, DEALT, ORDERINGS, RANK_COUNTS, tables
from pokercalc.engine.cards.trios import dealt_against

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


def dealt_orderings(texts, deals, seed):
    """How often three ranges finish in each ordering, when dealt from a real deck."""
    random = np.random.default_rng(seed)
    choices = [
        [[DECK.index(card) for card in combo] for hand in text.split() for combo in combos(hand)] for text in texts
    ]
    holes = np.hstack([random.choice(options, 20 * deals) for options in choices])
    holes = holes[np.diff(np.sort(holes)).all(1)][:deals]
    assert len(holes) == deals
    shuffle = random.random((deals, 52))
    np.put_along_axis(shuffle, holes, 2, axis=1)  # to the bottom of the deck
    boards = shuffle.argsort()[:, :5]
    best = np.array([best_of_seven(np.hstack([hole, boards])) for hole in np.split(holes, 3, axis=1)]).T
    beaten_by = (best[:, None] > best[..., None]).sum(2)
    return (beaten_by[:, None] == ORDERINGS[3]).all(2).mean(0)


@cache
def five_card_ladder():
    """A key for each kind of five cards, ascending, and its place among them all."""
    kinds = {}
    for ranks in combinations_with_replacement(range(13), 5):
        key = sum(5**rank for rank in ranks)
        if len(set(ranks)) > 1:
            kinds[2 * key] = five_card_strength(list(zip(ranks, (0, 1, 2, 3, 0), strict=True)))
        if len(set(ranks)) == 5:
            kinds[2 * key + 1] = five_card_strength([(rank, 0) for rank in ranks])
    places = {strength: place for place, strength in enumerate(sorted(kinds.values()))}
    assert len(places) == 7462
    return np.array([(key, places[kinds[key]]) for key in sorted(kinds)]).T


def best_of_seven(cards):
    keys, places = five_card_ladder()
    fives = list(combinations(range(7), 5))
    flush = np.ptp((cards % 4).astype(np.int8)[:, fives], axis=2) == 0
    return places[keys.searchsorted(2 * (5 ** (cards // 4))[:, fives].sum(2) + flush)].max(1)


@pytest.mark.parametrize(
    ("hand", "rival", "percent"),
    [("AA", "KK", 81.9461), ("AKs", "QQ", 46.0485), ("AA", "random", 85.2037), ("32o", "random", 32.3032)],
)
def test_two_way_equities_match_the_published_figures(hand, rival, percent):
    showdown = show_down(ranges(hand, rival), pot_shares(2))
    assert 100 * showdown.hand_values[0, 0, HAND_INDEX[hand]] == pytest.approx(percent, abs=2e-4)
    assert 100 * showdown.chances[0] @ pot_shares(2)[0] == pytest.approx([percent, 100 - percent], abs=2e-4)


@pytest.mark.parametrize(
    ("hand", "rival"), [("AA", "AA"), ("AA", "AKs"), ("AKo", "AKs"), ("72o", "QQ"), ("T9s", "98o")]
)
def test_the_weight_of_a_deal_matches_a_count_of_the_cards(hand, rival):
    apart = np.mean([not {*own} & {*other} for own in combos(hand) for other in combos(rival)])
    assert tables().together[HAND_INDEX[hand], HAND_INDEX[rival]] == pytest.approx(apart * 1326 / 1225)


PREMIUM = "AA KK QQ JJ AKs AKo"
STRONG = f"{PREMIUM} TT 99 88 77 AQs AQo AJs AJo ATs KQs"
LOOSE = f"{STRONG} 66 55 44 33 22 ATo A9o A8o A9s A8s A5s A4s A2s KQo KJo KJs KTs QJs QTs JTs T9s 98s 76s"


# 60,000 deals give a chance to within 0.002, one standard error. The figures of single hands are samples too.
@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    ("texts", "tolerance"),
    [
        ((LOOSE, STRONG, PREMIUM), 0.005),
        ((PREMIUM, PREMIUM, PREMIUM), 0.005),
        (("AA", "AA", "KK"), 0.005),
        (("QQ", "AKo", "76s"), 0.01),
        (("AKo", "AQs", "AKs"), 0.01),
        (("55", "K9o", "KK"), 0.01),
    ],
)
def test_three_way_orderings_match_dealt_cards(texts, tolerance):
    chances = show_down(ranges(*texts), pot_shares(3)).chances[0]
    assert chances == pytest.approx(dealt_orderings(texts, 60_000, seed=1), abs=tolerance)


@pytest.mark.parametrize("seat", range(3))
def test_aces_have_their_published_equity_against_two_random_hands_from_any_seat(seat):
    hand_values = show_down(ranges("random", "random", "random"), pot_shares(3)).hand_values
    assert hand_values[0, seat, HAND_INDEX["AA"]] == pytest.approx(0.734, abs=0.003)


def test_three_way_values_by_hand_agree_with_the_chances_of_the_orderings():
    hands, payoff = ("QQ", "AKo", "76s"), np.random.default_rng(1).random((1, 13, 3), np.float32)
    showdown = show_down(ranges(*hands), payoff)
    hand_values = [showdown.hand_values[0, member, HAND_INDEX[hand]] for member, hand in enumerate(hands)]
    assert hand_values == pytest.approx(showdown.chances[0] @ payoff[0], abs=1e-3)


def equity_change(pot, dead):
    """[member, hand]"""
    payoff = pot_shares(pot.shape[1])
    before = show_down(pot, payoff)
    after, _ = show_down_with_dead_cards(pot, payoff, dead[None])
    return (after.hand_values - before.hand_values)[0]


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
    assert ((showdown.hand_values >= 0) & (showdown.hand_values <= 1)).all()


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(("hand", "rival"), [("AA", "AA"), ("AA", "A5s"), ("AKs", "AA")])
def test_a_hand_that_can_hardly_be_held_is_valued_by_the_deals_that_allow_it(hand, rival, seat):
    # The last player all but always has aces, which would take a fifth ace. So he has the queens.
    queens = ranges(hand, rival, "QQ")
    nearly_aces = ranges(hand, rival, "AA")
    nearly_aces[0, 2] += 1e-6 * queens[0, 2]
    expected, found = (show_down(np.roll(pot, seat, 1), pot_shares(3)) for pot in (queens, nearly_aces))
    assert found.hand_values[0, seat, HAND_INDEX[hand]] == pytest.approx(
        expected.hand_values[0, seat, HAND_INDEX[hand]], abs=1e-4
    )
    assert found.chances == pytest.approx(expected.chances, abs=1e-4)


# The compressed table alone is 8 to 17 points out on these. Both sides are samples, so the tolerance is three standard
# errors of their difference: 0.002 here, and in the engine 0.003, or 0.006 where the rivals block most of a hand.
@pytest.mark.parametrize(
    ("texts", "tolerance"),
    [(("T9s", "98o", "T8s"), 0.011), (("KK", "K7s", "K7o"), 0.019), (("K7s K6s", "KK", "K7o K6o"), 0.019)],
)
def test_single_hands_that_share_their_ranks_have_the_equity_of_dealt_cards(texts, tolerance):
    pot = ranges(*texts)
    showdown = show_down(pot, pot_shares(3))
    dealt = dealt_orderings(texts, 60_000, seed=1)
    found = np.average(showdown.hand_values[0], axis=1, weights=pot[0])
    assert found == pytest.approx(dealt @ pot_shares(3)[0], abs=tolerance)
    assert showdown.chances[0] == pytest.approx(dealt, abs=tolerance)


@pytest.mark.parametrize("seat", range(3))
def test_a_deal_that_compression_loses_has_the_equity_of_dealt_cards(seat):
    pot = np.roll(ranges("random", "KK 77", "K7s K7o"), seat, 1)
    found = show_down(pot, pot_shares(3)).hand_values[0, seat, HAND_INDEX["K7s"]]
    weights = [
        np.isin(COMBO_HANDS, [HAND_INDEX[hand] for hand in hands]) for hands in (["K7s"], ["KK", "77"], ["K7s", "K7o"])
    ]
    assert found == pytest.approx(equities(weights).equity[0], abs=0.01)


@pytest.mark.parametrize("hand", ["KK", "K7o", "77", "AKs", "32o"])
def test_a_deal_that_is_dealt_out_has_the_weight_of_a_count_of_the_cards(hand):
    trios = product(combos(hand), combos("K7s"), combos("K7o"))
    apart = np.mean([len({*own, *second, *third}) == 6 for own, second, third in trios])
    weight = dealt_against(HAND_INDEX["K7s"], HAND_INDEX["K7o"])[:, HAND_INDEX[hand]].sum()
    assert weight == pytest.approx(apart * 1326 / 1225 * 1326 / 1128, rel=1e-5)


def test_removal_factors_are_the_tables_own():
    assert RANK_COUNTS @ BY_RANK + np.diag(BY_HAND) == pytest.approx(tables().together, abs=1e-6)
