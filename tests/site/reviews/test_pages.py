import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from calculators.jobs.allowances import Allowance
from calculators.reviews import intake
from calculators.reviews.models import ListedDecision, Review, ReviewedHand
from tests.hands import bubble_hand
from tests.readers.histories.samples import SAMPLES, without
from tests.site.pages import Page
from tests.summaries import STARS
from tests.tournaments import folded_aces, showdown, sit_and_go, zipped

PLAYED = folded_aces()
NO_PRIZES = showdown(1, {"Ana": 200, "Ben": 100, "Dee": 100}) + showdown(2, {"Ana": 300, "Dee": 100})


@pytest.fixture
def review(visit):
    return lambda text=PLAYED: visit("/review/").submit("#upload", history=text)


def hand(page, number):
    return page.follow(f"?hand={number}")


def stranger(url):
    return Page.open(Client(), url)


def test_the_costliest_comes_first_and_the_totals_add_up(review):
    page = review()
    losses = [each.loss for row in Review.objects.get().hands.all() for each in row.grades()]
    assert page.text("#lost strong") == f"${sum(losses):.2f}"
    assert f"{sum(losses) / 5.5:.2f} buy-ins" in page.text("#lost")
    assert page.text("#graded") == "4 of 4 decisions graded"
    assert page.text("#decisions tbody tr:first-child").startswith("A A 2 BB 5.0 bb SB All-in Fold Call $")
    assert page.text("#hand .verdict strong") == "Blunder: Call is best"
    assert (page.text("#hand .held"), len(page.soup.select("#graph .blunder"))) == ("AA", 1)
    assert "Prizes: from the files (10.5 / 4.5)" in page.text("#sources")
    assert not page.soup.select("#ask[open], #progress[hx-get]")


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("query", "hands"),
    [
        ("", "234"),
        ("grade=all", "1234"),
        ("grade=blunder", "2"),
        ("grade=all&position=BTN", "1"),
        ("grade=all&kind=first_in", "13"),
        ("depth=25", ""),
        ("grade=junk&hand=junk&decision=-1&page=junk", "234"),
    ],
)
def test_filters(review, visit, query, hands):
    review()
    links = visit(f"{Review.objects.get().get_absolute_url()}?{query}").soup.select("#decisions a")
    assert "".join(sorted(link["id"].split("-")[1] for link in links)) == hands


def test_a_decision_with_no_grade_is_listed_with_its_reason(review):
    review()
    row = Review.objects.get().hands.get(number=2)
    row.decisions, row.grids = [{"cause": "no_choice"}], [None]
    row.save()
    row.listed.all().delete()
    ListedDecision.objects.bulk_create(ListedDecision.of(row))
    page = review()
    assert page.text("#graded") == "3 of 4 decisions graded"
    assert "no more chips could go in" in page.text("#decisions")
    assert "no more chips could go in" in hand(page, 2).text("#hand .verdict")


def test_opening_a_hand_waits_for_no_solve_and_a_poll_fills_the_list_in(review, visit, client, worker):
    review()
    stored = Review.objects.get()
    stored.hands.filter(number=4).update(graded="")
    stored.listed.filter(number=4).delete()
    worker.is_paused = True
    page = visit(f"{stored.get_absolute_url()}?hand=2")
    worker.work()
    assert "3 of 4 hands are graded" in page.text("#progress")
    assert page.text("#values tbody").startswith("Fold Your play")
    polled = Page(client, client.get(page.soup.select_one("#progress")["hx-get"], headers={"HX-Request": "true"}))
    assert polled.text("#graded") == "4 of 4 decisions graded"
    assert not polled.soup.select("#hand, [hx-get]")


def test_the_replay_has_the_board_the_pot_and_the_result(review):
    page = hand(review(), 4)
    assert "SB Ana raises to 10 bb BB Dee calls 9 bb, all-in Best play Flop Pot 20 bb 2 7 J" in page.text("#replay")
    assert page.text("#result") == "Result Pot 20 bb SB Ana +10.00 bb BB Dee A 9 −10.00 bb"


def test_a_bet_that_nobody_calls_is_no_part_of_the_pot(review):
    assert hand(review(), 2).text("#result").startswith("Result Pot 2 bb SB Ben +1.00 bb")


