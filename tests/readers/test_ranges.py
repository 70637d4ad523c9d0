import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pokercalc.engine.cards.hands import HANDS, range_percent, range_text
from pokercalc.engine.problems import InputError
from pokercalc.readers.ranges import read_range


def played(text):
    return {hand: share for hand, share in zip(HANDS, read_range(text).tolist(), strict=True) if share}


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("QQ+", "AA KK QQ"),
        ("99-66", "99 88 77 66"),
        ("66 – 99", "99 88 77 66"),
        ("AJs+", "AKs AQs AJs"),
        ("A5s-A2s", "A5s A4s A3s A2s"),
        ("T9s-65s", "T9s 98s 87s 76s 65s"),
        ("J9s-86s", "J9s T8s 97s 86s"),
        ("T9s+", "T9s JTs QJs KQs AKs"),
        ("kto+", "KTo KJo KQo"),
        ("AK, a10S;22", "AKs AKo ATs 22"),
        ("KA", "AKs AKo"),
        ("4x", "43s 43o 42s 42o"),
        ("4xs", "43s 42s"),
        ("1%", "AA KK"),
        ("22,33", "22 33"),
        ("", ""),
    ],
)
def test_notation(text, hands):
    assert played(text) == dict.fromkeys(hands.split(), 1)


@pytest.mark.parametrize("text", ["any two", "Any Two Cards", "100 %", "random"])
def test_any_two(text):
    assert len(played(text)) == 169


def test_weights_and_combos():
    assert played("AJo:0.5 KK: 25%") == {"AJo": 0.5, "KK": 0.25}
    assert played("AhKs: 0.5,KsAh: 0.6,AdKc: 0.6, AhKh") == {"AKo": 0.1, "AKs": 0.25}
    assert played("AKs AhKh:0") == {"AKs": 0.75}
    assert played("QQ+ KK:0") == {"AA": 1, "QQ": 1}


def test_a_weight_after_an_at_sign_is_a_percentage():
    assert played("QQ@50,22") == {"QQ": 0.5, "22": 1}
    assert played("KK+ @ 12.5, AKs@0.5%, AA@0, AhKd@60") == {"KK": 0.125, "AKs": 0.005, "AKo": 0.05}


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("Kx+", "Ax Kx"),
        ("Qxs+", "Axs Kxs Qxs"),
        ("Ax+", "Ax"),
        ("22+ 2x+", "any two"),
        ("20.4%, 22+ Ax", "22+ Ax"),
        ("19% 22+ Ax", "22+ Ax"),
        ("100.0%, Any two", "any two"),
        ("15%,", "15%"),
        ("10% 76s", "76s 10%"),
    ],
)
def test_holdem_resources_notation(text, same_as):
    assert played(text) == played(same_as)


def test_the_later_mention_of_a_combo_counts():
    assert played("AKo AhKs:0") == {"AKo": 0.917}


def test_a_hand_can_be_taken_out_of_a_percentage():
    assert played("1% KK:0") == {"AA": 1}


def test_a_percentage_follows_equity_against_a_random_hand():
    """Published equities against a random hand: 88 69.2%, AKs 67.0%, 77 66.2%; 32o is last."""
    assert set(played("3.5%")) == {"AA", "KK", "QQ", "JJ", "TT", "99", "88", "AKs"}
    assert set(HANDS) - set(played("99.1%")) == {"32o"}
    assert range_percent(read_range("15%")) == pytest.approx(15, abs=0.46)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *[(text, "not_a_hand") for text in ("A", "AAs", "A5s-K2s", "A5s-A2o", "AA-A5", "Ax-Kx", "2x", "15")],
        *[(text, "range_share") for text in ("AK:50", "AK:", "150%", "x%", "AK@", "AK@101", "150%, AA")],
        ("AhAh", "card_twice"),
        *[(text, "range_at_fraction") for text in ("QQ@0.5", "QQ@1")],
        *[(text, "range_described") for text in ("10%, 76s", "2%, 22+ Ax", "15%; AJo:0")],
        *[(text, "range_decimal_comma") for text in ("12,5%", "22,5%", "AJo:0,5", "AJo:0,55")],
    ],
)
def test_what_is_no_range_is_refused(text, code):
    with pytest.raises(InputError, match=code):
        read_range(text)


@given(st.lists(st.sampled_from([0, 0, 1, 1, 1, 0.5, 0.001, 0.333]), min_size=169, max_size=169))
def test_what_is_written_reads_back(shares):
    assert read_range(range_text(np.array(shares, float))).tolist() == shares


@given(st.text("AKT92xsohd+-:@., %015", max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        strategy = read_range(text)
    except InputError:
        return
    assert 0 <= strategy.min() <= strategy.max() <= 1


@pytest.mark.parametrize(
    ("text", "same_as"), [("AhKs AKo:0", "AhKs"), ("AhKs:0 AKo", "AKo:0.917"), ("AKo:0 AKo", "AKo")]
)
def test_a_later_mention_counts_but_a_combo_counts_over_its_hand(text, same_as):
    assert read_range(text).tolist() == read_range(same_as).tolist()
