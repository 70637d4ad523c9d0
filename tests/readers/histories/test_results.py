"""A hand to its end: later streets, side pots, and a pot that must add up."""

from datetime import datetime

import pytest

from pokercalc.readers.histories import Action
from pokercalc.readers.histories.times import read_time
from tests.readers.histories.samples import SAMPLES, edit, read_one, refusal, without

SIDE_POT = """\
PokerStars Hand #51: Tournament #9, $1+$0.10 USD Hold'em No Limit - Level II (50/100) - 2026/02/03 4:05:06 ET
Table '9 1' 9-max Seat #1 is the button
Seat 1: Ada (310 in chips)
Seat 2: Ben (2010 in chips)
Seat 3: Cleo (5000 in chips)
Ada: posts the ante 10
Ben: posts the ante 10
Cleo: posts the ante 10
Ben: posts small blind 50
Cleo: posts big blind 100
*** HOLE CARDS ***
Dealt to Ben [Kh Kd]
Ada: raises 200 to 300 and is all-in
Ben: calls 250
Cleo: calls 200
*** FLOP *** [2c 7d Ts]
Ben: checks
Cleo: bets 400
Ben: calls 400
*** TURN *** [2c 7d Ts] [3h]
Ben: checks
Cleo: checks
*** RIVER *** [2c 7d Ts 3h] [9s]
Ben: bets 300
Cleo: raises 3990 to 4290 and is all-in
Ben: calls 1000 and is all-in
Uncalled bet (2990) returned to Cleo
*** SHOW DOWN ***
Ben: shows [Kh Kd] (a pair of Kings)
Ben collected 3400 from side pot
Ada: shows [As Ah] (a pair of Aces)
Ada collected 930 from main pot
*** SUMMARY ***
Total pot 4330 Main pot 930. Side pot 3400. | Rake 0
Seat 3: Cleo (big blind) mucked [Qc Th]
"""


def test_a_hand_is_read_to_its_end():
    hand = read_one(SIDE_POT)
    assert (hand.id, hand.tournament, hand.time) == ("51", "9", datetime(2026, 2, 3, 4, 5, 6))
    assert (hand.board, hand.shown, hand.net) == ("2c7dTs3h9s", ("AsAh", "KhKd", "QcTh"), (620, 1390, -2010))
    assert [action.street for action in hand.actions] == [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3]
    assert hand.actions[-1] == Action(1, "call", 1300, all_in=True, street=3)


def test_a_cut_hand_has_its_whole_result_or_none():
    whole, read = read_one(SIDE_POT), 0
    for lines in range(16, len(SIDE_POT.splitlines())):
        hand = read_one("\n".join(SIDE_POT.splitlines()[:lines]))
        assert (hand.net, hand.actions) in ((None, whole.preflop), (whole.net, whole.actions))
        read += hand.net is not None
    assert read == 3


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            without(SIDE_POT, "the ante", "Total pot")
            .replace("310", "300")
            .replace("2010", "2000")
            .replace("5000", "4990"),
            "history_pot",
        ),
        (edit(SIDE_POT, ("Total pot 4330", "Total pot 4360")), "history_pot"),
        (edit(SIDE_POT, ("Ben collected 3400", "Ada collected 3400")), "history_pot"),
        (edit(SIDE_POT, ("Ada collected", "Eve collected")), "history_no_seat"),
        (without(SIDE_POT, "Ben: calls 400"), "history_chips"),
        (
            edit(SAMPLES["wpn-old.txt"], ("Player Ada folds", "Player  allin (900)\nPlayer Ada folds")),
            "history_no_seat",
        ),
    ],
    ids=["antes left out", "another total", "a side pot to the short stack", "a stranger", "a lost call", "no name"],
)
def test_a_hand_that_does_not_add_up_is_refused(text, code):
    assert refusal(text) == code


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("ipoker.txt", "Raise (NF)", "Raise"),
        ("wpn-old.txt", " ante (", " posts ante ("),
    ],
)
def test_other_words_for_a_move(file, old, new):
    assert read_one(edit(SAMPLES[file], (old, new))) == read_one(SAMPLES[file])


def test_a_seat_that_is_not_dealt_in_at_a_level_with_no_ante():
    text = edit(
        without(SAMPLES["winamax.txt"], "posts ante", "Ada folds", "Total pot"),
        ("2575 to 2975", "2600 to 3000"),
        ("(25/", "("),
    )
    hand = read_one(text)
    assert (hand.names, hand.absent) == (("Ben", "Cleo", "Dov"), (4000,))


def test_anonymous_players_and_chips_added_to_the_pot():
    assert read_one(edit(SAMPLES["phh.phh"], ("'Dov', 'Ada'", "'', ''"))).names == ("p3", "Ben", "Cleo", "p2")
    added = '{"action_number": 0, "action": "Add to Pot", "amount": 50}, {"action_number": 1,'
    assert read_one(edit(SAMPLES["ohh.json"], ('{"action_number": 1,', added))).net[2] == 725


@pytest.mark.parametrize(
    "text",
    [
        "2016/7/24 19:32:0",
        "*** 24 07 2016 19:32:00",
        "24-Jul-2016 19:32",
        "Sunday, July 24, 19:32:00 CEST 2016",
        "2016-07-24 7:32:00 PM",
    ],
)
def test_each_rooms_way_to_write_a_time(text):
    assert read_time(text) == datetime(2016, 7, 24, 19, 32)