def test_unknown_prizes_mean_chips_until_they_are_given(review):
    page = review(NO_PRIZES)
    assert "the grading is in chips" in page.text("#sources .notice")
    assert page.soup.select("#ask[open]")
    assert page.text("#lost strong").endswith("bb")
    page = page.submit("#settings", payouts="65 / 35")
    assert "of the prizes lost" in page.text("#lost")
    page = page.submit("#settings", prize_pool="15")
    assert page.text("#lost strong").startswith("$")
    assert page.submit("#settings").text("#sources") == page.text("#sources")
    page = page.submit("#settings", payouts="$65 / $35", prize_pool="")
    assert page.submit("#settings").text("#lost strong").startswith("$")


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        ("payouts", "50% / 30%", "add up to 80, not 100"),
        ("entrants", "1", "out of range"),
        ("finish", "2.5", "whole number"),
        ("starting_stack", "many", "not a number"),
        ("bounty_cash_share", "150%", "more than the whole bounty"),
    ],
)
def test_a_wrong_setting_is_named_kept_and_not_stored(review, field, typed, sentence):
    page = review(NO_PRIZES)
    before = Review.objects.get().settings
    page = page.submit("#settings", **{field: typed})
    assert (page.status, page.value(field, "#settings"), Review.objects.get().settings) == (422, typed, before)
    assert sentence in page.note(field)


def test_a_hand_takes_a_note_and_its_own_bounties(review):
    page = hand(review(), 2).submit("#notes", note="<b>Never</b> fold these")
    assert page.value("note", "#notes") == "<b>Never</b> fold these"
    assert "Never" in page.follow("csv/").response.content.decode()
    refused = page.submit("#hand-settings", players_left="2")
    assert ("fewer than the 3" in refused.note("players_left"), refused.status) == (True, 422)
    assert not Review.objects.get().hands.get(number=2).settings
    data = page.fields("#hand-settings") | {"bounty_1": "4"}
    page = Page(page.client, page.client.post(page.soup.select_one("#hand-settings")["action"], data, follow=True))
    assert hand(page.follow("&page=1"), 2).text("#hand .bounty") == "◎ $4"


def test_a_hand_opens_on_the_ranges_page(review):
    page = hand(review(), 2)
    there = page.follow("to/ranges/")
    assert there.text("#decision-title") == "BB (Dee) against SB’s all-in"
    assert there.text("#review strong") == page.text("#hand .verdict strong")
    there = page.follow("to/rival/")
    assert (there.text("#decision-title"), there.text("#review strong")) == (
        "SB (Ben) first in",
        "Blunder: Call is best",
    )
    assert page.follow("to/question/").submit("#save").text("#question").startswith("You are BB (Dee) with AA")


@pytest.mark.slow
def test_a_field_too_large_for_a_link_still_opens(review):
    prizes = "\n".join(str(5000.25 - 7 * place) for place in range(400))
    page = review(NO_PRIZES).submit("#settings", payouts=prizes, entrants="450", starting_stack="100", finish="420")
    there = hand(page, 2).follow("to/ranges/")
    assert there.query.startswith("held=")
    assert (there.value("players_left"), there.text("#review strong")) == ("420", hand(page, 2).text(".verdict strong"))


def test_only_the_owner_opens_it_and_a_share_link_hides_names(review):
    page = hand(review(), 2).submit("#notes", note="Look at this")
    stored = Review.objects.get()
    assert {stranger(stored.get_absolute_url() + part).status for part in ("", "csv/", "delete/", "to/ranges/")} == {
        404
    }
    page = page.press("#share", "#keep")
    shared = stranger(link := page.text("#share-link"))
    assert (shared.response["X-Robots-Tag"], shared.text("#notes")) == ("noindex", "Look at this")
    assert not shared.soup.select("form[method=post]")
    for seen in (shared, hand(shared, 4), *(shared.follow(part) for part in ("csv/", "to/ranges/", "to/rival/"))):
        assert not any(secret in seen.query + seen.response.content.decode() for secret in ("Ana", "Ben", stored.code))
    assert Client().post(f"{link}change/", {"do": "unshare"}).status_code == 404
    page = page.press("#share", "#keep", shows_names="on")
    assert "SB Ben" in stranger(link).text("#replay")
    page.press("#unshare", "#keep")
    assert stranger(link).status == 404


def test_it_is_kept_once_saved_and_deleted_after_asking(review):
    page = review()
    assert "at least once in 400 days" in page.text("#kept")
    assert "kept until you delete it" in page.press("#save", "#keep").text("#kept")
    asked = page.follow("delete/")
    assert Review.objects.exists()
    assert "The review is deleted" in asked.submit("#delete").text("#read")
    assert not Review.objects.exists()


