"""Cut, shuffled and hostile text gives a hand or a refusal in words."""

import random
import re

import pytest

from calculators.core.wording import word
from pokercalc.engine.limits import MAX_AMOUNT
from pokercalc.engine.problems import InputError
from pokercalc.readers.histories import read_hands
from pokercalc.readers.histories.files import MAX_HANDS, MAX_UNREAD
from tests.readers.histories.samples import SAMPLES, STARS, edit, read_one, refusal, without

each_sample = pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)


def hands_in(text):
    try:
        hands = read_hands(text).hands
    except InputError as error:
        assert word(error)  # noqa: PT017
        return ()
    for hand in hands:
        assert 2 <= len(hand.names) == len(hand.stacks) <= 10
        assert all(0 < stack <= MAX_AMOUNT for stack in hand.stacks)
        assert 0 <= hand.small_blind <= hand.big_blind <= MAX_AMOUNT
        assert all(0 <= action.total <= hand.stacks[action.seat] for action in hand.actions)
    return hands


@pytest.mark.slow_after(4)
@each_sample
def test_a_hand_cut_anywhere_is_the_same_hand_or_is_refused(text):
    whole = read_one(text)
    for cut in range(len(text)):
        assert hands_in(text[:cut]) in ((), (whole,)), cut


@pytest.mark.slow_after(4)
@each_sample
def test_a_cut_hand_borrows_nothing_from_the_next(text):
    other = text.replace("Ada", "Zoe")
    either = [(hand.names, hand.stacks, hand.actions) for hand in (read_one(text), read_one(other))]
    for cut in random.Random(1).sample(range(len(text)), 100):
        for hand in hands_in(text[:cut] + "\n" + other):
            assert (hand.names, hand.stacks, hand.actions) in either, cut


@each_sample
def test_shuffled_lines_give_a_hand_or_a_refusal(text):
    rng = random.Random(2)
    for _ in range(100):
        lines = text.splitlines()
        start = rng.randrange(len(lines))
        part = slice(start, start + rng.choice([2, 3, 6, 50]))
        lines[part] = rng.sample(lines[part], len(lines[part]))
        hands_in("\n".join(lines))


@pytest.mark.slow_after(4)
@each_sample
def test_swapped_words_give_a_hand_or_a_refusal(text):
    rng = random.Random(3)
    odd = ["", "0", "-5", "nan", "inf", "NaN", "1e999", "9" * 5000, "null", "[]", "٣", "²", "\ud800", "\\ud800"]
    for _ in range(200):
        parts = re.split(r"(\w+)", text)
        parts[rng.randrange(1, len(parts), 2)] = rng.choice(odd if rng.random() < 0.5 else parts)
        hands_in("".join(parts))


def test_a_bad_hand_is_reported_by_number_and_the_rest_are_read():
    file = read_hands(STARS + STARS[:300] + "\n" + STARS)
    assert [hand.number for hand in file.hands] == [1, 3]
    assert [(number, error.code) for number, error in file.unread] == [(2, "history_cut_short")]


def test_the_list_of_unread_hands_is_bounded():
    assert len(read_hands(STARS + "Poker Hand #1\n" * 2 * MAX_UNREAD).unread) == MAX_UNREAD


def test_too_many_hands_are_refused():
    assert refusal(STARS + "Poker Hand #1\n" * MAX_HANDS) == "history_too_many_hands"


@pytest.mark.parametrize("text", ["", "50 / 30 / 20", "<html></html>", '{"stacks": [1, 2]}'])
def test_other_text_is_not_a_history(text):
    assert refusal(text) == "history_unknown"


def test_xml_entities_are_not_expanded(tmp_path):
    (tmp_path / "name").write_text("Cleo")
    doctype = f'<!DOCTYPE session [<!ENTITY a "Ada"><!ENTITY c SYSTEM "{(tmp_path / "name").as_uri()}">]>\n<session '
    text = edit(SAMPLES["ipoker.xml"], ("<session ", doctype))
    assert refusal(edit(text, ('"Ada"', '"&a;"'))) == "history_broken"
    assert read_one(edit(text, (">Cleo<", ">&c;<"))).hero is None


@pytest.mark.parametrize(
    "text",
    [
        '{"ohh": {"a": ' + "[" * 50_000,
        without(SAMPLES["phh.phh"], "antes") + "antes = " + "[" * 50_000,
        edit(SAMPLES["ipoker.xml"], ("<players>", "<a>" * 10_000 + "</a>" * 10_000 + "<players>")),
    ],
    ids=["JSON", "TOML", "XML"],
)
def test_deep_nesting_is_refused(text):
    assert refusal(text) == "history_broken"
