"""Whole hands from the rooms whose histories can't be taken at their word."""

import re
from datetime import datetime

import pytest

from pokercalc.readers.histories import Action, read_hands
from tests.readers.histories.samples import SAMPLES, edit, read_one, refusal, without


def ending(file, start, end):
    """The sample, in which Ben calls the all-in and wins, with `end` in place of all from `start`."""
    return SAMPLES[file][: SAMPLES[file].index(start)] + end


SHOWDOWNS = {
    "coinpoker": ending(
        "coinpoker.txt",
        "Ben: folds",
        "Ben: calls 2,575\n*** FLOP *** [9c 5d 2h]\n*** TURN *** [9c 5d 2h] [4s]\n*** RIVER *** [9c 5d 2h 4s] [Qd]\n"
        "*** SHOWDOWN ***\nBen: shows [Ks 9s] (One Pair)\nBen collected 6,250 from pot\n*** SUMMARY ***\n"
        "Total pot 6,250\nBoard [ 9c 5d 2h 4s Qd ]\n",
    ),
    "betclic": ending(
        "betclic.txt",
        "20:00:25",
        "20:00:25 - Ben: Calls 2575\n*** FLOP *** [9c 5d 2h]\n*** TURN *** [9c 5d 2h 4s]\n"
        "*** RIVER *** [9c 5d 2h 4s Qd]\n*** SHOWDOWN ***\nBen shows [Ks 9s] (Pair) [9s 9c Ks Qd 5d]\n"
        "*** SUMMARY ***\nBen wins main pot of 6000\nBen wins 1st side pot of 250\nCleo finished 4th\n"
        "Ben wins €0.10 for eliminating Cleo (x0.4), Ben own bounty increases from €0.50 to €0.60\n",
    )
    .replace("Pot: 3675", "Pot: 6250")
    .replace("Cleo: [Ah", "Ben: [Ks 9s]\nCleo: [Ah"),
    "unibet": ending(
        "unibet.txt",
        "Ben folds",
        "Ben calls 2575\n*** Showdown ***\n*** Flop *** [9c 5d 2h]\n*** Turn *** [9c 5d 2h] [4s]\n"
        "*** River *** [9c 5d 2h] [4s] [Qd]\nBen shows [Ks 9s], A Pair of Nines\nBen wins 6250\n*** Summary ***\n"
        "Total pot 6250\n",
    ).replace("Dealt in Ben", "Dealt to Ben [Ks 9s]"),
    "ignition": ending(
        "ignition.txt",
        "Ben : Folds",
        "Ben : Call 2,575\nBen : Showdown [9s 9c Ks Qd 5d] (One pair)\nBen : Hand Result-Side Pot 250\n"
        "Ben : Hand Result 6,000\nCleo [ME] : Ranking 4\nCleo [ME] : Prize Cash [$12.50]\n*** SUMMARY ***\n"
        "Total Pot(6,250)\nBoard [9c 5d 2h 4s Qd]\n",
    ),
    "pokernow-converted": ending(
        "pokernow-converted.txt",
        "Ben: folds",
        "Ben: calls 2600\n*** SHOW DOWN ***\nBen: shows [Ks 9s]\nBen collected 6250 from pot\n*** SUMMARY ***\n"
        "Total pot 6250 | Rake 0\nBoard [9c 5d 2h 4s Qd]\n",
    ),
}


