"""Seats, blinds and moves, whichever room wrote them."""

from dataclasses import replace

import pytest

from pokercalc.readers.histories import Action
from tests.readers.histories.samples import SAMPLES, edit, read_one, refusal, without

# With no result, so that a test can change the bets.
STARS = without(SAMPLES["pokerstars.txt"], "collected", "Total pot", "won")
NO_ANTES = edit(without(STARS, "the ante"), ("2575 to 2975", "2600 to 3000"))


def test_a_hand_need_have_no_hero():
    hand = read_one(without(STARS, "Dealt to"))
    assert (hand.hero, hand.hero_cards, hand.actions) == (None, None, read_one(STARS).actions)


def test_a_button_on_an_empty_seat_changes_nothing():
    assert read_one(edit(STARS, ("Seat #3", "Seat #2"))) == read_one(STARS)


def test_a_player_who_waits_is_left_out():
    waiting = "Seat 2: Eve (900 in chips) out of hand (moved from another table into small blind)\nSeat 3: Ben (12"
    assert read_one(edit(NO_ANTES, ("Seat 3: Ben (12", waiting))) == replace(read_one(NO_ANTES), absent=(900,))


def test_a_dead_small_blind_is_zero():
    hand = read_one(edit(without(STARS, "posts small"), ("Seat #3", "Seat #4")))
    assert (hand.names[-2:], hand.small_blind) == (("Cleo", "Dov"), 0)


def test_heads_up_the_button_acts_first():
    hand = read_one(edit(without(STARS, "Ada", "Ben"), ("Seat #3", "Seat #4")))
    assert (hand.names, hand.actions[0]) == (("Cleo", "Dov"), Action(0, "raise", 2975, True))


def test_a_big_blind_all_in_from_the_ante_keeps_its_seat_and_the_level():
    text = edit(without(STARS, "posts big", "Dov: folds"), ("6000", "11"), ("Dov: posts the ante 25", ""))
    hand = read_one(edit(text, ("Ada: posts", "Dov: posts the ante 11 and is all-in\nAda: posts")))
    assert (hand.names[-1], hand.big_blind, hand.ante) == ("Dov", 200, 25)


def test_a_small_blind_all_in_from_the_ante_was_still_due():
    hand = read_one(edit(without(STARS, "posts small", "Cleo: raises", "Ben: folds"), ("3000", "25")))
    assert (hand.small_blind, hand.hero, len(hand.actions)) == (100, 2, 3)


def test_an_ante_from_the_big_blind_alone_is_a_big_blind_ante():
    hand = read_one(edit(NO_ANTES, ("*** HOLE", "Dov: posts the ante 200\n*** HOLE")))
    assert (hand.ante, hand.big_blind_ante) == (0, 200)


def test_a_walk_leaves_the_hero_no_move():
    text = edit(
        without(STARS, "Dov: folds", "Ben: folds"),
        ("raises 200 to 400", "folds"),
        ("raises 2575 to 2975 and is all-in", "folds"),
        ("Dealt to Cleo", "Dealt to Dov"),
    )
    assert [action.seat for action in read_one(text).actions] == [0, 1, 2]


def test_an_all_in_for_less_is_a_call_and_fractions_add_up():
    text = edit(STARS, ("3000", "325.30"), ("raises 2575 to 2975 and is all-in", "calls 200.30"))
    assert read_one(without(text, "Ben: folds")).actions[2] == Action(2, "call", 300.3, True)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (without(STARS, "Ada (4000"), "history_no_seat"),
        (without(STARS, "Ada: folds"), "history_turn"),
        (without(NO_ANTES, "Ada: folds"), "history_turn"),
        (without(STARS, "posts small"), "history_blinds"),
        (without(STARS, "posts big"), "history_blinds"),
        (without(STARS, "Ada: posts"), "history_forced_bets"),
        (edit(STARS, ("Ada: posts the ante 25", "Ada: posts the ante 50")), "history_forced_bets"),
        (edit(STARS, ("*** HOLE", "Ada: posts big blind 200\n*** HOLE")), "history_forced_bets"),
        (edit(STARS, ("Cleo: posts small", "Ada: posts small")), "history_blinds"),
        (edit(STARS, ("Seat 1: Ada (", "Seat 3: Ada (")), "history_seat_twice"),
        (edit(STARS, ("3000", "3100")), "history_chips"),
        (edit(STARS, ("12500", "300")), "history_chips"),
        (edit(STARS, ("Ada: folds", "Ada: calls 20")), "history_chips"),
        (edit(STARS, ("Ada: folds", "Ada: checks")), "history_chips"),
        (edit(STARS, ("4000", "4,00,0")), "history_amount"),
        (edit(STARS, ("4000", "4" * 14)), "history_amount"),
        (without(STARS, "Ada", "Ben", "Dov"), "too_few_players"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_hand_that_breaks_the_rules_is_refused(text, code):
    assert refusal(text) == code


def test_eleven_players_are_too_many():
    seats = "".join(f"Seat {seat}: P{seat} (900 in chips)\n" for seat in range(7, 14))
    antes = "".join(f"P{seat}: posts the ante 25\n" for seat in range(7, 14))
    assert refusal(edit(STARS, ("Ada: posts", f"{seats}{antes}Ada: posts"))) == "too_many_players"
