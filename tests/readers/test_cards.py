import numpy as np
import pytest

from pokercalc.engine import InputError
from pokercalc.readers.cards import read_cards, write_cards
from pokercalc.readers.ranges import read_combos, write_combos


@pytest.mark.parametrize(
    "text",
    ["AhTd2c", "ah td 2c", "AH10D2C", "A♥ 10♦, 2♣", "[Ah Td 2c]", "[Ah Td] [2c]", "A♥\ufe0fT♢2♣\ufe0f", " Ah-Td/2c\n"],
)
def test_cards_are_read_as_players_write_them(text):
    assert write_cards(read_cards(text)) == "AhTd2c"


@pytest.mark.parametrize(("text", "word"), [("A72", "A72"), ("Ah 7 2c", "7"), ("Ah 1d", "1d"), ("AKs", "AKs")])
def test_what_is_no_card_is_named(text, word):
    with pytest.raises(InputError) as refusal:
        read_cards(text)
    assert (refusal.value.code, refusal.value.values) == ("not_a_card", {"text": word})


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        *((text, "AhTd") for text in ("Ah Td", "td, ah", "[Ah 10d]", "A♥ 10♦", "(A♥T♦)")),
        ("As Ks", "AsKs"),
        ("QQ+, A♥ K♥:0.5, Js Ts", "QQ+ AhKh:0.5 JsTs"),
        ("A2s Ks Qs", "A2s, KsQs"),
    ],
)
def test_a_hand_typed_as_cards_is_a_range(text, plain):
    assert (read_combos(text) == read_combos(plain)).all()


@pytest.mark.parametrize(
    ("text", "code"),
    [("Ah", "hand_size"), ("Ah Kd Qs Js", "hand_size"), ("AhKdQsJs", "hand_size"), ("Ah Ah", "card_twice")],
)
def test_other_than_two_cards_are_no_hand(text, code):
    with pytest.raises(InputError, match=code):
        read_combos(text)


def test_written_combos_read_back():
    weights = np.random.default_rng(1).choice([0, 0.25, 1], 1326, p=[0.1, 0.1, 0.8])
    assert (read_combos(write_combos(weights)) == weights).all()
    assert write_combos(read_combos("AA KK AhKh")) == "KK+ AhKh"