@pytest.mark.parametrize("text", SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_a_showdown_is_read_to_its_end(text):
    hand = read_one(text)
    assert (hand.id, hand.tournament, hand.time.timetuple()[1:6]) == ("1001", "77", (3, 1, 20, 0, 0))
    assert (hand.hero, hand.board, hand.shown[1:3]) == (2, "9c5d2h4sQd", ("Ks9s", "AhTd"))
    assert (hand.actions[-1], hand.net) == (Action(1, "call", 2975, False), (-25, 3250, -3000, -225))


@pytest.mark.parametrize("text", SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_a_showdown_that_does_not_add_up_is_refused(text):
    assert refusal(re.sub("6,?250", "6350", text)) == "history_pot"


def test_a_coinpoker_excerpt_has_no_result_and_still_needs_its_antes():
    excerpt = edit(without(SHOWDOWNS["coinpoker"], "collected"), ("pot 6,250", "pot 6,000"))
    assert read_one(excerpt).net is None
    assert refusal(without(excerpt, "posts ante")) == "history_forced_bets"


def test_a_converted_call_for_less_is_sized_from_the_stack():
    text = edit(SHOWDOWNS["pokernow-converted"], ("12500", "1025"), ("2600", "2600 and is all-in"), ("6250", "2300"))
    assert read_one(text).net == (-25, 1275, -1025, -225)


@pytest.mark.parametrize(
    ("file", "small_blind", "changes"),
    [
        ("betclic.txt", "Posts SB", [(" [BTN]", ""), ("[SB Hero]", "[Hero]")]),
        ("unibet.txt", "small blind", [("Ben has", "Cleo has"), ("2875", "2975")]),
        ("ignition.txt", "Small blind", [("Dov", "Big Blind"), ("2875", "2975")]),
        ("ignition.txt", "Small blind", [("Cleo", "Dealer"), ("2875", "2975")]),
    ],
)
def test_a_dead_small_blind(file, small_blind, changes):
    hand = read_one(edit(without(SAMPLES[file], small_blind), *changes))
    assert (hand.small_blind, hand.net) == (0, (-25, -425, 675, -225))


@pytest.mark.parametrize(
    ("stack", "posts", "side_pot"),
    [(20, "Big Blind : All-in 20", 210), (100, "Big Blind : Ante chip 25\nBig Blind : All-in 75", 50)],
)
def test_an_ignition_all_in_before_the_deal_is_an_ante_or_a_blind(stack, posts, side_pot):
    hand = read_one(
        "Bovada Hand #5: HOLDEM Tournament #M-7 TBL#1, Normal- Level 5 (100/200) - 2025-03-01 20:00:00\n"
        f"Seat 8: Big Blind [ME] ({stack} in chips)\nSeat 2: Dealer (900 in chips)\n"
        "Seat 5: Small Blind (900 in chips)\nDealer : Ante chip 25\nSmall Blind : Ante chip 25\n"
        f"Small Blind : Small blind 100\n{posts}\n*** HOLE CARDS ***\nDealer : Call 200\nSmall Blind : Folds\n"
        f"Dealer : Hand Result-Side Pot {side_pot}\n"
        f"Big Blind [ME] : Hand Result {3 * stack}\n*** SUMMARY ***\n"
    )
    assert (hand.names, hand.big_blind, hand.tournament) == (("Dealer", "Small Blind", "Big Blind"), 200, "M-7")
    assert hand.net[2] == 2 * stack


def test_ignition_finishes_are_restated_in_one_line():
    assert read_one(SHOWDOWNS["ignition"]).remarks[-1] == "Cleo finished 4 and received $12.50"


def test_partypoker_rounds_bets_in_the_millions():
    text = (
        "***** Hand History For Game 5 *****\n"
        "1000000/2000000 Tourney Texas Holdem Game Table (NL) (MTT Tournament #7)\n"
        "Table (7) Table #1 (Real Money) -- Seat 1 is the button\nSeat 1: Ada (90000006)\nSeat 2: Ben (95000000)\n"
        "Ada posts small blind (1000000)\nBen posts big blind (2000000)\n** Dealing down cards **\n"
        "Ada raises 89000000 to 90000000\nAda is all-In.\nBen calls (88000000)\n** Summary **\n"
        "Ada balance 180000012, bet 90000006, collected 180000012, net +90000006\n"
    )
    hand = read_one(text)
    assert (hand.actions[0], hand.net) == (Action(0, "raise", 90000006, True), (90000006, -90000006))
    assert refusal(edit(text, ("(88000000)", "(87999900)"))) == "history_chips"


def log(*entries):
    """PokerNow's file for these entries, given the oldest first and with bare names."""
    quoted = [re.sub(r"\b(Ada|Ben|Cleo)\b", r'""\1 @ id\1""', entry) for entry in entries]
    rows = [f'"{entry}",2025-03-01T20:00:{row:02}.500Z,{1000 + row}\n' for row, entry in enumerate(quoted)]
    return "entry,at,order\n" + "".join(reversed(rows))


FIRST = (
    "-- starting hand #1 (id: one)  No Limit Texas Hold'em (dealer: Ada) --",
    "Player stacks: #2 Ada (1000) | #5 Ben (1000) | #9 Cleo (330)",
    "Your hand is 10♥, 10♦",
    "Ben posts a small blind of 10",
    "Cleo posts a big blind of 20",
    "Ada raises to 60",
    "Ben folds",
    "Cleo calls 60",
    "Flop:  [2♣, 7♦, 10♠]",
    "Cleo bets 40",
    "Ada raises to 240",
    "Cleo calls 240",
    "Turn: 2♣, 7♦, 10♠ [3♥]",
    "Cleo checks",
    "Ada checks",
    "River: 2♣, 7♦, 10♠, 3♥ [9♠]",
    "Cleo checks",
    "Ada checks",
    "Cleo shows a A♠, 7♣.",
    "Ada collected 610 from pot with Three of a Kind, 10's (combination: 10♥, 10♦, 10♠, 9♠, 7♦)",
    "-- ending hand #1 --",
)
SECOND = (
    "The game's small blind was changed from 10 to 50.",
    "The game's big blind was changed from 20 to 100.",
    "-- starting hand #2 (id: two)  No Limit Texas Hold'em (dead button) --",
    "Player stacks: #2 Ada (1310) | #5 Ben (990) | #9 Cleo (30)",
    "Your hand is K♣, 4♦",
    "Dead Small Blind",
    "Cleo posts a big blind of 30 and go all in ",
    "Ada folds",
    "Ben calls 100",
    "Uncalled bet of 70 returned to Ben",
    "Cleo collected 60 from pot",
    "-- ending hand #2 --",
)
LOG = log(*FIRST, *SECOND)


def test_a_pokernow_log_is_read_in_the_order_of_play():
    first, second = read_hands(LOG).hands
    assert (first.id, first.time, first.board) == ("one", datetime(2025, 3, 1, 20), "2c7dTs3h9s")
    assert (first.net, first.shown) == ((310, -10, -300), (None, None, "As7c"))
    assert (second.small_blind, second.big_blind, second.net) == (0, 100, (0, -30, 30))
    assert first.tournament == second.tournament == "one"


def test_pokernow_asks_for_the_hero_among_those_who_showed_no_other_cards():
    for hero in ("", "Cleo", "Zoe"):
        file = read_hands(LOG, hero)
        assert (file.asks_hero, [hand.hero for hand in file.hands]) == (("Ada", "Ben"), [None, None])
    file = read_hands(LOG, "Ada")
    assert (file.asks_hero, [(hand.hero, hand.hero_cards) for hand in file.hands]) == ((), [(0, "ThTd"), (0, "Kc4d")])


def test_a_card_shown_after_any_hand_proves_the_pokernow_hero():
    file = read_hands(log(*FIRST, *SECOND, "Ada shows a 4♦."), "Ben")
    assert (file.asks_hero, [hand.hero_cards for hand in file.hands], file.hands[0].hero) == ((), ["ThTd", "Kc4d"], 0)


def test_pokernow_namesakes_keep_their_ids():
    assert read_hands(LOG.replace("Ben @", "Ada @")).hands[0].names == ("Ada @ idAda", "Ada @ idBen", "Cleo")


def test_a_pokernow_hand_still_in_play_is_reported():
    file = read_hands(log(*FIRST, *SECOND[:-3]))
    assert (len(file.hands), file.unread[0][0], file.unread[0][1].code) == (1, 2, "history_cut_short")


@pytest.mark.parametrize(
    "saved",
    [
        "\n".join(reversed(LOG.splitlines()[1:])),
        re.sub(r",\d+$", ",1.76318E+14", LOG, flags=re.MULTILINE),
        re.sub(r",(\S+Z|at),", r";\1;", LOG),
    ],
    ids=["the oldest first", "the order rounded", "semicolons"],
)
def test_a_pokernow_log_that_a_spreadsheet_saved(saved):
    assert read_hands(saved) == read_hands(LOG)
