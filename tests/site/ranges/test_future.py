from urllib.parse import unquote

import pytest

from calculators.ranges.coming_hands import blinded_all_in, effect_on_range
from calculators.ranges.push_fold import PushFoldGame
from pokercalc.engine import NextLevel, Spot
from pokercalc.engine.cards import HANDS
from pokercalc.engine.table import Table, most_future_hands

pytestmark = pytest.mark.slow

TABLE = {"stacks": [500, 1400, 2000, 1100], "small_blind": 100, "big_blind": 200, "payouts": [50, 30, 20]}
QUERY = "stacks=500,1400,2000,1100&small_blind=100&big_blind=200&payouts=50,30,20"
PLAIN, AHEAD = f"/push-fold/?{QUERY}", f"/push-fold/?{QUERY}&future_hands=1"
LEVEL = {"next_small_blind": "250", "next_big_blind": "500"}


def marked(page, mark):
    return {cell.text for cell in page.soup.select(f".cells .{mark}")}


@pytest.mark.parametrize("seats", [2, 4, 6, 10])
def test_only_the_depths_that_can_be_finished_are_offered_each_with_its_time(visit, seats):
    page = visit(f"/push-fold/?stacks={','.join(['900'] * seats)}&small_blind=50&big_blind=100&model=chips")
    _none, *labels = page.soup.select("#depths label")
    assert [int(label.input["value"]) for label in labels] == list(range(1, most_future_hands(seats) + 1))
    assert all("(adds " in label.text for label in labels)


def test_the_marks_are_the_hands_that_plain_icm_plays_otherwise(visit, api):
    ahead, plain = (api("pushfold", **TABLE, future_hands=hands).json()["decisions"][0] for hands in (1, 0))
    now, before = ({hand for hand in HANDS if each["strategy"][hand] >= 0.5} for each in (ahead, plain))
    page = visit(AHEAD)
    assert now > before  # the short stack posts the next big blind
    assert (marked(page, "ahead-only"), marked(page, "plain-only")) == (now - before, set())
    assert page.text("#coming-hands").endswith("this range widens.")
    assert not marked(page, "icm-only") | marked(page, "chips-only")
    assert page.text("#decision .shares") == (
        f"{ahead['percent']:.1f}% with ICM, 1 hand ahead · {plain['percent']:.1f}% with plain ICM"
    )


@pytest.mark.parametrize("slug", ["push-fold", "preflop"])
def test_a_sentence_says_whose_blind_is_next_and_what_the_new_level_does(visit, slug):
    page = visit(f"/{slug}/?{QUERY}")
    assert not page.text("#coming-hands")
    said = page.submit(future_hands="1", **LEVEL).text("#coming-hands")
    assert "UTG posts the next big blind, 100% of that stack" in said
    assert "The blinds go to 250/500 in the next hand." in said
    assert "UTG is blinded all-in in the next hand." in said


@pytest.mark.parametrize(
    ("stacks", "keys", "found"),
    [
        ((200, 900, 900, 900), {"future_hands": 1}, (1, [0])),
        ((201, 900, 900, 900), {"future_hands": 1}, (0, [])),
        ((300, 900, 900, 900), {"future_hands": 2}, (2, [0])),  # both blinds
        ((900, 900, 900, 300), {"future_hands": 1}, (1, [3])),  # this big blind, and the next small one
        ((900, 230, 900, 900), {"future_hands": 2, "ante": 10}, (2, [1])),
        ((400, 900, 900, 900), {"future_hands": 1, "big_blind_ante": 200}, (1, [0])),
        ((900, 400, 900, 900), {"future_hands": 2, "next_level": NextLevel(small_blind=200, big_blind=400)}, (2, [1])),
        ((200, 900, 900, 150), {"future_hands": 2}, (0, [])),  # the big blind is all-in already
    ],
)
def test_who_is_blinded_all_in(stacks, keys, found):
    assert blinded_all_in(Table(stacks=stacks, small_blind=100, big_blind=200, **keys)) == found


@pytest.mark.parametrize(
    ("player", "widening", "said"),
    [
        (0, 0.1, "With the blinds coming, folding keeps less than it seems, and this range widens."),
        (0, -0.1, "With that counted, this range tightens."),
        (1, 0.1, "With that counted, this range widens."),
        (1, -0.1, "Waiting may gain a place, and this range tightens."),
        (1, 0.001, "This range stays about as wide."),
    ],
)
def test_no_cause_is_given_that_pulls_against_the_figures(player, widening, said):
    spot = Spot(stacks=(200, 900, 900, 900), small_blind=100, big_blind=200, payouts=(50, 30, 20), future_hands=1)
    assert effect_on_range(PushFoldGame(spot), player, widening) == said


def test_the_price_of_a_call_keeps_its_column_of_real_chips(visit):
    plain, ahead = (visit(f"{url}&player=3&all_in=2") for url in (PLAIN, AHEAD))
    assert ahead.column("price", 3) == plain.column("price", 3)
    assert ahead.column("price", 2) != plain.column("price", 2)


def test_the_next_ante_may_be_a_share_of_the_next_big_blind(visit):
    address = unquote(visit(AHEAD).address(**LEVEL, next_ante="10%"))
    assert 'next_level={"small_blind":250.0,"big_blind":500.0,"ante":50.0}' in address


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"future_hands": "9"}, "future_hands", f"with 4 seats the limit is {most_future_hands(4)}"),
        ({"future_hands": "x"}, "future_hands", "not a number"),
        ({"other_stacks": "4000"}, "future_hands", "whole field"),
        ({"average_bounty": "5", "kind": "plain"}, "future_hands", "bounties"),
        ({"next_big_blind": "400"}, "next_small_blind", "Fill this in"),
        (LEVEL | {"next_big_blind": "0"}, "next_big_blind", "above zero"),
        (LEVEL | {"next_small_blind": "600"}, "next_small_blind", "swapped"),
        (LEVEL | {"after_hands": "0"}, "after_hands", "must come after 1 to"),
    ],
)
def test_a_refusal_stands_at_its_field_and_nothing_typed_is_lost(visit, typed, field, cause):
    page = visit(AHEAD).submit(**typed)
    assert cause in page.note(field)
    assert page.values(*typed) == tuple(typed.values())


def test_a_long_look_ahead_waits_to_be_asked_for(visit, client, monkeypatch):
    monkeypatch.setattr("calculators.ranges.game.future_seconds", lambda _seats, _hands: 7)
    data = visit(PLAIN).filled(future_hands=str(most_future_hands(4))) | {"typing": ""}
    reply = client.post("/push-fold/", data, headers={"HX-Request": "true"})
    assert ("Looking this far ahead takes about 7 s." in reply.text, 'id="solve"' in reply.text) == (True, True)


def test_a_saved_scenario_and_the_other_game_keep_it(visit):
    page = visit(AHEAD).submit(**LEVEL)
    for other in (page.save(title="Rising"), page.press("#to-preflop")):
        assert other.values("future_hands", *LEVEL) == ("1", *LEVEL.values())
