"""Each room's wording."""

from dataclasses import replace
from unicodedata import normalize

import pytest

from pokercalc.readers.histories import Action, Hand, read_hands
from tests.readers.histories.samples import SAMPLES, STARS, edit, read_one, refusal, without

HAND = Hand(
    number=1,
    room="",
    names=("Ada", "Ben", "Cleo", "Dov"),
    stacks=(4000, 12500, 3000, 6000),
    small_blind=100,
    big_blind=200,
    ante=25,
    big_blind_ante=0,
    bounties=None,
    hero=2,
    hero_cards="AhTd",
    actions=(
        Action(0, "fold", 0, False),
        Action(1, "raise", 400, False),
        Action(2, "raise", 2975, True),
        Action(3, "fold", 200, False),
        Action(1, "fold", 400, False),
    ),
    net=(-25, -425, 675, -225),
)
each_sample = pytest.mark.parametrize("text", SAMPLES.values(), ids=SAMPLES)


@pytest.mark.parametrize("file", SAMPLES)
def test_every_format_gives_the_same_hand(file):
    hand = read_one(SAMPLES[file])
    assert replace(hand, room="", shown=(), absent=(), id=None, tournament=None, time=None) == HAND
    assert file.startswith(hand.room.replace("Open Hand History", "ohh").lower())


@each_sample
def test_line_ends_marks_and_text_around_a_hand_change_nothing(text):
    dressed = "\ufeffMy hands, March\n\n" + text.replace("\n", " \r\n\r\n") + "\nWhat would you do?\n\0"
    assert read_one(dressed) == read_one(text)


@each_sample
@pytest.mark.parametrize("name", ["[B] (12)", "B: folds", "$5 calls 5", "1500", "Ada 2", "Seat 2", "Бен ñ"])
def test_awkward_names_are_kept_whole(text, name):
    assert read_one(text.replace("Ben", name)) == replace(read_one(text), names=("Ada", name, "Cleo", "Dov"))


@each_sample
def test_split_accents_change_nothing(text):
    assert read_one(normalize("NFD", text)) == read_one(text)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pokerstars.txt", " - ", " – "),
        ("pokerstars.txt", "Level V", "Match Round I, Level V"),
        ("pokerstars.txt", "(100/200)", "(100/200) [ADM ID: X1]"),
        ("pokerstars.txt", "Hold'em No Limit", "8-Game (Hold'em No Limit)"),
        ("pokerstars.txt", "Hand #1001:", "Home Game Hand #1001: {Club #5}"),
        ("pokerstars.txt", "PokerStars Hand", "Betfair Hand"),
        ("ggpoker.txt", " - Level5(100/200(25))", "   - Level5 (100/200)"),
        ("888poker.txt", "888poker", "888.ro BLAST"),
        ("partypoker.txt", "(MTT ", "(SNG JackPot "),
        ("partypoker.txt", "100/200 Tourney Texas Holdem Game Table (NL)", "Tourney Hand NL Texas Hold'em"),
        ("partypoker.txt", "(4000)", "( 4000 ) - VPIP: 20, Hands: 9"),
        ("partypoker.txt", "ante (25)", "ante of [25]."),
        ("wpn-old.txt", "$5 Evening, Table 1", ""),
        ("coinpoker-old.txt", " ante 25 play", ""),
        ("betclic.txt", "Mode: Tournament", "Mode: Spin"),
        ("unibet.txt", "wins 1100", "wins 1100 from main pot"),
        ("ignition.txt", "Ignition", "Bodog.eu"),
        ("ignition.txt", "Turbo-", "No Limit-"),
        ("ignition.txt", " [ME]", "  [ME]"),
        ("ignition.txt", "Small blind 100", "Ante/Small blind 100"),
        ("ignition.txt", "Folds(timeout)", "Fold(Blind Disconnected)"),
        ("ignition.txt", "Dov : Folds", "Dov : Folds & shows [Jc 3h]"),
        ("ignition.txt", "(raise) 2875 to 2975", "(raise-timeout) 2875"),
        ("pokernow-converted.txt", "raises to 3000", "raises to 2975"),
        ("pokernow.csv", "(No Limit Texas Hold'em)", "No Limit Texas Hold'em"),
        ("pokernow.csv", ",2025-03-01T20:00:00.000Z,", ', "2025-03-01T20:00:00.000Z", '),
    ],
)
def test_other_layouts_of_a_room_read_the_same(file, old, new):
    assert read_one(edit(SAMPLES[file], (old, new))) == read_one(SAMPLES[file])


