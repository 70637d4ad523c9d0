import pytest

from calculators.tableforms.positions import positions
from pokercalc.engine.pushfold import solver

BUBBLE = "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=50,30,20"


def test_the_big_blind_needs_71_9_percent_against_the_leader(visit):
    page = visit(BUBBLE).press("#fold-0").press("#fold-1").press("#in-2")
    assert page.text("#decision-title") == "BB calls SB"
    assert page.column("price", 2)[3] == "71.9%"
    assert page.column("price", 3)[:4] == ["2,700", "6,000", "0", "45.0%"]


def test_every_player_behind_has_a_grid(visit):
    page = visit(BUBBLE)
    assert page.text(".small-ranges h3") == "BTN calls UTG SB calls UTG BB calls UTG"
    assert [len(grid.select("i")) for grid in page.soup.select(".grid.small")] == [169] * 3


def test_hands_that_differ_from_chip_ev_are_marked(visit):
    call, shove = visit(f"{BUBBLE}&player=3&all_in=2"), visit(f"{BUBBLE}&player=2")
    assert "chips-only" in call.soup.select_one("#hand-A9o")["class"]
    assert "icm-only" in shove.soup.select_one("#hand-72o")["class"]
    assert shove.soup.select_one("#hand-AA")["class"][0] == "fill-10"


def test_walking_the_tree_needs_no_new_solve(visit, monkeypatch):
    page = visit(BUBBLE)
    monkeypatch.delattr(solver, "find_equilibrium")
    page = page.press("#in-0").press("#in-1").press("#hand-KK")
    assert page.text("#decision-title") == "SB overcalls UTG and BTN"
    assert page.text(".decision .reading").startswith("KK: ")
    assert "three are in" in page.text(".seat.out")
    assert page.press("#fold-0").text("#decision-title") == "SB calls BTN"


def test_folding_the_only_shove_goes_on_to_the_next_opener(visit):
    assert visit(f"{BUBBLE}&player=3&all_in=1").press("#fold-1").text("#decision-title") == "SB shoves"


def test_the_button_sets_the_acting_order_and_the_rows_stay_put(visit):
    page = visit(BUBBLE).submit(mark="3")
    assert "stacks=7500,3000,1600,1400" in page.query
    assert [page.value(name) for name in ("stack_0", "stack_3", "mark")] == ["1600", "3000", "3"]
    assert page.text("label.mark") == "SB BB UTG BTN"


def test_heads_up_the_button_is_the_small_blind(visit):
    page = visit(BUBBLE).submit(stack_0="", stack_1="", mark="3")
    assert "stacks=3000,7500&" in page.query


def test_stacks_in_big_blinds_and_an_ante_in_percent(visit):
    page = visit(BUBBLE).submit(stack_0="12.5bb", ante="12,5%")
    assert page.values("stack_0", "ante") == ("3750", "37.5")


def test_chip_ev_needs_no_prizes_and_gives_gains_in_big_blinds(visit):
    page = visit(BUBBLE).press("#hand-AA", model="chips", payouts="")
    assert page.text(".decision .reading").endswith(" bb")


def test_deep_stacks_get_a_notice(visit):
    assert "no longer the whole game" in visit(BUBBLE).submit(stack_0="7000").text(".notice")
    assert not visit(BUBBLE).text(".notice")


def test_a_hand_with_no_decision_still_has_equities(visit):
    page = visit("/push-fold/?stacks=1000,40&small_blind=50&big_blind=100&model=chips")
    assert "Nobody has a decision" in page.text("#headline")
    assert page.text(".worth") == "EV 1,000.00 EV 40.00"


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"small_blind": "400"}, "small_blind", "swapped"),
        ({"big_blind": ""}, "big_blind", "Fill this in"),
        ({"payouts": "1/1/1/1"}, "payouts", "nothing to play for"),
        ({"stack_0": "1", "stack_1": "2", "stack_2": "3"}, "mark", "four-way"),
        ({"stack_2": "0", "mark": "3"}, "stack_2", "no chips"),
    ],
)
def test_a_refusal_stands_beside_its_field(visit, typed, field, cause):
    assert cause in visit(BUBBLE).submit(**typed).note(field)


def test_a_table_is_carried_from_icm_and_back(visit):
    page = visit("/icm/").submit(name_1="Ben").press("#open-in-push-fold")
    assert (page.value("stack_0"), page.value("name_1")) == ("4000", "Ben")
    assert "these are a guess" in page.text(".notice")
    assert page.press("#open-in-icm").column("equity", 8) == ["0.84", "0.98", "1.18", "1.33"]


def test_positions_count_back_from_the_big_blind():
    assert positions(2) == ["SB", "BB"]
    assert positions(3) == ["BTN", "SB", "BB"]
    assert positions(9) == ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"]
