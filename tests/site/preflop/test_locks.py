"""A lock belongs to a player and a kind of move, whatever the sizes and whichever the game."""

import pytest

from tests.hands import bubble_hand

pytestmark = pytest.mark.usefixtures("short_solves")

HEADS_UP = "/preflop/?stacks=2500,2500&small_blind=50&big_blind=100&model=chips"
SHORT = "stacks=1000,800,1200&small_blind=50&big_blind=100&model=chips"


@pytest.fixture
def locked(visit):
    """The big blind against a raise: he calls, re-raises or goes all-in."""
    return visit(f"{HEADS_UP}&line=R2").press("#lock").submit(range_0="22", range_1="KK+", range_2="AKs")


def ranges(page):
    return {found["id"].removeprefix("range-"): found.text for found in page.soup.select(".texts p.range-text")}


def test_a_lock_follows_the_sizes(locked):
    page = locked.submit(open="2.5", reraise="3")
    assert ranges(page) == {"C": "22", "R7.5": "KK+", "A": "AKs"}
    assert page.text(".shares .tag") == "Locked"
    assert page.press("#step-0").text(".moves span") == "All-in Raise 2.5 Limp Fold"


def test_a_raise_that_no_longer_fits_the_stack_joins_the_all_in(locked):
    assert ranges(locked.submit(stack_1="900")) == {"C": "22", "A": "KK+ AKs"}


@pytest.mark.slow
def test_a_lock_rests_where_its_decision_is_gone(locked):
    page = locked.press("#step-0").press("#offer-1")  # removes the raise
    assert page.text(".moves span") == "All-in Limp Fold"
    assert "Not in use: this table has no such decision" in page.text("#locks")


@pytest.mark.slow
def test_a_size_that_only_a_links_lock_names_stays(visit):
    page = visit(f'{HEADS_UP}&locks={{"line":"","ranges":{{"R4":"AA"}}}}').press("#hand-KK")
    assert ranges(page)["R4"] == "AA"


@pytest.mark.slow
@pytest.mark.parametrize(("line", "typed", "move"), [("", "2.5x", "R2.5"), ("R2", "3,5 X", "R7")])
def test_a_size_may_be_a_multiple_of_the_bet_faced(visit, line, typed, move):
    assert move in ranges(visit(f"{HEADS_UP}&line={line}").press("#add-raise", size=typed))


@pytest.mark.slow
def test_a_mistake_is_named_without_the_apis_notation(visit):
    page = visit(HEADS_UP).press("#add-raise", size="1.5")
    assert page.note("moves_0") == "That raise is too small: the least raise is to 2 bb."
    assert visit(HEADS_UP).press("#lock").submit(range_0="AZ").note("range_0").startswith("“AZ” is not a hand")


@pytest.mark.slow
def test_the_switch_keeps_the_locks_and_the_decision(visit):
    lock = '{"player":2,"all_in":[0],"range":"KK%2B"}'
    page = visit(f"/push-fold/?{SHORT}&player=2&all_in=0&hand=QQ&locks={lock}").press("#to-preflop")
    assert (page.text("#decision-title"), page.text("#hand-name")) == ("BB against BTN’s all-in", "QQ")
    assert ranges(page) == {"C": "KK+"}
    page = page.press("#to-push-fold")
    assert (page.text("#decision-title"), ranges(page), page.text(".notices")) == ("BB calls BTN", {"A": "KK+"}, "")


@pytest.mark.slow
def test_the_switch_says_what_it_did_with_a_locked_raise(visit):
    page = visit(f'{HEADS_UP}&locks={{"line":"","ranges":{{"R2":"AA","A":"KK"}}}}').press("#to-push-fold")
    assert ranges(page) == {"A": "KK+"}
    assert "now go all-in" in page.text(".notices")


@pytest.mark.slow
def test_the_switch_keeps_the_verdict(visit):
    page = visit("/push-fold/").submit(history=bubble_hand())
    with_raises = page.press("#to-preflop")
    assert "A9o" in with_raises.text("#review .verdict")
    assert with_raises.press("#to-push-fold").text("#review") == page.text("#review")


@pytest.mark.slow
def test_a_mistake_in_a_links_lock_is_named_beside_its_field(visit):
    locks = '{"line":"","ranges":{"A":"AA","R2":"KK"}},{"line":"A","ranges":{"C":"zz"}}'
    page = visit(f"/preflop/?stacks=1500,1500&small_blind=50&big_blind=100&model=chips&locks={locks}")
    assert page.note("range_2").startswith("“ZZ” is not a hand")
    assert "Item" not in page.text(".mistakes")
