"""Other tables, bounties, locks and the minimum gain, on the pages and in the API."""

import pytest

from tests.hands import bubble_hand

pytestmark = pytest.mark.slow

BUBBLE = "/push-fold/?stacks=1600,1400,7500,3000&small_blind=150&big_blind=300&payouts=500,300,200"
CALL = f"{BUBBLE}&player=3&all_in=2"
HEADS = {f"bounties_{row}": str(bounty) for row, bounty in enumerate((100, 60, 300, 40))}


def share(page):
    return float(page.text("#decision .shares strong").rstrip("%"))


def test_a_short_stack_at_another_table_tightens_a_bubble_call(visit):
    page = visit(CALL).submit(payouts="500/300/200/150")
    assert share(page.submit(other_stacks="100")) < share(page)


def test_the_icm_page_shows_bounty_equity_apart_and_a_negative_premium(visit):
    page = visit("/icm/").submit(payouts="500/300/200", **HEADS)
    assert page.column("equity", 3)[0] == "336.03"
    assert page.column("equity", 4) == ["200.00", "150.00", "100.00", "50.00"]
    assert page.column("rivals", 4)[1].startswith("−")
    assert "proportional model" in page.text()


def test_ggpokers_amounts_are_half_of_the_head(visit):
    page = visit(BUBBLE).submit(bounty_shown="collected", **HEADS)
    assert page.column("worth", 3)[0] == "200.00"
    assert page.note("bounties_0") == "A knockout pays 100.00"
    assert "with ICM and bounties" in page.text(".shares")


def test_a_bounty_in_big_blinds_and_a_warning_for_a_tiny_stack(visit):
    page = visit(BUBBLE).submit(kind="plain", **HEADS)
    assert page.column("worth", 5)[0] == "3.0"  # 100 of the 1,500 played for, which is 45 big blinds
    assert not page.text(".notice")
    assert "four or more ways" in page.submit(stack_0="600").text(".notice")


def test_bounties_follow_their_rows_and_the_average_covers_everyone_else(visit):
    page = visit(BUBBLE).submit(mark="3", bounties_0="100", average_bounty="30", other_stacks="5000 6000")
    assert (
        page.text()
        == visit(
            f"/push-fold/?{page.query.replace('average_bounty=30', '')}&bounties=30,30,100,30&other_bounties=60"
        ).text()
    )
    assert (page.value("bounties_0"), page.value("average_bounty")) == ("100", "30")


def test_a_mystery_bounty_is_a_plain_one_at_the_mean(visit):
    mystery = visit(BUBBLE).submit(kind="mystery", envelopes="1: 250\n2-4: 50")
    assert mystery.text() == visit(BUBBLE).submit(kind="plain", average_bounty="100").text()
    assert mystery.value("kind") == "mystery"


def test_bounties_come_from_a_pasted_hand_and_warn_beside_percentages(visit):
    page = visit("/push-fold/").submit(history=bubble_hand(bounty=", $2.50 bounty"), payouts="50/30/20")
    assert page.value("bounties_3") == "2.5"
    assert "like percentages" in page.text(".notice")
    assert "chip EV knows only chips" in page.submit(model="chips").text(".mistakes")


def test_a_lock_shows_what_changed_in_hands_and_in_money(visit):
    page = visit(CALL).press("#lock").submit(range_0="any two").press("#seat-2")
    assert share(page) < 100
    assert "At equilibrium: 100.0% Dropped:" in page.text(".change")
    assert [change[0] for change in page.column("worth", 3)] == ["+", "+", "−", "−"]
    assert page.text("#locks label") == "BB calls SB"
    assert share(page.press("#clear-locks")) == 100


@pytest.mark.parametrize("language", ["en", "es"])
def test_an_empty_range_can_be_pasted_back(visit, language):
    page = visit(f"{CALL}&lang={language}").press("#lock").submit(range_0="")
    assert page.submit(range_0=page.text("#range-A")).text() == page.text()


def test_a_bad_lock_is_named_beside_its_field(visit):
    page = visit(CALL).press("#lock")
    assert "“AZ” is not a hand" in page.submit(range_0="AK AZ").note("range_0")


def test_a_lock_whose_decision_is_gone_rests_until_it_is_back(visit):
    page = visit(CALL).press("#lock").submit(range_0="AA")
    moved = page.press("#add-player", mark="0")
    assert "Not in use: this table has no such decision" in moved.text("#locks")
    assert (moved.status, moved.value("range_0")) == (200, "AA")
    back = moved.press("#remove-4", mark=page.value("mark"))
    assert back.text("#locks") == page.text("#locks")


def test_locks_are_saved_with_a_scenario(visit):
    saved = visit(CALL).press("#lock").submit(range_0="22+ ax").save()
    assert saved.value("range_0") == "22+ ax"


@pytest.mark.parametrize("least", ["5", "0,5%"])
def test_a_minimum_gain_hides_the_marginal_hands(visit, least):
    page = visit(BUBBLE).submit(min_gain=least)
    for cell in page.soup.select(".grid.large button"):
        gain = float(cell["data-figures"].split("|")[1].replace("−", "-"))
        assert ("on-fold" not in cell["class"]) == (gain >= 5)
    assert page.soup.select(".grid.large .marginal")
    assert share(page) < share(visit(BUBBLE))


def test_the_api_takes_locks_and_names_a_bad_one(api):
    spot = {"stacks": [1000, 1000], "small_blind": 50, "big_blind": 100, "model": "chips"}
    reply = api("pushfold", **spot, locks=[{"player": 1, "all_in": [0], "range": "qq+, AKs:0.5"}]).json()
    assert [decision["range"] for decision in reply["decisions"]][1] == "QQ+ AKs:0.5"
    assert reply["decisions"][0]["percent"] == pytest.approx(100)
    assert "Item 1" in api("pushfold", **spot, locks=[{"player": 0, "range": "zz"}]).json()["errors"]["locks"][0]