def test_a_zip_makes_a_review_for_each_tournament_and_says_what_was_left_out(visit):
    files = {"a": PLAYED, "b": NO_PRIZES.replace("#200", "#300"), "notes.txt": "hello"}
    page = visit("/").submit("#box", file=SimpleUploadedFile("a.zip", zipped(files)))
    assert "Hands read: 6. Tournaments: 2." in page.text("#read")
    assert "notes.txt: No hands and no summary" in page.text("#read")
    assert page.column("my-reviews", 2) == ["2 / 2", "4 / 4"]
    assert "Too tight" in page.follow("/progress/").text("#leaks")
    for path in ("/", "/scenarios/"):
        assert visit(path).text("#recent-reviews a") == "PokerStars 300 PokerStars 200 All my reviews"


def test_the_same_hands_are_neither_stored_nor_counted_twice(review, visit):
    review()
    decisions = visit("/progress/").column("leaks", 2)
    assert "You had this review already" in review().text("#read")
    review(PLAYED[: PLAYED.index("PokerStars Hand #3")])
    assert (Review.objects.count(), visit("/progress/").column("leaks", 2)) == (1, decisions)


def test_a_summary_that_comes_later_gives_the_prizes(review):
    review(NO_PRIZES)
    assert "Prizes: from the files (13 / 7)" in review(STARS).text("#sources")


def test_one_hand_on_the_home_page_makes_no_review_and_nor_does_another_site(visit, client):
    assert visit("/").submit("#box", anything=bubble_hand()).text("#review")
    page = Page(client, client.post("/", {"anything": PLAYED}, headers={"Origin": "https://elsewhere.example"}))
    assert page.value("history", "#upload") == PLAYED
    assert ("scenarios" in page.response.cookies, Review.objects.exists()) == (False, False)


def test_it_asks_whose_log_it_is(review):
    asked = review(without(SAMPLES["pokernow.csv"], "shows"))
    assert (asked.text("#id_hero option"), Review.objects.exists()) == ("– Ada Ben Cleo Dov", False)
    asked.submit("#upload", hero="Cleo")
    stored = Review.objects.get().hands.get().read()
    assert stored.names[stored.hero] == "Cleo"


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "Fill this in"),
        ("hello", "history"),
        (NO_PRIZES.replace("Dealt to Dee [Ah 9d]\n", ""), "which player you are"),
    ],
    ids=["empty", "no history", "no hero"],
)
def test_what_cannot_be_reviewed_is_named_and_kept(review, text, sentence):
    page = review(text)
    assert (page.status, page.value("history", "#upload")) == (422, text)
    assert sentence in page.text("#upload .wrong")


def test_limits(review, monkeypatch):
    review()
    Review.objects.get().hands.update(graded="")
    monkeypatch.setattr(intake, "MAX_WAITING_REVIEWS", 1)
    assert "still being graded" in review("".join(sit_and_go(300))).text("#upload .wrong")
    monkeypatch.undo()
    monkeypatch.setattr(intake, "STORED_BYTES", Allowance("stored", 5000, 24 * 3600))
    page = review("".join(sit_and_go(300)))
    assert (page.status, "Too many hands" in page.text("#upload .wrong"), Review.objects.count()) == (429, True, 1)


@pytest.mark.slow
def test_a_page_reads_only_the_hands_that_it_shows(review, visit, monkeypatch):
    review("".join(showdown(number, {"Ana": 200, "Dee": 100}) for number in range(1, 131)))
    read, real = set(), ReviewedHand.read
    monkeypatch.setattr(ReviewedHand, "read", lambda row: read.add(row.number) or real(row))
    visit("/review/")
    assert read == set()
    page = visit(f"{Review.objects.get().get_absolute_url()}?grade=all&page=2")
    assert (page.text("#graded"), len(read)) == ("130 of 130 decisions graded", 30)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(("name", "shown"), [("Bob\\ud83d", "Bob?"), ("Bob\\u0000", "Bob\N{REPLACEMENT CHARACTER}")])
def test_a_name_that_no_database_or_page_could_hold_is_cleaned(review, visit, name, shown):
    history = SAMPLES["ohh.json"].replace('"Ben"', f'"{name}"')
    assert review(history).status == 200
    assert shown in visit(Review.objects.get().get_absolute_url() + "?hand=1").text("#replay")
    assert visit("/").submit("#box", anything=history).status == 200


def test_long_ids_are_not_stored(review):
    review(SAMPLES["ohh.json"].replace('"tournament":', f'"game_number": "{"x" * 10_000}", "tournament":'))
    assert len(Review.objects.get().hands.get().hand["id"]) == 64