@each_sample
def test_joined_files_are_numbered_in_order(text):
    assert [hand.number for hand in read_hands(text * 3).hands] == [1, 2, 3]


@pytest.mark.parametrize(
    ("written", "stack"),
    [("1'000", 1000), ("1 123 698", 1123698), ("1\xa0123", 1123), ("298.064", 298064), ("4,147.50", 4147.5)],
)
def test_chips_are_read_in_any_grouping(written, stack):
    assert read_one(edit(SAMPLES["888poker.txt"], ("4.000", written))).stacks[0] == stack


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pokerstars.txt", "4000 in chips", "4000 in chips, $1,007.50 bounty"),
        ("pokerstars-pt.txt", "4000 em fichas", "4000 em fichas, Bounty de $ 1.007,50"),
        ("winamax.txt", "(4000)", "(4000, 1007.50€ bounty)"),
        ("betclic.txt", "(4000)", "(4000, €1007.50 bounty)"),
        ("ohh.json", "4000", '4000, "player_bounty": 1007.5'),
    ],
)
def test_bounties_are_read(file, old, new):
    assert read_one(edit(SAMPLES[file], (old, new))).bounties == (1007.5, 0, 0, 0)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pokerstars.txt", "Hold'em No Limit", "Omaha Pot Limit"),
        ("pokerstars.txt", "Hold'em No Limit", "Hold'em Limit"),
        ("pokerstars.txt", "Hold'em No Limit", "6+ Hold'em No Limit"),
        ("pokerstars.txt", "[Ah Td]", "[Ah Td 2c 3c]"),
        ("ggpoker.txt", "$5 Hold'em No Limit", "Hold'em No Limit Mix Omaha Pot Limit"),
        ("winamax.txt", "Holdem no limit", "Omaha pot limit"),
        ("888poker.txt", "No Limit", "Fix Limit"),
        ("partypoker.txt", "(NL)", "(FL)"),
        ("partypoker-old.txt", "NL Texas", "Texas"),
        ("wpn.txt", "No Limit", "Fixed Limit"),
        ("wpn-old.txt", "Evening", "Limit"),
        ("wpn-old.txt", "(Hold'em)", "(Omaha)"),
        ("ipoker.txt", " NL ", " PL "),
        ("ipoker.xml", "Holdem NL", "Holdem L"),
        ("coinpoker.txt", "NLH", "PLO"),
        ("coinpoker-old.txt", "Hold'em No Limit", "Omaha Pot Limit"),
        ("betclic.txt", "NL Texas Hold'em", "PL Omaha"),
        ("unibet.txt", "No Limit", "Pot Limit"),
        ("ignition.txt", "Turbo-", "Pot Limit-"),
        ("ignition.txt", "HOLDEM", "OMAHA"),
        ("pokernow.csv", "No Limit Texas Hold'em", "Pot Limit Omaha Hi"),
        ("ohh.json", '"NL"', '"FL"'),
        ("phh.phh", "'NT'", "'F7S'"),
    ],
)
def test_other_games_are_refused(file, old, new):
    assert refusal(edit(SAMPLES[file], (old, new))) == "history_other_game"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pokerstars.txt", "Tournament #77, $5+$0.50 USD", ""),
        ("winamax.txt", 'Tournament "Soir"', "CashGame"),
        ("888poker.txt", "Tournament #77", "Table Oslo"),
        ("partypoker.txt", "Tourney ", ""),
        ("wpn.txt", "Tournament #77 - ", ""),
        ("wpn-old.txt", "Pot: 1100", "Pot: 1100. Rake 3"),
        ("ipoker.xml", "<tournamentname>Evening</tournamentname>", ""),
        ("coinpoker.txt", "Tournament '₮5 Evening [Turbo]'", "Table"),
        ("betclic.txt", "Mode: Tournament", "Mode: Cash Game"),
        ("unibet.txt", ", Tournament #77, €4.65 + €0.35", ""),
        ("ignition.txt", "Tournament #77 ", ""),
        ("pokernow.csv", "small blind of 100", "small blind of 0.10"),
        ("ohh.json", '"tournament": true', '"tournament": false'),
        ("phh.phh", "min_bet", "currency = 'USD'\nmin_bet"),
    ],
)
def test_cash_games_are_refused(file, old, new):
    assert refusal(edit(SAMPLES[file], (old, new))) == "history_cash_game"


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pokerstars-es.txt", "pone el ante", "deja el ante"),
        ("pokerstars.txt", "4000 in chips", "4000 in chips, $7 prime"),
        ("wpn.txt", "Ada folds", "Ada posts dead 100.00\nAda folds"),
        ("coinpoker.txt", "Ada: folds", "Ada: STRADDLE 400"),
        ("betclic.txt", "Ada: Sits out", "Ada: Posts Straddle 400"),
        ("ignition.txt", "Ada : Folds(timeout)", "Ada : Posts dead chip 100"),
        ("pokernow.csv", "posts a small blind", "posts a missing small blind"),
        ("ipoker.xml", 'type="23"', 'type="99"'),
        ("ohh.json", '"Raise"', '"Shove"'),
        ("phh.phh", "p4 cbr", "p9 cbr"),
    ],
)
def test_chips_in_unknown_words_are_refused_and_not_skipped(file, old, new):
    assert refusal(edit(SAMPLES[file], (old, new))) == "history_line"


