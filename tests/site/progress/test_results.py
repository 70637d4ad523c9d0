"""What each tournament cost and paid, and the figures over many."""

import random
import statistics
from datetime import date, timedelta

import numpy as np
import pytest
from django.test import Client

from calculators.progress.results import Played, Winnings
from calculators.reviews.models import Review, ReviewedHand
from calculators.reviews.results import Result
from pokercalc.engine.icm import usual_payouts
from tests.site.reviews.files import take
from tests.summaries import ots
from tests.tournaments import gg_summary, showdown, sit_and_go

pytestmark = pytest.mark.django_db


def winamax(place, won="", more=""):
    return (
        f"Winamax Poker - Tournament summary : EVENING(77)\nPlayer : Dee\nBuy-In : 4.50€ + 0.50€\n{more}"
        f"Registered players : 450\nTournament started 2026/09/23 15:15:00\nYou finished in {place}th place\n{won}\n"
    )


def stars(own, end="", head="Buy-In: $5.00/$0.50 USD"):
    return (
        f"PokerStars Tournament #200, No Limit Hold'em\n{head}\n3 players\nTournament started 2026/01/05 20:00:00 ET\n"
        f"  1: Ana (Peru), still playing\n  2: Dee (Spain), {own}\n  3: Ben (Chile), \n\n"
        f"You finished in 2nd place.\n{end}\n"
    )


def goes_out(number, place):
    return showdown(number, {"Ana": 900, "Dee": 100}, f"Dee finished the tournament in {place}th place")


PLAYS_ON = showdown(2, {"Dee": 500, "Ana": 100})
KNOCKOUT = "Buy-In: $5.00/$5.00/$1.00 USD"
SATELLITE = "Buy-In: $5.00/$0.50 USD\nTarget Tournament #9 Buy-In: $11.00 USD"
REBUYS = "Rebuy cost : 4€ + 1€\nAddon cost : 2€ + 0€\nYour rebuys : 2\nYour addons : 1\n"
# The files, then what was paid, the prize and the bounties.
CASES = {
    "hands": (sit_and_go(), (5.5, 4.5, 0)),
    "no prize": ([goes_out(1, 80)], (5.5, 0, 0)),
    "no finish": ([PLAYS_ON], (5.5, None, 0)),
    "entered again": ([goes_out(1, 80), PLAYS_ON], (11, None, 0)),
    "went out twice": ([goes_out(1, 80), goes_out(3, 40)], (11, 0, 0)),
    "hands and summary": ([PLAYS_ON, stars("$4.50 (30%)")], (5.5, 4.5, 0)),
    "re-entries": ([gg_summary(1, "$61.5", re_entries=2)], (30, 61.5, 0)),
    "bounties in the prize": ([gg_summary(1, "$7", buy_in="$4+$1+$5")], (10, 7, 0)),
    "bounties apart": ([stars("$9", "You collected 2 bounties for a total of USD 7.50.", KNOCKOUT)], (11, 9, 7.5)),
    "bounties unsaid": ([stars("$9", head=KNOCKOUT)], (11, 9, None)),
    "ticket": ([gg_summary(1, "$109 Entry")], (10, 109, 0)),
    "ticket with no price": ([winamax(5, "You won Ticket Main Event")], (5, None, 0)),
    "ticket and cash": ([winamax(5, "You won 2€ + Ticket 20€")], (5, 22, 0)),
    "seat": ([stars("(qualified for the target tournament)", head=SATELLITE)], (5.5, 11, 0)),
    "prize in another currency": ([gg_summary(1, "$30", buy_in="¥90+¥10")], (100, None, 0)),
    "a summary each": ([winamax(300, "You won Bounty 1€"), winamax(9, "You won 8€ + Bounty 6€")], (10, 8, 7)),
    "rebuys counted": ([winamax(90, more=REBUYS)], (17, 0, 0)),
    "rebuys in all": ([stars("$9", "You made 2 rebuys and 1 addons for a total of USD 15.00.")], (20.5, 9, 0)),
    "rebuys unsaid": ([gg_summary(1, name="Rebuy Madness")], (None, 0, 0)),
    "second day": ([gg_summary(1, "$50", name="Main [Day 2]")], (None, 50, 0)),
}


