"""How each room writes its pots, and moves that are not what they seem."""

import pytest

from tests.readers.histories.samples import SAMPLES, STARS, edit, read_one, refusal, without

NET = (-25, -425, 675, -225)


@pytest.mark.parametrize("returned", ["Uncalled bet (100) returned to Cleo\n", ""])
def test_lost_antes_do_not_pass_for_an_uncalled_bet_of_their_size(returned):
    text = edit(
        STARS,
        ("(3000 in", "(525 in"),
        ("2575 to 2975", "100 to 500"),
        ("Uncalled bet (2575) returned to Cleo\n", returned),
    )
    assert read_one(text).net == NET
    assert refusal(edit(without(text, "the ante"), ("(525 in", "(500 in"))) == "history_pot"


@pytest.mark.parametrize(
    ("file", "own", "other"),
    [
        ("pokerstars.txt", "1100", "3675"),
        ("ggpoker.txt", "1,100", "3,675"),
        ("coinpoker.txt", "1,100", "3,675"),
        ("ignition.txt", "1100", "3675"),
        ("pokernow.csv", "1100", "3675"),
        ("ipoker.txt", "1,100", "3,675"),
        ("winamax.txt", "3675", "1100"),
        ("betclic.txt", "3675", "1100"),
    ],
)
def test_a_pot_in_another_rooms_convention_is_refused(file, own, other):
    assert refusal(edit(SAMPLES[file], (own, other))) == "history_pot"


@pytest.mark.parametrize(
    "setting", ["<uncalled_bet_enabled>true</uncalled_bet_enabled>", "<client_version>23.4.1</client_version>"]
)
def test_ipoker_says_whether_it_gives_uncalled_bets_back(setting):
    counted = edit(SAMPLES["ipoker.xml"], ('chips="3,000"', 'chips="3,000" win="3,675"'))
    newer = edit(counted, ("<gametype>", f"{setting}<gametype>"))
    assert read_one(counted).net == read_one(edit(newer, ("3,675", "1,100"))).net == NET
    assert refusal(newer) == "history_pot"


def test_ipokers_text_counts_an_uncalled_bet_unless_its_first_line_says_otherwise():
    older = edit(SAMPLES["ipoker.txt"], (" Version:21.1.1.1 Uncalled:Y", ":"), ("1,100", "3,675"))
    assert read_one(older).net == NET


def test_lost_antes_do_not_pass_for_an_uncalled_bet_in_ipokers_text():
    text = edit(SAMPLES["ipoker.txt"], ("€3,000", "€525"), ("2,975", "500"))
    assert read_one(text).net == NET
    assert refusal(edit(without(text, "Post Ante"), ("€525", "€500"))) == "history_pot"


def test_an_ignition_walk_counts_the_whole_big_blind():
    walk = edit(
        without(SAMPLES["ignition.txt"], "Raises", "Return", "Dov : Folds", "All-in"),
        ("Cleo [ME] : Does not show [Ah Td] (High Card)", "Cleo [ME] : Folds"),
        ("Cleo [ME] : Hand Result", "Dov : Hand Result"),
        ("1100", "400"),
    )
    assert read_one(walk).net == (-25, -25, -125, 175)


def test_winamax_may_round_its_total_to_thousands():
    text = edit(SAMPLES["winamax.txt"], ("*** SUM", "Cleo collected 3675 from pot\n*** SUM"), ("pot 3675", "pot 3.68k"))
    assert read_one(text).net == NET
    assert refusal(edit(text, ("collected 3675", "collected 3775"))) == "history_pot"


def test_partypokers_rounding_makes_no_chips():
    text = edit(SAMPLES["partypoker.txt"], ("(12500)", "(12500000)")) + "Cleo wins 3677\n"
    assert read_one(text).net == NET
    assert refusal(edit(text, ("3677", "3775"))) == "history_pot"


@pytest.mark.parametrize("before", ["Ben: raises", "Dov: folds", "Uncalled"])
def test_a_player_who_is_all_in_for_the_ante_may_be_folded(before):
    text = edit(
        without(STARS, "Ada: folds"),
        ("(4000 in", "(10 in"),
        ("Ada: posts the ante 25", "Ada: posts the ante 10 and is all-in"),
        (before, f"Ada: folds\n{before}"),
        ("1100", "1085"),
    )
    hand = read_one(text)
    assert (hand.net, [action.seat for action in hand.actions]) == ((-10, -425, 660, -225), [0, 1, 2, 3, 1])


@pytest.mark.parametrize(("stack", "net"), [(25, (-25, -425, 475, -25)), (75, (-25, -425, 525, -75))])
def test_coinpoker_writes_a_whole_blind_that_the_ante_left_no_chips_for(stack, net):
    text = edit(without(SAMPLES["coinpoker.txt"], "Dov: folds"), ("6,000", str(stack)), ("1,100", str(875 + stack)))
    hand = read_one(text)
    assert (hand.big_blind, hand.net) == (200, net)


@pytest.mark.parametrize(
    "change", [("Ben : Folds", "Ben : Folds & Shows [Ks 9s]"), ("Raises 400", "Raises chip info(timeout) 400")]
)
def test_ignitions_asides_change_no_move(change):
    assert read_one(edit(SAMPLES["ignition.txt"], change)) == read_one(SAMPLES["ignition.txt"])


def test_ipoker_marks_no_dealer_where_the_button_is_dead():
    text = edit(without(SAMPLES["ipoker.xml"], 'type="1"'), ('dealer="1"', 'dealer="0"'), ("2,875", "2,975"))
    assert (read_one(text).small_blind, read_one(text).net) == (0, NET)
    assert refusal(edit(text, ('chips="12,500" dealer="0"', 'chips="12,500" dealer="1"'))) == "history_blinds"


def test_pokernow_may_size_an_all_in_to_what_can_be_called():
    whole = edit(SAMPLES["pokernow.csv"], ("(3000)", "(20000)"), ("to 2975", "to 19975"))
    assert read_one(edit(whole, ("19975", "12475"))) == read_one(whole)
    assert refusal(edit(whole, ("19975", "12000"))) == "history_chips"


def test_a_move_to_another_pokernow_table_is_no_payment():
    row = '"""Ada @ id-0"" will be playing on table #3 (ID: x7).",2025-03-01T20:00:18.000Z,174085920000018\n'
    assert read_one(edit(SAMPLES["pokernow.csv"], ("order\n", "order\n" + row))) == read_one(SAMPLES["pokernow.csv"])