def test_translated_suits_leave_the_cards_unknown():
    text = edit(SAMPLES["888poker.txt"], ("Ah, Td", "Ac, Td")) + "Ben shows [ Kp, 9t ]\n"
    assert (read_one(text).hero, read_one(text).hero_cards) == (2, None)


def test_partypoker_says_when_no_small_blind_is_posted():
    text = edit(
        SAMPLES["partypoker-old.txt"],
        ("Seat 3 is the button", "Seat 4 is the button"),
        ("** Dealing down", "There is no Small Blind in this hand as the Big Blind left\n** Dealing down"),
        ("2,875", "2,975"),
    )
    assert (read_one(text).names, read_one(text).small_blind) == (HAND.names, 0)


def test_phh_reverses_the_forced_bets_heads_up():
    hand = read_one(
        "variant = 'NT'\nantes = [0, 30]\nblinds_or_straddles = [10, 20]\nstarting_stacks = [500, 700]\n"
        "actions = ['d dh p1 2c2d', 'd dh p2 AcKc', 'p2 cc', 'p1 cc']"
    )
    assert (hand.names, hand.stacks, hand.big_blind_ante, hand.hero) == (("p2", "p1"), (700, 500), 30, None)
    assert hand.actions == (Action(0, "call", 20, False), Action(1, "check", 20, False))


def test_phh_may_leave_out_a_fold():
    assert read_one(edit(SAMPLES["phh.phh"], ("'p3 f', ", ""))).actions == HAND.actions


def test_a_phh_file_of_tables_is_many_hands():
    file = read_hands(f"[1]\n{without(SAMPLES['phh.phh'], 'antes')}[2]\n{SAMPLES['phh.phh']}")
    assert ([hand.number for hand in file.hands], file.unread[0][1].code) == ([2], "history_field")


def test_an_ipoker_blind_posted_short_needs_the_level():
    short = edit(SAMPLES["ipoker.xml"], ("6,000", "175"), ('sum="200"', 'sum="150"'))
    assert refusal(short) == "history_level"
    level = "<smallblind>100</smallblind><bigblind>200</bigblind><players>"
    assert read_one(edit(without(short, 'no="10"'), ("<players>", level))).big_blind == 200


def test_rooms_may_be_mixed_in_one_file():
    assert [hand.room for hand in read_hands(STARS + SAMPLES["wpn.txt"]).hands] == ["PokerStars", "WPN"]
