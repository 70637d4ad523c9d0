import pytest

from pokercalc.engine.pushfold import solver
from pokercalc.engine.table import positions

BUBBLE = "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=50,30,20"


def test_the_big_blind_needs_71_9_percent_against_the_leader(visit):
    page = visit(BUBBLE).press("#seat-2").press("#move-A")
    assert page.text("#decision-title") == "BB calls SB"
    assert page.column("price", 2)[3] == "71.9%"
    assert page.column("price", 3)[:4] == ["2,700", "6,000", "0", "45.0%"]


def test_every_player_behind_has_a_grid_that_leads_to_the_decision(visit):
    page = visit(BUBBLE)
    assert page.text("#answers b") == "BTN SB BB"
    assert page.press("#answer-3").text("#decision-title") == "BB calls UTG"
    assert page.press("#answer-3").text("#decision .shares strong") in page.text("#answer-3")


def test_hands_that_differ_from_chip_ev_are_marked(visit):
    call, shove = visit(f"{BUBBLE}&player=3&all_in=2"), visit(f"{BUBBLE}&player=2")
    assert "chips-only" in call.soup.select_one("#hand-A9o")["class"]
    assert "icm-only" in shove.soup.select_one("#hand-72o")["class"]
    assert shove.soup.select_one("#hand-AA")["class"] == ["on-all-in"]


def test_walking_the_tree_needs_no_new_solve(visit, monkeypatch):
    page = visit(BUBBLE)
    monkeypatch.delattr(solver, "solve_tree")
    page = page.press("#move-A").press("#move-A").press("#hand-KK")
    assert (page.text("#decision-title"), page.text("#hand-name")) == ("SB overcalls UTG and BTN", "KK")
    assert page.press("#step-0").press("#move-F").text("#decision-title") == "BTN shoves"


@pytest.mark.parametrize(
    ("shown", "title"), [("player=1&all_in=0", "BB calls UTG"), ("player=2&all_in=0,1", "BB overcalls UTG and BTN")]
)
@pytest.mark.parametrize("tapped", ["#seat-3", "#step-3"])
def test_a_tap_on_a_seat_means_that_those_between_have_folded(visit, shown, tapped, title):
    assert visit(f"{BUBBLE}&{shown}").press(tapped).text("#decision-title") == title


def test_the_table_shows_the_pot_the_bets_and_who_has_folded(visit):
    page = visit(f"{BUBBLE}&ante=30&player=3&all_in=1&hand=A9s")
    assert page.text(".table-picture .pot") == "6.5 bb"  # 1,370 + 150 + 300, and four antes
    assert page.text(".table-picture .bet") == "4.6 0.5 1"
    assert page.text(".seat.is-folded span") == "UTG SB"
    assert [card["aria-label"] for card in page.soup.select(".table-picture .playing-card")] == ["A spades", "9 spades"]
    assert page.text(".moves span") == "Call Fold"


def test_colour_by_gain_outlives_a_reload_and_still_shows_the_range(visit):
    grid = visit(BUBBLE).press("#by-gain").reload().soup.select_one(".grid.large")
    assert grid.select("path.up-4")
    assert grid.select("path.all-in")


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
    assert page.column("hand", 3)[0].endswith("bb")


def test_deep_stacks_get_a_notice(visit):
    assert "no longer the whole game" in visit(BUBBLE).submit(stack_0="7000").text(".notice")
    assert not visit(BUBBLE).text(".notice")


def test_a_hand_with_no_decision_still_has_equities(visit):
    page = visit("/push-fold/?stacks=1000,40&small_blind=50&big_blind=100&model=chips")
    assert "Nobody has a decision" in page.text("#headline")
    assert page.column("worth", 2) == ["10.00\xa0bb", "0.40\xa0bb"]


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
    assert page.press("#open-in-icm").column("equity", 3) == ["33.60", "29.49", "23.59", "13.32"]


def test_positions_count_back_from_the_big_blind():
    assert positions(2) == ["SB", "BB"]
    assert positions(3) == ["BTN", "SB", "BB"]
    assert positions(9) == ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"]
