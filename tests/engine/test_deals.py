from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine import InputError, deal

THREE = ([1000, 2500, 1500], [500, 300, 200])
FIVE = ([4200, 2600, 1500, 1100, 600], [20000, 13000, 9000, 6500, 5000])


def codes(result):
    return [notice.code for notice in result.notices]


def test_the_chip_chops_of_chen_and_ankenman():
    """The Mathematics of Poker, chapter 27. The spare cent goes to the larger of the stacks that tie for it."""
    prizes = [2000, 1400, 900, 700]
    assert deal([25000, 20000, 10000, 5000], prizes).chip_chop == (1616.67, 1433.33, 1066.67, 883.33)
    lopsided = deal([48000, 4000, 4000, 4000], prizes)
    assert lopsided.chip_chop == (2460, 846.67, 846.67, 846.66)
    assert codes(lopsided) == ["chop_above_first"]


def test_a_tie_for_a_spare_unit_goes_to_the_larger_stack():
    assert deal(*THREE).equal == (333.33, 333.34, 333.33)


def test_what_is_left_below_one_unit_goes_to_the_chip_leader():
    assert deal([1000, 2500, 1500], [505, 300, 200], round_to=10).equal == (330, 345, 330)


def test_money_left_to_play_for_comes_off_first_prize():
    assert deal(*THREE, left_to_play_for=100).icm == deal(THREE[0], [400, 300, 200]).icm


def test_the_top_prizes_are_levelled_together():
    result = deal(*THREE, left_to_play_for=250)
    assert result.icm == deal(THREE[0], [275, 275, 200]).icm
    assert result.notices[0].values == {"prizes": [275, 275, 200]}
    assert deal(*THREE, left_to_play_for=400).icm == (200, 200, 200)


def test_the_others_bear_a_fixed_amount_in_proportion_to_what_they_get_above_the_sure_prize():
    before, after = deal(*FIVE), deal(*FIVE, fixed=[15500, None, None, None, None])
    kept = (53500 - 15500 - 4 * 5000) / (sum(before.icm[1:]) - 4 * 5000)
    assert after.icm == pytest.approx([15500] + [5000 + kept * (amount - 5000) for amount in before.icm[1:]], abs=0.02)
    assert after.equal == (15500, 9500, 9500, 9500, 9500)


def test_a_fixed_amount_is_not_rounded():
    assert deal(*THREE, fixed=[None, 405, None], round_to=10).equal == (290, 405, 305)


def test_a_tip_is_one_percentage_of_every_amount():
    result = deal(*THREE, tip=2, fixed=[300, None, None])
    assert (result.tip, result.shared, result.equal) == (20, 980, (294, 343, 343))


@pytest.mark.parametrize(
    ("first_prize", "terms", "tip", "equal"),
    [
        pytest.param(500, {"tip": 2.3}, 20, (330, 330, 320), id="the tip gives"),
        pytest.param(500, {"tip": 2.7}, 30, (320, 330, 320), id="the tip takes"),
        pytest.param(500, {"tip": 2.5}, 20, (330, 330, 320), id="a half goes to the players"),
        pytest.param(507.5, {"tip": 3}, 27.5, (330, 330, 320), id="odd prizes"),
        pytest.param(500, {"tip": 3, "left_to_play_for": 55}, 25, (310, 310, 300), id="odd money left to play for"),
        pytest.param(500, {"tip": 2.3, "fixed": [None, None, 405]}, 20, (290, 290, 400), id="one fixed amount"),
        pytest.param(500, {"tip": 2.3, "fixed": [255, 340, 405]}, 20, (250, 330, 400), id="all fixed"),
        pytest.param(500, {"tip": 0.3}, 3, (330, 337, 330), id="a small tip is not wiped out"),
        pytest.param(505, {"tip": 0.1}, 1, (330, 344, 330), id="nor multiplied"),
    ],
)
def test_the_tip_takes_up_the_odd_money_so_that_amounts_are_round(first_prize, terms, tip, equal):
    result = deal([2000, 2500, 1500], [first_prize, 300, 200], round_to=10, **terms)
    assert (result.tip, result.equal) == (tip, equal)
    for method in (result.icm, result.chip_chop, result.equal):
        assert sum(method) + tip + terms.get("left_to_play_for", 0) == first_prize + 500


def test_an_edge_counts_a_stack_as_larger():
    edged, larger = deal(*THREE, edges=[100, 0, 0]), deal([2000, 2500, 1500], THREE[1])
    assert (edged.icm, edged.chip_chop) == (larger.icm, larger.chip_chop)


def test_on_the_bubble_nobody_is_sure_of_anything():
    assert deal([1, 1, 2], [70, 30]).chip_chop == (25, 25, 50)


def test_rounding_below_the_sure_prize_gets_a_notice():
    assert "rounded_below_sure" in codes(deal([1, 1000, 1000], [500, 300, 205], round_to=100))


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"left_to_play_for": 400.01}, "too_much_left"),
        ({"fixed": [199, None, None]}, "fixed_below_sure"),
        ({"fixed": [601, None, None]}, "fixed_too_high"),
        ({"fixed": [300, 300, 300]}, "fixed_miss_total"),
        ({"fixed": [300]}, "one_for_each"),
        ({"edges": [-100, 0, 0]}, "edge_out_of_range"),
        ({"round_to": 0}, "above_zero"),
        ({"tip": 100}, "tip_takes_all"),
    ],
)
def test_terms_that_cannot_be_met_are_refused(terms, code):
    with pytest.raises(InputError, match=code):
        deal(*THREE, **terms)


@given(
    players=st.lists(st.tuples(st.integers(1, 10**8), st.integers(1, 10**9)), min_size=2, max_size=12),
    unit=st.sampled_from(["0.01", "0.05", "1", "20", "1000"]),
    tip=st.sampled_from([0, 1, 3.3]),
    left_share=st.fractions(0, 1),
)
def test_amounts_add_up_exactly_in_whole_units(players, unit, tip, left_share):
    stacks, cents = [stack for stack, _ in players], sorted((prize for _, prize in players), reverse=True)
    left = int(left_share * (sum(cents) - len(cents) * cents[-1]))
    result = deal(stacks, [prize / 100 for prize in cents], left_to_play_for=left / 100, round_to=float(unit), tip=tip)
    for method in (result.icm, result.chip_chop, result.equal):
        amounts = [Fraction(repr(amount)) for amount in method]
        assert (sum(amounts) + Fraction(repr(result.tip))) * 100 == sum(cents) - left
        assert min(amounts) >= 0
        asked = Fraction(sum(cents) - left, 100) * Fraction(str(tip)) / 100
        assert abs(Fraction(repr(result.tip)) - asked) <= Fraction(unit) / 2 + Fraction(1, 100)
        if asked < Fraction(unit):  # too small a tip to be sure of taking up the odd money
            del amounts[stacks.index(max(stacks))]
        assert not any(amount % Fraction(unit) for amount in amounts)
