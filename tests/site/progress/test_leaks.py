"""Leaks, frequencies and the list of hands, against plain counts over a made-up season."""

import csv
import io
import math
from collections import Counter

import pytest
from django.db import connection
from django.test import RequestFactory
from django.test.utils import CaptureQueriesContext

from benchmarks.seasons import EVER_PRESENT, make_season
from calculators.owners.models import Device, Owner, digest_of
from calculators.progress import hands
from calculators.progress.leaks import frequencies, leaks_of
from calculators.progress.scope import Scope
from calculators.reviews.models import CoachedPlayer, ListedDecision, Review, ReviewTotals
from pokercalc.engine.cards import COMBO_CARDS, hand_of
from pokercalc.readers.cards import write_cards


@pytest.fixture
def season(client, db):
    Device.objects.create(digest=digest_of("cookie"), holder=Owner.objects.create(id="me"))
    client.cookies["scenarios"] = "cookie"
    make_season("stranger", 1, 20, seed=1)
    make_season("me", 1, 20, seed=2, player=CoachedPlayer.objects.create(owner="me", name="Ana"))
    return make_season("me", 6, 100)


def scope(query=""):
    return Scope(RequestFactory().get(f"/progress/?{query}", headers={"Cookie": "scenarios=cookie"}))


def decisions_of(reviews):
    return list(ListedDecision.objects.filter(review__in=reviews))


def situation_of(decision):
    depth = next(most for most in (12, 25, 40, math.inf) if decision.depth < most)
    return {"street": str(decision.street), "kind": decision.kind, "position": decision.position, "depth": str(depth)}


def graded_in(decisions, situation):
    return [each for each in decisions if each.grade and situation.items() <= situation_of(each).items()]


def cards_of(decision):
    return write_cards(COMBO_CARDS[decision.combo])


def test_each_rate_sample_and_trend_is_a_plain_count(season):
    leaks = leaks_of(scope())
    everything, earlier, later = map(decisions_of, (season, season[:3], season[3:]))
    rows = [leak for _title, table in leaks.tables for leak in table]
    assert len(rows) == 4 + 9 + 7 + 4
    for leak in [leaks.overall, *rows]:
        graded = graded_in(everything, leak.situation)
        assert leak.decisions == len(graded)
        assert leak.mistakes == sum(each.grade in ("mistake", "blunder") for each in graded)
        assert leak.rate == pytest.approx(sum(each.loss_bb for each in graded) / 6, abs=1e-5)
        halves = [[each.loss_bb / 3 for each in graded_in(half, leak.situation)] for half in (earlier, later)]
        assert leak.trend[:2] == pytest.approx([sum(half) for half in halves], abs=1e-5)
        error = math.hypot(*halves[0], *halves[1])
        assert leak.trend.is_clear == (abs(sum(halves[0]) - sum(halves[1])) > 2 * error)


def test_the_three_that_cost_most_lead_to_their_hands(season, visit):
    lost = Counter()
    for each in graded_in(decisions_of(season), {}):
        lost[each.street, each.kind, situation_of(each)["depth"], each.is_too_tight] += each.loss_bb
    costliest = leaks_of(scope()).costliest
    assert [leak.rate for leak in costliest] == pytest.approx([loss / 6 for _spot, loss in lost.most_common(3)])
    links = visit("/progress/").soup.select('#costliest a[href*="hands"]')
    for leak, link in zip(costliest, links, strict=True):
        assert f"Decisions: {leak.decisions}." in visit(link["href"]).text("#found-count")


def test_only_the_tournaments_on_show_count(season, visit):
    room = season[0].room
    chosen = [review for review in season if review.room == room]
    count = len(graded_in(decisions_of(chosen), {}))
    assert leaks_of(scope(f"room={room}")).totals.hands == 100 * len(chosen) < 600
    assert f"Decisions: {count}." in visit(f"/progress/?room={room}").follow("grade=graded").text("#found-count")
    assert leaks_of(scope(f"player={CoachedPlayer.objects.get().code}")).overall.trend is None


@pytest.mark.parametrize("graded_first", [0, 2])
def test_a_tournament_counts_after_the_flop_only_once_all_its_flops_have_grades(season, graded_first):
    old = season[0]
    largest_first = list(dict.fromkeys(old.listed.filter(street=1).order_by("-loss").values_list("hand", flat=True)))
    waiting = old.listed.filter(hand__in=largest_first[graded_first:])
    waiting.update(awaits_streets=True)
    waiting.exclude(street=0).delete()
    ReviewTotals.add_up(old.pk)
    before, flop, *_later = leaks_of(scope()).tables[0][1]
    assert before.rate == pytest.approx(sum(x.loss_bb for x in decisions_of(season) if x.street == 0) / 6)
    assert flop.rate == pytest.approx(sum(x.loss_bb for x in decisions_of(season[1:]) if x.street == 1) / 5)


def test_each_frequency_is_a_plain_count(season):
    found = {str(each.name): each for each in frequencies(leaks_of(scope()).totals)}
    everything = decisions_of(season)
    for name, kind, letter, share in [
        ("Open when first in", "first_in", "R", "raise_share"),
        ("Call a raise", "raise", "C", "call_share"),
        ("Re-raise", "raise", "R", "raise_share"),
        ("Bet when checked to", "checked_to", "R", "raise_share"),
        ("Fold to a bet", "facing_bet", "F", "fold_share"),
    ]:
        faced = graded_in(everything, {"kind": kind})
        assert found[name].decisions == len(faced)
        assert found[name].own == pytest.approx(sum(each.move[0] == letter for each in faced) / len(faced))
        assert found[name].solution == pytest.approx(sum(getattr(each, share) for each in faced) / len(faced))


