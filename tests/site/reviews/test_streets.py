"""A review's grades after the flop: their order, their page and their links."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from django.core.management import call_command
from django.http import QueryDict
from django.test import Client
from django.urls import reverse

from calculators.core.calculator import CALCULATORS
from calculators.core.links import write_link
from calculators.core.page import CalculatorPage
from calculators.jobs.models import Job
from calculators.ranges import streets
from calculators.reviews import work
from calculators.reviews.inputs import Settings
from calculators.reviews.intake import store
from calculators.reviews.leaks import Leaks
from calculators.reviews.models import Review, Streets
from calculators.reviews.report import Report
from calculators.reviews.spreadsheet import review_rows
from calculators.reviews.streets import real_hand, ungraded_streets
from calculators.reviews.upgrades import upgrade_reviews
from pokercalc.engine import InputError
from pokercalc.readers.histories import read_tournaments
from pokercalc.readers.payouts import read_payouts
from tests.site.pages import Page
from tests.tournaments import folded_on_the_river

PRIZES = Settings(payouts=(50, 30, 20, 10), currency="$", entrants=40, starting_stack=500, future_hands=0)
LARGER_POT = folded_on_the_river(2).replace("bets 40", "bets 80").replace("bet (40)", "bet (80)")
THREE_IN = (
    folded_on_the_river()
    .replace("Ben: folds", "Ben: calls 50")
    .replace("Ana: checks", "Ben: checks\nAna: checks")
    .replace("Ana: bets 40\nDee: folds", "Ben: checks\nAna: bets 40\nDee: folds\nBen: folds")
    .replace("130", "180")
)


def stored(text, settings=PRIZES):
    return store(read_tournaments([text]).tournaments[0], settings, "owner", "client", share_code="abc")


@pytest.fixture
def graded_pots(monkeypatch):
    """In place of the solves after the flop, notes the river's bet of each hand that gets there."""
    bets = []

    def note(_task, hand, _progress):
        bets.append(hand.streets[3][0].total)
        return ungraded_streets(hand, InputError("no_choice"))

    monkeypatch.setattr(work, "grade_streets", note)
    return bets


def test_verdicts_before_the_flop_come_first_and_then_the_largest_pot(db, worker, graded_pots, settings):
    settings.WORKERS = 1
    worker.is_paused = True
    review = stored(folded_on_the_river() + LARGER_POT)
    work.queue_next_hands("client")
    worker.work(jobs=2)
    assert (graded_pots, review.listed.count(), Report(review, shared=False).to_come["after"]) == ([], 2, 2)
    worker.work()
    assert (graded_pots, review.pending().exists(), review.listed.count()) == ([80, 40], False, 8)

    review.settings = Settings().model_dump()
    review.replan("client")
    assert not review.listed.exists()
    work.queue_next_hands("client")
    worker.work()
    assert (graded_pots, review.listed.count()) == ([80, 40, 80, 40], 8)


def test_opening_a_hand_moves_it_to_the_front(db, worker, graded_pots, settings):
    settings.WORKERS = 1
    worker.is_paused = True
    review = stored(folded_on_the_river() + LARGER_POT)
    page = Page.open(Client(), f"{review.share_url}?hand=1")
    assert "being graded" in page.text("#replay")
    worker.work()
    assert graded_pots == [40, 80]


def test_a_review_of_an_earlier_release_waits_to_be_asked(visit, graded_pots):
    visit("/review/").submit("#upload", history=folded_on_the_river())
    review = Review.objects.get()
    row = review.hands.get()
    review.hands.update(decisions=row.decisions[:1], grids=row.grids[:1])
    review.listed.all().delete()
    Review.objects.update(version=2)
    upgrade_reviews()
    page = visit(f"{review.get_absolute_url()}?hand=1")
    assert (review.hands.get().streets, len(graded_pots), Job.objects.unfinished().count()) == (Streets.OFFERED, 1, 0)
    page = page.press("#offered button", "#offered")
    assert (review.hands.get().streets, len(graded_pots), page.soup.select("#offered")) == (Streets.GRADED, 2, [])


