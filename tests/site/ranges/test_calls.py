import re

import numpy as np
import pytest

from calculators.ranges.game import DecisionNode, LabelledMove
from calculators.ranges.odds import have_and_need
from calculators.ranges.what_if import _in_words
from pokercalc.engine.preflop import CallOdds, GainCurve
from pokercalc.engine.pushfold import solver
from pokercalc.engine.table import HandState, Table
from tests.tournaments import folded_aces

HEADS_UP = "stacks=1000,1000&small_blind=50&big_blind=100&model=chips"
CALL = f"/push-fold/?{HEADS_UP}&player=1&all_in=0"
HAVE_AND_NEED = re.compile(r"you have ([\d.]+)%, you need ([\d.]+)%")


def have_need(text):
    return tuple(map(float, HAVE_AND_NEED.search(text).groups()))


def test_a_call_has_the_equity_of_the_equity_page_and_needs_the_pot_odds(visit):
    page = visit(f"{CALL}&hand=A9o")
    have, need = have_need(page.text(".remark"))
    there = page.follow(page.soup.select_one("#to-equity")["href"])
    assert need == 45
    assert have == round(float(re.search(r"([\d.]+)%", there.text(".headline"))[1]))


@pytest.mark.parametrize(
    "url",
    [
        "/push-fold/?stacks=600,1400,2500,900&small_blind=50&big_blind=100&payouts=50,30,20&player=1&all_in=0",
        "/preflop/?stacks=2000,1200,2600&small_blind=50&big_blind=100&payouts=65,35&line=A",
    ],
)
def test_no_cell_has_more_than_it_needs_and_a_loss_with_players_behind(visit, url):
    for cell in visit(url).soup.select(".cells > button"):
        _played, gain, *_rest, remark = cell["data-figures"].split("|")
        have, need = have_need(remark)
        assert (have >= need) if gain.startswith("+") else (have <= need)


def test_a_call_that_sees_a_flop_says_that_equity_is_realised_and_a_limp_says_nothing(visit):
    url = "/preflop/?stacks=2500,2500&small_blind=50&big_blind=100&model=chips&hand=K9o"
    assert "given how much of it is realised" in visit(f"{url}&line=R2").text(".remark")
    assert "you have" not in visit(url).text(".remark")


@pytest.mark.parametrize(
    ("swing", "gain", "said"),
    [
        (10, -0.4, "you have 57%, you need 61%."),
        (10, 0.02, "you have 57.0%, you need 56.8%."),
        (10, 0, "you have 57%, you need 57%."),
        (10, 9, "you have 57%, you need 0%."),
        (10, -5, "you have 57%, and none would be enough."),
        (0, -1, "you have 57%, but winning is worth no more than losing."),
    ],
)
def test_the_words_for_a_need(swing, gain, said):
    assert have_and_need(CallOdds(1, (0.57,) * 169, 4, swing, True), "AA", [0, gain]).endswith(said)


def test_the_curve_follows_the_chosen_hand_with_no_new_solve(visit, monkeypatch):
    page = visit(CALL)
    monkeypatch.delattr(solver, "solve_tree")
    assert page.press("#show-what-if").text("#flips").startswith(f"With {page.text('#hand-name')}, this call")
    assert page.press("#hand-AA").text("#flips") == "With AA, this call is right against a range of any width."
    assert page.press("#hand-32o").text("#flips") == "With 32o, this call is wrong against a range of any width."
    page = page.press("#hand-K9o")
    assert re.fullmatch(r"With K9o, this call is right if SB shoves more than \d+% of hands.", page.text("#flips"))
    assert f"for a gain of {page.column('hand', 3)[0].split()[0]} bb" in page.text("#what-if")


def test_a_shove_is_drawn_against_the_calls(visit):
    assert "shove is right if BB calls with less than" in visit(f"/push-fold/?{HEADS_UP}&hand=72o").text("#flips")
    assert "“All-in” beats “Fold” if BB calls" in visit(f"/preflop/?{HEADS_UP}&hand=72o").text("#flips")


@pytest.mark.parametrize(
    ("gains", "said"),
    [
        ((1, -1, 1, 1, 1), "if less than 30% or more than 50%."),
        ((-1, 1, 1, -1, -1), "if between 30% and 70%."),
        ((-1, 1, -1, 1, 1), "if more than 70%."),
        ((-1, 1, -1, 1, -1), "at some widths only."),
    ],
)
def test_the_words_for_a_curve_that_flips_more_than_once(gains, said):
    curve, call = GainCurve((0,), np.linspace(0.2, 1, 5), np.array(gains), 1), LabelledMove("A", "call", "Call")
    state = HandState.start(Table(stacks=(1000, 1000), small_blind=50, big_blind=100)).after("A")
    node = DecisionNode(("A",), state, (LabelledMove("F", "fold", "Fold"), call), (), ((0, "A"),))
    assert _in_words(curve, node, call, "A5s", "if {widths}", "SB") == f"With A5s, this call is right {said}"


def test_a_reviewed_call_has_its_figures_and_leads_to_its_curve(visit):
    page = visit("/review/").submit("#upload", history=folded_aces()).follow("?hand=2")
    have, need = have_need(page.text(".verdict .odds"))
    assert have > 80 > need
    there = page.follow(page.soup.select_one("#to-what-if")["href"].removesuffix("#what-if"))
    assert there.text("#flips").startswith("With AA, this call is right")
    assert have_need(there.text(".verdict .odds")) == pytest.approx((have, need), abs=1)