@pytest.mark.slow_after(6)
@pytest.mark.parametrize("case", CASES)
def test_a_result_is_the_same_however_its_files_come(case):
    texts, expected = CASES[case]
    take(*texts, owner="together")
    for owner, order in (("in turn", texts * 2), ("backwards", texts[::-1])):
        for text in order:
            take(text, owner=owner)
    results = [review.outcome() for review in Review.objects.all()]
    assert [(each.paid, each.prize, each.bounties) for each in results] == [expected] * 3


def test_a_later_summary_that_lists_everyone_gives_the_heros_own_prize():
    take(PLAYS_ON)
    Review.objects.update(room="WPN")
    [review] = take(ots(12, 6, 0))
    assert (review.hands.count(), review.outcome().place, review.outcome().prize) == (1, 2, 6)


@pytest.fixture
def upload(visit, worker):
    worker.is_paused = True
    return lambda *texts: visit("/review/").submit("#upload", history="".join(texts))


def test_a_season_against_a_plain_count(upload, visit):
    chance = random.Random(3)
    season = [
        (chance.choice("$$€"), chance.choice((2, 5)), chance.choice((1, 1, 3)), chance.choice((0, 0, 0, 7, 21)), day)
        for day in (date(2026, 1, 1) + timedelta(chance.randrange(200)) for _ in range(60))
    ]
    upload(
        *(
            gg_summary(at, f"{sign}{won}", buy_in=f"{sign}{price}", re_entries=entries - 1, day=f"{day:%Y/%m/%d}")
            for at, (sign, price, entries, won, day) in enumerate(season, 1)
        )
    )
    for since in (date(2026, 1, 1), date(2026, 4, 1)):
        shown = [each.text for each in visit(f"/progress/?since={since}").soup.select(".winnings")]
        for currency in "$€":
            own = [(price * n, won) for sign, price, n, won, day in season if sign == currency and day >= since]
            paid, won = map(sum, zip(*own, strict=True))
            [text] = [each for each in shown if currency in each]
            assert f"{currency}{won:.2f} won, {currency}{paid:.2f} paid" in text
            assert f"{abs(won / paid - 1):.1%}" in text
            assert f"in the money: {sum(bool(prize) for _, prize in own)} of {len(own)}" in text
    assert len(visit("/progress/tournaments/?page=2").column("tournaments", 2)) == 30


def winnings(*results):
    days = (date(2026, 1, 1) + timedelta(at) for at in range(len(results)))
    played = [Played(0, next(days), Result(paid=paid, prize=prize, bounties=0)) for paid, prize in results]
    return Winnings("$", played)


def test_with_equal_buy_ins_the_margin_is_students():
    prizes = [0, 0, 45, 0, 27, 0, 0, 18, 0, 0]
    margin = winnings(*((10, prize) for prize in prizes)).margin
    assert margin == pytest.approx(2.262 * statistics.stdev(prizes) / 10**0.5 / 10, rel=1e-3)
    assert winnings(*[(10, 0)] * 9).margin is None


@pytest.mark.slow
def test_the_margin_holds_the_true_return_19_times_in_20():
    chance = random.Random(1)
    prices = [chance.choice((1, 5, 20)) for _ in range(150)]
    seasons = [winnings(*((price, price * 3.3 * (chance.random() < 1 / 3)) for price in prices)) for _ in range(300)]
    assert 0.92 < statistics.fmean(abs(each.roi - 0.1) < each.margin for each in seasons) < 0.98


def coverage(tournaments, entries, *, is_field_known=True, edge=1.0, seasons=400):
    """How often the margin holds the true return of a player who cashes `edge` times as often as the average."""
    prizes = np.array([*usual_payouts(entries, 9.1 * entries), 0])
    chances = np.full(len(prizes), edge / entries)
    chances[-1] = 1 - chances[:-1].sum()
    chance = np.random.default_rng(1)
    held = []
    for _season in range(seasons):
        played = []
        for rung in chance.choice(len(prizes), tournaments, p=chances).tolist():
            place = rung + 1 if prizes[rung] else int(chance.integers(len(prizes), entries + 1))
            result = Result(paid=10, prize=float(prizes[rung]), bounties=0, place=place)
            played.append(Played(0, date(2026, 1, 1), result, entries if is_field_known else None))
        season = Winnings("$", played)
        if season.margin is not None:
            held.append(abs(season.roi - (0.91 * edge - 1)) < season.margin)
    return statistics.fmean(held)