def test_a_player_who_never_opens_is_told_so(season, visit):
    ListedDecision.objects.filter(kind="first_in").update(move="F")
    for review in season:
        ReviewTotals.add_up(review.pk)
    assert visit("/progress/").column("frequencies", 3, whole=True)[0] == "0.0% too seldom"


def test_every_drill_button_opens_a_form_that_is_filled_in(season, visit):
    buttons = {link["href"] for link in visit("/progress/").soup.select('#leaks a[href^="/drills/"]')}
    for href in sorted(buttons):
        form = visit(href).soup.select_one("#choice")
        ticked = {f"{box['name']}={box['value']}" for box in form.select("[checked]")}
        assert {part for part in href.partition("?")[2].split("&") if not part.endswith("=")} <= ticked
    assert "/drills/postflop/?situations=river_bet&situations=river_call" in buttons
    assert "/drills/?kinds=&positions=BB" in buttons


def read_csv(client, query=""):
    return list(csv.DictReader(io.StringIO(client.get(f"/progress/hands/csv/?{query}").text.removeprefix("\ufeff"))))


@pytest.mark.slow_after(3)
@pytest.mark.parametrize(
    ("query", "is_wanted"),
    [
        ("", lambda each: True),
        ("cards=tt%2B, ak", lambda x: hand_of(cards_of(x)) in ("TT", "JJ", "QQ", "KK", "AA", "AKs", "AKo")),
        ("position=BB&street=after", lambda each: each.position == "BB" and each.street > 0),
        ("depth=25&kind=raise", lambda each: 12 <= each.depth < 25 and each.kind == "raise"),
        (f"opponent={EVER_PRESENT}", lambda each: each.number <= 40),
        ("grade=blunder", lambda each: each.grade == "blunder"),
        ("grade=none&street=1", lambda each: not each.grade and each.street == 1),
        ("least_pot=7,5&most_pot=12", lambda each: 7.5 <= each.pot <= 12),
    ],
)
def test_a_search_finds_what_a_plain_filter_does(season, client, query, is_wanted):
    wanted = sorted(filter(is_wanted, decisions_of(season)), key=lambda each: -each.loss_bb)
    rows = read_csv(client, query)
    urls = {review.pk: f"http://testserver{review.get_absolute_url()}" for review in season}
    assert wanted
    assert {row["Link"] for row in rows} == {f"{urls[x.review_id]}?hand={x.number}&decision={x.index}" for x in wanted}
    assert [float(row["Big blinds lost"] or 0) for row in rows] == [round(each.loss_bb, 3) for each in wanted]


def test_a_combo_is_found_in_either_order(season, client):
    cards = cards_of(season[0].listed.first())
    assert {row["Cards"] for row in read_csv(client, f"cards={cards[2:]} {cards[:2].lower()}")} == {cards}


def test_the_pages_hold_each_decision_once_up_to_the_limit(season, client, visit, monkeypatch):
    monkeypatch.setattr(hands, "MAX_FOUND", 50)
    first = visit("/progress/hands/?position=BB&order=latest")
    second = first.follow("page=2")
    links = [link["href"] for page in (first, second) for link in page.soup.select("#found a")]
    rows = read_csv(client, "position=BB&order=latest")
    assert [f"http://testserver{link}" for link in links] == [row["Link"] for row in rows]
    latest = sorted(decisions_of(season), key=lambda each: (-each.review_id, -each.number, each.index))
    assert [int(row["Hand"]) for row in rows] == [each.number for each in latest if each.position == "BB"][:50]
    assert (len(set(links)), second.soup.select("[rel=next]")) == (50, [])
    assert "hold the first 50" in first.text("main")


@pytest.mark.parametrize("path", ["/progress/hands/", "/progress/hands/csv/"])
@pytest.mark.parametrize(
    ("name", "typed"), [("cards", "hello"), ("least_pot", "big"), ("depth", "7"), ("opponent", "%00"), ("since", "x")]
)
def test_a_mistake_is_named_and_nothing_is_listed(visit, path, name, typed):
    page = visit(f"{path}?{name}={typed}")
    assert (page.status, bool(page.note(name)), page.soup.select("#found")) == (422, True, [])


def test_a_name_stays_text_in_the_spreadsheet(season, client):
    Review.objects.update(name="=1+1")
    assert {row["Tournament"] for row in read_csv(client, "grade=blunder")} == {"'=1+1"}


def test_the_worst_decisions_are_the_players_own(season):
    worst = sorted(decisions_of(season), key=lambda each: -each.loss_bb)[:5]
    assert hands.worst_decisions(scope(), 5) == worst


def test_more_tournaments_take_no_more_queries(season, client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for path in ("/progress/", "/progress/hands/", "/progress/hands/csv/", "/review/"):
                client.get(path)
        return len(made)

    queries()
    before = queries()
    make_season("me", 10, 5, seed=3)
    assert queries() == before