def test_streets_that_fail_are_named_and_can_be_graded_again(db, monkeypatch):
    monkeypatch.setattr(work, "grade_streets", lambda *_arguments: 1 / 0)
    review = stored(folded_on_the_river())
    work.queue_next_hands("client")
    before, *after = review.hands.get().grades()
    assert (bool(before.grade), [each.cause for each in after]) == (True, ["not_solved"] * 3)
    review.grade_again("client")
    assert review.hands.get().streets == Streets.WAITING


def test_a_fold_on_the_river_is_listed_explained_and_leads_to_its_own_solve(db, visit, monkeypatch):
    review = stored(folded_on_the_river())
    work.queue_next_hands("client")
    river = review.hands.get().grades()[3]
    assert list(review.listed.order_by("index").values_list("street", "pot")) == [
        (0, 1.5),
        (1, 6.5),
        (2, 6.5),
        (3, 8.5),
    ]
    assert [leak.name for leak in Leaks([review.totals]).tables[0][1]][1:] == ["Flop", "Turn", "River"]
    assert list(review_rows(review))[-1][-2:] == ["River", "Kh8h3h8c2s"]

    page = visit(review.share_url)
    after = sum(each.loss for each in review.hands.get().grades()[1:])
    assert page.text("#lost-after strong") == f"${after:.2f}"
    assert page.text("#decisions tbody tr:first-child").startswith("K K 1 BTN River BB Bet 2 Fold")
    assert page.text("#hand .verdict strong").startswith("Blunder")
    assert "of his range is top pair or better" in page.text("#hand .odds")
    assert (len(page.soup.select("#replay .play-verdict")), page.text(".rival h2")) == (4, "What BB can hold here")
    for street, count in (("0", 1), ("3", 1), ("after", 3)):
        assert len(visit(f"{review.share_url}?street={street}").soup.select("#decisions tbody tr")) == count

    pages = {to: visit(f"{review.share_url}to/{to}/?hand=1&decision=3") for to in ("equity", "bets", "solver")}
    assert all("Ana" not in str(each.soup) for each in (page, *pages.values()))
    assert f"{river.reasons.equity:.0%}"[:2] in pages["equity"].text("#results")
    assert f"{river.reasons.needed:.1%}" in pages["bets"].text("#results")
    assert f"{river.reasons.needed_in_chips:.1%}" in pages["bets"].text("#results")

    asked = []
    solved = streets.solved
    monkeypatch.setattr(streets, "solved", lambda *given: asked.append(given) or solved(*given))
    solver = visit(f"{review.share_url}to/solver/?hand=1&decision=3")
    spot, precision = asked[0]
    graded_at = river.tree.on(review.hands.get().task(review.graded_on()).table())
    assert (precision, replace(spot, other_stacks=())) == ("grading", replace(graded_at, other_stacks=()))
    assert spot.other_stacks == pytest.approx(graded_at.other_stacks, abs=0.01)
    for typed, wanted in (({}, "grading"), ({"pot": "150"}, "standard")):
        asked.clear()
        solver.submit("#calculator", **typed)
        assert asked[0][1] == wanted


def test_with_three_in_there_is_no_grade_but_the_price_the_equity_and_the_ranges(db, visit):
    review = stored(THREE_IN, Settings())
    work.queue_next_hands("client")
    page = visit(f"{review.share_url}?hand=1&decision=3")
    assert "Three or more" in page.text("#hand .verdict")
    assert "A call needs 15% in chips. You have" in page.text("#hand .odds")  # 40 of 260
    assert (len(page.soup.select(".rival")), page.soup.select("#to-solver, #lost-after")) == (2, [])
    assert "15.4%" in visit(page.soup.select_one("#to-bets")["href"]).text("#results")
    assert visit(page.soup.select_one("#to-equity")["href"]).text("#results").count("%") >= 3