@pytest.mark.parametrize(("tournaments", "edge"), [(50, 1), (50, 1.4), pytest.param(500, 1.4, marks=pytest.mark.slow)])
def test_the_margin_holds_the_true_return_in_large_fields(tournaments, edge):
    assert coverage(tournaments, 1000, edge=edge) > 0.93


def test_the_margin_takes_each_field_from_its_review(visit):
    visit("/review/").submit("#upload", history="".join(gg_summary(number) for number in range(1, 6)))
    Review.objects.update(result={"paid": 10, "prize": 10, "bounties": 0}, facts={"entrants": 2}, settings={})
    heads_up = visit("/progress/").text("main")
    Review.objects.update(settings={"entrants": 1000})
    assert "± 124%" in heads_up  # a win or a loss of one buy-in: 2.776 / √5
    assert "± 124%" not in visit("/progress/").text("main")


def test_the_graph_follows_the_profit():
    graph = winnings((10, 0), (10, 50), (10, 0), (10, 0)).graph
    assert (graph.most, graph.least) == (30, -10)
    assert graph.line == "0.00,75.0 25.00,100.0 50.00,0.0 75.00,25.0 100.00,50.0"


def test_luck_is_added_up_in_big_blinds(upload, visit):
    upload(*sit_and_go())
    for number, luck in ((1, 90), (2, -140)):
        ReviewedHand.objects.filter(number=number).update(luck=luck)
    assert visit("/progress/").text("#all-in-luck b") == "−2.5 bb"
    assert visit("/progress/").text("#all-in-luck").endswith("graded hands: 2.")


def test_a_result_that_is_lacking_is_asked_for_and_can_be_corrected(upload, visit):
    upload(PLAYS_ON)
    page = visit("/progress/")
    assert (page.soup.select(".winnings"), "lack their result: 1." in page.text("#lacking")) == ([], True)
    for typed, sentence in (("", "The files don’t say"), ("-3", "negative"), ("20 €", "in one currency")):
        refused = page.submit(".result-form", prize=typed)
        assert (refused.status, refused.value("prize", ".result-form")) == (422, typed)
        assert sentence in refused.text(".result-form")
    assert page.submit(".result-form", prize="$20").text(".profit strong") == "+$14.50"
    upload(PLAYS_ON, goes_out(3, 9))
    form = visit("/progress/tournaments/").follow("back=list")
    assert form.submit(".result-form", prize="2", paid="11").text("#tournaments td:nth-of-type(2)").startswith("−$9.00")
    assert "Not counted" in form.submit(".result-form", is_left_out="on").text("#tournaments")
    assert Client().post(form.response.request["PATH_INFO"], {"prize": "1"}).status_code == 404


def test_a_summary_alone_has_a_page_until_its_hands_come(upload, visit, client):
    assert "a summary and no hands" in upload(stars("$4.50")).text("#no-hands")
    url = Review.objects.get().get_absolute_url()
    assert visit("/review/").column("my-reviews", 2) == ["No hands"]
    for page in ("?hand=1", "csv/", "to/ranges/?hand=1", "change/", "delete/"):
        assert client.get(url + page, follow=True).status_code == 200
    assert client.post(f"{url}change/", {"do": "settings"}, follow=True).status_code == 200
    upload(*sit_and_go())
    assert (Review.objects.get().get_absolute_url(), visit(url).soup.select("#no-hands")) == (url, [])


def test_summaries_in_the_box_of_the_home_page_are_results(visit):
    visit("/").submit("#box", anything=gg_summary(1, "$25") + gg_summary(2))
    assert visit("/progress/").text(".profit strong") == "+$5.00"
