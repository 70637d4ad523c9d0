import pytest

from pokercalc.engine import Spot, solve
from pokercalc.engine.pushfold import most_hands_ahead
from tests.site.pages import Page

pytestmark = pytest.mark.slow

TABLE = 'stacks=4000,3000,500,2500&payouts=500,300,200&names="Ana","Ben","Cruz","Dee"'
BLINDS = {"small_blind": 200, "big_blind": 400}
AHEAD = f'{TABLE}&blinds={{"small_blind":200,"big_blind":400}}&future_hands=1'
BODY = {"stacks": [4000, 3000, 500, 2500], "payouts": [500, 300, 200]}


def next_hand(payouts=(500, 300, 200)):
    """Each player's equity with Ana on the button."""
    dee, *rest = solve(Spot(stacks=(2500, 4000, 3000, 500), payouts=payouts, **BLINDS)).equity
    return pytest.approx([*rest, dee], abs=0.03)


def numbers(texts):
    return [float(text) for text in texts]


def fourth_split(page):
    return numbers(page.column("deal", 5))


def test_the_icm_page_shows_both_equities_and_says_who_posts(visit):
    page = visit(f"/icm/?{TABLE}").submit(small_blind="200", big_blind="400", future_hands="1")
    page = page.submit(button={"ahead-button": "0"})
    assert numbers(page.column("ahead", 3)) == next_hand()
    assert page.column("ahead", 2) == page.column("equity", 3)
    assert "Cruz posts the next big blind, which with any ante is 80% of that stack, and Ben has" in page.text()
    assert page.column("ahead", 1, whole=True)[3] == "Dee 6.2 bb · big blind in hand 2"
    assert page.save().column("ahead", 3) == page.column("ahead", 3)


def test_a_deal_is_played_for_what_is_shared_and_adds_up(visit):
    page = visit(f"/deal/?{AHEAD}&button=0&left_to_play_for=100")
    assert fourth_split(page) == next_hand((400, 300, 200))
    assert sum(round(amount * 100) for amount in fourth_split(page)) == 90_000
    assert "Looking ahead Ana (4,000)" in page.text("#deal-text")
    assert "Equal split,Looking ahead" in page.press("#download").response.content.decode()


def test_a_deal_with_no_button_says_that_it_is_an_average(visit, api):
    page = visit(f"/deal/?{AHEAD}")
    assert "average over its 4 seats" in page.text("#ahead-why")
    assert fourth_split(page) == api("deal", **BODY, blinds=BLINDS, future_hands=1).json()["look_ahead"]


@pytest.mark.parametrize("route", ["icm", "deal"])
def test_the_api_adds_one_key_and_only_on_request(api, route):
    reply = api(route, **BODY, blinds=BLINDS, future_hands=1, button=0).json()
    assert reply.pop("look_ahead") == next_hand()
    assert reply == api(route, **BODY).json()


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"blinds": None}, "blinds", "Give the blinds"),
        ({"other_stacks": [5]}, "future_hands", "whole field"),
        ({"stacks": [900] * 11}, "future_hands", "10 players at most"),
        ({"future_hands": 99}, "future_hands", "the limit is"),
        ({"button": 4}, "button", "one of the players"),
    ],
)
def test_the_api_says_why_it_cannot_look_ahead(api, change, field, cause):
    response = api("icm", **BODY | {"blinds": BLINDS, "future_hands": 1} | change)
    assert response.status_code == 422
    assert cause in response.json()["errors"][field][0]


@pytest.mark.parametrize(("more", "cause"), [("other_stacks=900", "whole field"), ("bounties=5,5,5,5", "bounties")])
def test_a_table_that_cannot_look_ahead_is_offered_no_depth_and_told_why(visit, more, cause):
    page = visit(f"/icm/?{TABLE}&{more}")
    assert page.text("#id_ahead-future_hands option") == "None: plain ICM"
    assert cause in page.note("future_hands")
    assert cause in visit(f"/icm/?{AHEAD}&{more}").text(".mistakes")


@pytest.mark.parametrize("button", ["", "&button=1"])
def test_each_depth_on_offer_has_its_time(visit, button):
    _none, *depths = visit(f"/deal/?{TABLE}{button}").soup.select("#id_ahead-future_hands option")
    assert len(depths) == most_hands_ahead(4, knows_button=bool(button))
    assert all(option.text.endswith(" s") for option in depths)


def test_a_long_look_waits_for_solve(visit, client):
    typed = visit(f"/deal/?{AHEAD}").filled(future_hands=str(most_hands_ahead(4, knows_button=False)))
    reply = Page(client, client.post("/deal/", typed | {"typing": ""}, headers={"HX-Request": "true"}))
    assert "takes about" in reply.text("#estimate")


def test_the_button_follows_its_player_when_a_row_goes(visit):
    page = visit(f"/deal/?{AHEAD}&button=2")
    assert "button=1" in page.submit(stack_0="", name_0="").query
    assert "one of the players" in page.press("#remove-2").note("button")


def test_stacks_in_big_blinds_are_measured_by_the_blinds(visit):
    page = visit(f"/icm/?{AHEAD}&button=0").submit(stack_0="10bb", stack_1="7.5bb", stack_2="1.25bb", stack_3="2500")
    assert numbers(page.column("ahead", 3)) == next_hand()


def test_looking_ahead_asks_for_the_blinds(visit):
    assert visit("/deal/").submit(future_hands="1").note("big_blind") == "Fill this in."


@pytest.mark.parametrize(("big_blind", "notice"), [("5000", "are plain ICM"), ("20", "137.5 big blinds")])
def test_blinds_that_do_not_suit_the_stacks_get_a_notice(visit, big_blind, notice):
    assert notice in visit(f"/deal/?{AHEAD}").submit(small_blind="10", big_blind=big_blind).text(".notices")


def test_the_button_is_carried_to_the_ranges_and_back(visit):
    ranges = visit(f"/icm/?{AHEAD}&button=0").press("#open-in-push-fold")
    assert "stacks=2500,4000,3000,500" in ranges.query
    assert ranges.values("name_0", "mark") == ("Ana", "0")
    assert "Cruz posts the next big blind" in ranges.press("#open-in-deal").submit(future_hands="1").text()


def test_a_carried_table_says_what_was_guessed_or_left_out(visit):
    assert "without a button" in visit(f"/icm/?{AHEAD}").press("#open-in-push-fold").text()
    ranges = visit(f"/icm/?{AHEAD}&button=0").press("#open-in-push-fold")
    assert "came without" not in ranges.text()
    assert "next level was left out" not in ranges.press("#open-in-icm").text()
    rising = ranges.submit(next_small_blind="400", next_big_blind="800")
    assert "next level was left out" in rising.press("#open-in-deal").text()