def test_a_stored_hand_after_the_flop_still_opens(db, visit):
    call_command("loaddata", Path(__file__).with_name("v3.json"), verbosity=0)
    Review.objects.update(share_code="abc")
    page = visit("/review/shared/abc/?hand=2&decision=3")
    assert page.text("#hand .verdict strong").startswith("Blunder")
    assert (page.text("#hand .held"), page.text(".rival h2")) == ("KK", "What BB can hold here")


@pytest.mark.parametrize("display", ["line=", "line=&by_gain=true&hand=AA", "line=C", "line=C-R2&hand=KsKc"])
def test_the_solver_draws_a_decision_that_has_one_move(visit, display):
    held = "moves=" + quote('{"":["C"],"C":["R2"]}')
    spot = 'stacks=900,900&players=1,0&pot=400&big_blind=100&board=Kh8h3h8c2s&ranges="AA QJs","KK 76s"&model=chips'
    page = visit(f"/postflop/?{spot}&{held}&precision=grading&{display}")
    assert (page.status, page.text("#decision-title")[:5]) == (200, "River")
    assert (page.submit().status, bool(page.soup.select("#lock"))) == (200, "R2" in display)
    assert page.text(".moves span").startswith(
        {"line=C": "Bet 2", "line=C-R2&hand=KsKc": "All-in"}.get(display, "Check")
    )


@pytest.mark.parametrize("payouts", ["500 300 200 100", "$50 $30 $20"])
def test_a_pasted_hands_review_has_the_pages_bounties(client, worker, payouts):
    hand = Page(client, client.post("/", {"anything": folded_on_the_river()}))
    asked = CalculatorPage(CALCULATORS["preflop"])
    asked.open(QueryDict(urlsplit(hand.soup.select_one("#review-hand")["formaction"]).query))
    worker.is_paused = True
    prizes = read_payouts(payouts).prizes
    field = {"model": "icm", "payouts": prizes, "currency": "$", "players_left": 12, "total_chips": 9000}
    seats = len(asked.inputs.stacks)
    for bounties in (  # one after another, so that the review is there already
        {"bounties": (10,) * seats, "other_bounties": 700},
        {"bounties": (20,) * seats, "average_bounty": 55, "other_bounties": None, "bounty_cash_share": 1},
        {"bounties": (5,) * seats, "other_bounties": 0},
        {"other_bounties": 90, "bounty_cash_share": 0.25},
        {},
    ):
        inputs = asked.inputs.model_copy(update=field | bounties)
        assert client.post(f"{reverse('review-pasted')}?{write_link(inputs, asked.display)}").status_code == 303
        review = Review.objects.get()
        graded = review.hands.get().task(review.graded_on()).table()
        on_the_page = inputs.game().spot
        for name in ("payouts", "bounties", "other_bounties", "bounty_cash_share"):
            assert getattr(graded, name) == pytest.approx(getattr(on_the_page, name))


def test_a_pasted_hand_becomes_a_review_with_the_pages_prizes_and_field(client, visit, graded_pots):
    page = Page(client, client.post("/", {"anything": folded_on_the_river()}))
    page = page.submit(payouts="50 30 20 10", players_left="12", total_chips="9000").reload()
    address = page.soup.select_one("#review-hand")["formaction"]
    assert client.post(address, headers={"Origin": "https://elsewhere.example"}).url == "/review/"
    assert client.post(address).url == client.post(address).url == Review.objects.get().get_absolute_url()
    review = Review.objects.get()
    row = review.hands.get()
    [pasted] = read_tournaments([folded_on_the_river()]).hands
    assert (real_hand(row.read()), row.read().net, graded_pots) == (real_hand(pasted), pasted.net, [40])
    task = row.task(review.graded_on())
    assert (task.spot.payouts, task.players_left, task.table().chips) == (
        (50, 30, 20, 10),
        12,
        pytest.approx(9000, abs=0.1),
    )
    assert page.text("#review .verdict") == visit(f"{review.get_absolute_url()}?hand=1").text("#hand .verdict")

    for changed in (address.replace("Kh8h3h", "Ks8h3h"), address.replace("%5B%5B%5B2,", "%5B%5B%5B1,"), address[:40]):
        assert (changed != address, client.post(changed).status_code) == (True, 422)
