"""The prizes, field and bounties that a review's hands are graded at, and what it asks and offers."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client

from calculators.presets.models import Preset
from calculators.reviews import work
from calculators.reviews.inputs import HandSettings, Settings, plan
from calculators.reviews.intake import Intake
from calculators.reviews.models import MODEL_VERSION, Review
from calculators.reviews.upgrades import upgrade_reviews
from pokercalc.readers.histories import Facts, read_hands, read_tournaments
from tests.site.pages import Page
from tests.tournaments import folded_aces, showdown

pytestmark = pytest.mark.slow

FIRST = showdown(1, {"Ana": 200, "Ben": 100, "Dee": 100})
GOES_OUT = FIRST + showdown(2, {"Ben": 300, "Ana": 300, "Dee": 100})
PLAYS_ON = FIRST + showdown(2, {"Dee": 300, "Ana": 300, "Ben": 100})
PRIZES = (500, 300, 200)
FIELD = {"entrants": 100, "starting_stack": 100}
STRUCTURE = json.dumps({"bountyType": "PKO", "progressiveFactor": 0.25, "prizes": {"1": 700, "2": 400}})


def planned(text=GOES_OUT, by_hand=None, settings=None, **facts):
    given = Settings(**{"payouts": PRIZES} | (settings or {}))
    return plan(read_hands(text).hands, Facts(**facts), given, by_hand or {})


def codes(found):
    return [notice.code for notice in found.basis.notices]


@pytest.fixture
def upload(visit, worker):
    """Opens a review for each of some facts, as if their files had come together."""
    visit("/review/").submit("#upload", history=FIRST.replace("#200", "#1"))
    owner, numbers = Review.objects.get().owner, iter(range(300, 400))
    worker.is_paused = True

    def taken(*facts):
        tournaments = []
        for each in facts:
            [read] = read_tournaments([GOES_OUT.replace("#200", f"#{next(numbers)}")]).tournaments
            tournaments.append(replace(read, facts=replace(read.facts, **each)))
        intake = Intake(owner, "")
        intake.take(tournaments, [])
        return [visit(review.get_absolute_url()) for review in intake.reviews]

    return taken


def stored(page):
    return Review.objects.get(code=page.response.request["PATH_INFO"].split("/")[2])


def last_table(page):
    review = stored(page)
    return review.last_hand().task(review.graded_on()).table()


def test_the_finishing_place_counts_only_where_the_hero_goes_out():
    assert planned(GOES_OUT, finish=8, **FIELD).tasks[-1].players_left == 8
    plays_on = planned(PLAYS_ON, finish=8, **FIELD)
    assert (plays_on.tasks[-1].players_left, "finish_unseen" in codes(plays_on)) == (43, True)  # 10,000 / 233
    assert planned(PLAYS_ON, finish=60, **FIELD).tasks[-1].players_left == 60
    assert codes(planned(PLAYS_ON, finish=8)) == ["field_unknown", "finish_unseen"]


def test_a_shorter_stack_that_goes_out_in_the_same_hand_was_still_left():
    hand = replace(read_hands(FIRST).hands[0], stacks=(200, 50, 100), net=(150, -50, -100))
    assert plan([hand], Facts(finish=8), Settings(payouts=PRIZES), {}).tasks[0].players_left == 9


def test_re_entries_rebuys_and_add_ons_are_among_the_chips():
    assert planned(all_entries=130, **FIELD).tasks[-1].table().chips == pytest.approx(13_000, abs=1)
    assert codes(planned(has_rebuys=True, **FIELD)) == ["rebuys_unknown"]
    given = planned(settings={"extra_chips": 20_000}, has_rebuys=True, **FIELD)
    assert (given.tasks[0].table().chips, given.tasks[0].players_left) == (pytest.approx(30_000, abs=1), 100)
    counted = planned(by_hand={1: HandSettings(players_left=90)}, has_rebuys=True, **FIELD)
    assert (counted.tasks[1].table().chips, "rebuys_estimated" in codes(counted)) == (
        pytest.approx(21_000, abs=1),
        True,
    )


@pytest.mark.parametrize(("kind", "head", "share"), [("plain", 5, 1), ("progressive", 25, 0.5)])
def test_heads_grow_only_in_a_progressive_knockout(kind, head, share):
    spot = planned(knockout=kind, bounty=5, finish=4, **FIELD).tasks[-1].spot
    assert (spot.bounties, spot.other_bounties, spot.bounty_cash_share) == ((head,) * 3, head, share)


def test_a_knockout_with_no_bounties_is_in_chips_until_the_starting_bounty_is_given(upload):
    [page] = upload({"knockout": "progressive", "finish": 4, "payouts": PRIZES, **FIELD})
    assert "What was the starting bounty?" in page.text("#sources .notice")
    assert (last_table(page).model, bool(page.soup.select("#ask[open]"))) == ("chips", True)
    assert last_table(page.submit("#settings", bounty="5")).bounties == (25, 25, 25)
    freezeout = last_table(page.submit("#settings", bounty="0"))
    assert (freezeout.model, freezeout.bounties) == ("icm", ())


def test_a_knockout_of_unknown_kind_says_so_and_a_structure_settles_it(upload):
    [page] = upload({"bounty": 5, "finish": 4, "payouts": PRIZES, **FIELD})
    assert last_table(page.press("#offer-plain", "#offers")).bounties == (5, 5, 5)
    page = page.submit("#settings", payouts=STRUCTURE)
    assert (last_table(page).bounty_cash_share, page.value("bounty_cash_share", "#settings")) == (0.75, "75%")


@pytest.mark.parametrize(
    ("typed", "field", "sentence"),
    [
        ({"finish": "50", "entrants": "9"}, "finish", "place 50 of 9"),
        ({"players_left": "50", "entrants": "9"}, "players_left", "9 entries"),
        ({"players_left": "2"}, "players_left", "fewer than the 3"),
        ({"entrants": "2"}, "entrants", "fewer than the 3"),
        ({"usual_ladder": "on"}, "entrants", "give the number of entries"),
        ({"usual_ladder": "on", "entrants": "90", "buy_in": "0"}, "buy_in", "give the prize pool"),
        ({"preset": "999"}, "preset", "preset"),
    ],
)
def test_what_cannot_be_is_refused_and_not_stored(upload, typed, field, sentence):
    [page] = upload({})
    refused = page.submit("#settings", **typed)
    assert (refused.status, sentence in refused.note(field)) == (422, True)
    assert (stored(page).given(), stored(page).last_hand().settings) == (Settings(), {})


def test_the_api_refuses_a_place_beyond_the_entries(api):
    assert "place 50 of 9" in api("review", history=GOES_OUT, finish=50, entrants=9).json()["errors"]["finish"][0]


def test_one_hand_asks_for_the_players_left(visit):
    page = visit("/review/").submit("#upload", history=FIRST).submit("#settings", payouts="$70 / $40")
    assert "How many players were left?" in page.text("#sources .notice")
    page = page.submit("#settings", players_left="12")
    assert (len(last_table(page).other_stacks), page.text("#sources .notice")) == (9, "")


def test_another_uploads_prizes_are_offered_and_not_applied(upload):
    [monday] = upload({"name": "Hot 5"})
    monday.submit("#settings", payouts="$9 / $6", entrants="40", starting_stack="100", finish="30")
    tuesday, other, dearer = upload({"name": "Hot 5"}, {"name": "Big 5"}, {"name": "Hot 5", "buy_in": 55})
    assert stored(tuesday).given() == Settings()
    assert "9 / 6" in tuesday.text("#offers")
    assert other.text("#offers") == dearer.text("#offers") == ""
    given = stored(tuesday.press("#offers button", "#offers")).given()
    assert (given.payouts, given.entrants, given.finish) == ((9, 6), 40, None)


def test_prizes_typed_once_reach_the_namesakes_of_the_upload(upload):
    [earlier] = upload({"name": "Hot 5"})
    facts = [{"name": "Hot 5", "finish": 9}] * 3 + [{"name": "Hot 5", "payouts": PRIZES}, {"name": "Big 5"}]
    first, second, third, *others = upload(*facts)
    assert "changed with it: 2" in first.submit("#settings", payouts="$9 / $6", entrants="40").text("#read")
    assert (stored(second).given().payouts, stored(second).given().entrants) == ((9, 6), None)
    assert "another tournament of this name" in second.reload().text("#sources .notice")
    assert {stored(page).given().payouts for page in (earlier, *others)} == {()}
    third.reload().submit("#settings", payouts="$20 / $10")
    first.reload().submit("#settings", payouts="$8 / $7")
    assert [stored(page).given().payouts for page in (second, third)] == [(8, 7), (20, 10)]


def test_a_deals_amounts_are_offered_and_not_applied(upload):
    [page] = upload({"payouts": (34, 33, 33), "was_deal": True, **FIELD})
    assert ("look like a deal" in page.text("#sources"), last_table(page).model) == (True, "chips")
    table = last_table(page.press("#offer-deal", "#offers"))
    assert (table.payouts, table.prize_pool) == ((34, 33, 33), 100)


def test_a_usual_ladder_is_offered_and_marked_as_an_estimate(upload, worker):
    [page] = upload({"buy_in": 11, **FIELD})
    assert last_table(page).model == "chips"
    page = page.press("#offer-usual", "#offers")
    worker.work()
    payouts = last_table(page).payouts
    assert (len(payouts), sum(payouts)) == (15, pytest.approx(1000, rel=0.01))
    assert "The prizes are an estimate" in page.text("#sources .notice")
    assert page.reload().text("#lost strong").startswith("≈ $")
    assert ',"Money lost, at estimated prizes",' in page.follow("csv/").response.text
    assert last_table(page.submit("#settings")).payouts == payouts
    assert "an estimate: a usual" not in page.submit("#settings", payouts="$9 / $6").text("#sources")


@pytest.mark.parametrize(
    ("payouts", "heading"), [("", "Chips lost"), ("60 / 40", "Percent of the prizes lost"), ("$9 / $6", "Money lost")]
)
def test_the_spreadsheet_names_the_unit_of_its_losses(upload, payouts, heading):
    [page] = upload(FIELD)
    assert f",{heading}," in page.submit("#settings", payouts=payouts).follow("csv/").response.text


def test_a_preset_gives_the_prizes(upload):
    [page] = upload(FIELD)
    preset = Preset.objects.get(name_en="9-max Sit & Go")
    table = last_table(page.submit("#settings", preset=preset.pk, prize_pool="900"))
    assert (table.payouts, table.prize_pool) == ((50, 30, 20), 900)
    assert "not both" in page.submit("#settings", preset=preset.pk, payouts="9 / 6").note("preset")


def test_the_sign_that_is_typed_with_the_prizes_is_shown(upload, worker):
    [page] = upload({"currency": "€", "payouts": (9, 6), **FIELD})
    page = page.submit("#settings", payouts="$500 / $300").submit("#settings")
    worker.work()
    assert (page.reload().text("#lost strong")[0], "buy-ins" in page.reload().text("#lost")) == ("$", False)
    page.submit("#settings", payouts="")
    worker.work()
    assert "€" in page.reload().text("#lost strong")


def test_bounties_are_never_added_to_prizes_in_another_currency(upload):
    [page] = upload({"currency": "¥", "bounty": 50, "knockout": "plain", **FIELD})
    page = page.submit("#settings", payouts="$500 / $300")
    assert last_table(page).model == "chips"
    assert "The prizes are in $ and the bounties in ¥" in page.text("#sources .notice")
    assert last_table(page.submit("#settings", payouts="¥3500 / ¥2100")).bounties == (50, 50, 50)


def test_a_log_that_may_be_a_cash_game_is_asked_about(upload):
    [page] = upload({"may_be_cash": True})
    assert "a tournament or a cash game?" in page.text("#sources .notice")
    cash = page.press("#offer-cash", "#offers")
    assert ("This is a cash game" in cash.text("#sources"), cash.soup.select("#ask:not([hidden])")) == (True, [])
    assert "The prizes are not known" in cash.press("#offer-tournament", "#offers").text("#sources")


def test_a_hand_that_was_not_read_stays_named_for_the_owner(visit):
    broken = showdown(3, {"Ana": 300, "Dee": 100}).replace("Dee: calls", "Eve: calls")
    page = visit("/review/").submit("#upload", history=GOES_OUT + broken).reload()
    assert "Hand 3 (#3) was not read." in page.text("#unread")
    shared = Page.open(Client(), page.press("#share", "#keep").text("#share-link"))
    assert ("in no total: 1" in shared.text("#unread"), "Hand 3" in shared.text("#unread")) == (True, False)


def test_older_and_failed_grades_are_graded_again_at_a_press(visit, monkeypatch, worker):
    real = work.grade_hand
    monkeypatch.setattr(
        work, "grade_hand", lambda task, progress: 1 / 0 if task.played.cards == "AsAd" else real(task, progress)
    )
    page = visit("/review/").submit("#upload", history=folded_aces())
    monkeypatch.setattr(work, "grade_hand", real)
    review = Review.objects.get()
    review.hands.filter(number=1).update(model_version=1, note="Keep this")
    assert "older model: 1. Hands that the server failed to solve: 1." in page.reload().text("#offers")
    assert not Page.open(Client(), page.press("#share", "#keep").text("#share-link")).text("#offers")
    worker.is_paused = True
    page.reload().press("#grade-again", "#offers")
    assert [row.number for row in review.pending()] == [1, 2]
    worker.work()
    assert (page.reload().text("#graded"), page.reload().text("#offers")) == ("4 of 4 decisions graded", "")
    assert (review.hands.first().note, review.hands.first().model_version) == ("Keep this", MODEL_VERSION)


@pytest.mark.parametrize(
    ("settings", "waits"),
    [
        ({}, False),
        ({"finish": 50, "entrants": 9, "starting_stack": 3000}, True),
        ({"finish": 8}, True),  # the hero still has chips, so today it is in chips
        ({"payouts": [50, 30, 10]}, True),  # a big blind has another worth
    ],
)
def test_an_upgrade_keeps_no_grade_that_was_made_at_another_table(db, settings, waits):
    call_command("loaddata", Path(__file__).with_name("v2.json"), verbosity=0)
    Review.objects.update(settings=Review.objects.get().settings | settings)
    upgrade_reviews()
    review = Review.objects.get()
    assert (review.pending().exists(), review.listed.exists(), review.outdated().exists()) == (
        waits,
        not waits,
        not waits,
    )
    assert review.hands.get().note == "Too wide."
