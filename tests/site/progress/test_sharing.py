"""What a student's link opens, for whom, and for how long."""

import re

import pytest
from django.test import Client

from calculators.drills.models import Answer, Homework, Mistake, Question
from calculators.progress import coaching, students
from calculators.reviews.models import CoachedPlayer, CoachNote, KeptShare, ListedDecision, ProgressShare, Review
from calculators.reviews.situations import MISSED
from tests.site.pages import Page
from tests.tournaments import folded_aces, folded_on_the_river


def browser():
    client = Client()
    return lambda url: Page.open(client, url)


def upload(visit, text=None):
    return visit("/review/").submit("#upload", history=text or folded_aces())


def share(visit, name="Eva"):
    visit("/progress/").submit("#share-progress", name=name)
    return ProgressShare.objects.latest("pk")


def review_url(link, review=None):
    return f"/progress/shared/{link.code}/review/{(review or Review.objects.earliest('pk')).pk}/"


def addresses(link):
    hand = review_url(link)
    lists = [
        f"/progress/{part}?player={link.code}" for part in ("", "hands/", "hands/csv/", "tournaments/", "homework/")
    ]
    return [*lists, *(f"{hand}{part}?hand=2" for part in ("", "csv/", "to/ranges/", "collect/", "change/"))]


@pytest.fixture
def link(visit):
    upload(visit, folded_aces().replace("Ana", "Anabelle99"))
    return share(visit)


@pytest.fixture
def coach(link):
    coach = browser()
    coach(link.get_absolute_url()).submit("#shared")
    return coach


def test_the_coach_keeps_a_student_on_his_list_until_he_takes_him_off(link, coach):
    assert coach("/progress/").text("#players") == "Me Eva"
    page = coach("/scenarios/").follow(link.code)
    assert page.text("h1") == "Progress · Eva"
    assert not page.submit("#drop-student").soup.select("#players")
    assert coach(link.get_absolute_url()).status == 200


def test_no_page_gives_away_a_name_or_a_code_that_outlives_the_link(visit, link, coach):
    review = Review.objects.get()
    visit(review.get_absolute_url()).press("#share", "#keep", shows_names="on")
    review.refresh_from_db()
    other_link = share(visit, "Eva for another")
    pupil = CoachedPlayer.objects.create(owner=review.owner, name="Evas pupil")
    assert "Anabelle99" in coach(f"{review.share_url}?hand=2").response.text
    secrets = [review.owner, review.code, review.share_code, other_link.code, pupil.code, pupil.name, "Anabelle99"]
    for address in addresses(link):
        page = coach(address)
        assert page.status == 200, address
        assert [secret for secret in secrets if secret in page.response.text + page.query] == [], address


@pytest.mark.slow
def test_the_link_opens_no_review_of_anyone_else_nor_of_the_students_own_students(visit, link, coach):
    upload(browser())
    assert coach(review_url(link, Review.objects.latest("pk"))).status == 404
    pupil = CoachedPlayer.objects.create(owner=link.owner, name="Pupil")
    assert coach(f"/progress/?player={pupil.code}").status == 404
    for filed in ({"player": pupil}, {"player": None, "asks_player": True}):
        Review.objects.filter(owner=link.owner).update(**filed)
        assert coach(review_url(link)).status == 404
        for address in addresses(link)[:2]:
            assert not coach(address).soup.select("#worst-spots, [href*='?hand=']")


@pytest.mark.slow
@pytest.mark.parametrize(("page", "form"), [("/progress/", ".progress-link"), ("/scenarios/delete/", "#delete")])
def test_nothing_opens_once_the_student_revokes_it_or_deletes_everything(visit, link, coach, page, form):
    opened, hand = addresses(link), coach(f"{review_url(link)}?hand=2")
    visit(page).submit(form)
    assert {coach(address).status for address in opened} == {404}
    assert hand.submit("#notes", note="Too late").status == 404
    assert (KeptShare.objects.count(), CoachNote.objects.count()) == (0, 0)
    assert coach(opened[0]).text("h1") == "No progress has this link"


@pytest.mark.slow
def test_the_coach_can_change_nothing_but_his_note(link, coach):
    review, client = Review.objects.get(), coach("/progress/").client
    before = list(Review.objects.values())
    for action in ("share", "save", "settings", "hand", "again"):
        client.post(f"{review_url(link)}change/?hand=2", {"do": action, "payouts": "9 1", "players_left": "9"})
    for part in ("change/", "delete/", "player/"):
        assert client.post(review.get_absolute_url() + part, {"do": "share"}).status_code == 404
    client.post(f"/progress/shared/{link.code}/revoke/")
    assert list(Review.objects.values()) == before
    assert ProgressShare.objects.exists()


@pytest.mark.slow
def test_a_coachs_note_stands_beside_the_students_and_nobody_else_sees_it(visit, link, coach):
    review = Review.objects.get()
    own = visit(f"{review.get_absolute_url()}?hand=1").submit("#notes", note="Easy fold")
    hand = coach(f"{review_url(link)}?hand=1")
    assert (hand.text("#student-note"), hand.value("note", "#notes")) == ("Eva: Easy fold", "")
    hand.submit("#notes", note="First try").submit("#notes", note="Yes, <b>fold</b>")

    own = visit("/progress/").follow("?hand=1")
    assert own.text(".from-coach").startswith("Your coach")
    assert own.text(".from-coach").endswith(": Yes, <b>fold</b>")
    assert own.value("note", "#notes") == "Easy fold"
    own.press("#share", "#keep")
    for address in (f"{Review.objects.get().share_url}?hand=1", f"{review_url(link)}?hand=1", link.get_absolute_url()):
        assert "Yes, " not in browser()(address).response.text

    visit("/progress/").submit(".progress-link")
    assert own.reload().soup.select(".from-coach")
    coach("/scenarios/delete/").submit("#delete")
    assert not own.reload().soup.select(".from-coach")


@pytest.mark.slow
def test_a_note_is_kept_from_a_coach_who_has_stored_nothing_yet_and_an_empty_one_goes(link):
    page = browser()(f"{review_url(link)}?hand=1")
    too_long = page.submit("#notes", note="x" * 2001)
    assert (too_long.status, too_long.value("note", "#notes")) == (422, "x" * 2001)
    page = page.submit("#notes", note="Routine")
    assert page.value("note", "#notes") == "Routine"
    assert page.soup.select("#open-1-0")  # a routine fold is listed only for its note
    page.submit("#notes", note="")
    assert not CoachNote.objects.exists()


@pytest.mark.slow
def test_one_press_makes_homework_of_the_worst_spots_and_the_coach_sees_only_his_own_sets(visit, link, coach):
    upload(visit, folded_on_the_river(tournament=201))
    made = coach(link.get_absolute_url()).submit("#worst-spots")
    homework = Homework.objects.get()
    assert (made.response.request["PATH_INFO"], homework.title) == (homework.private_url, "Eva: worst spots")
    worst_first = ListedDecision.objects.filter(MISSED).order_by("-loss_bb")
    expected = [(each.hand.hand["hero_cards"][0], bool(each.street)) for each in worst_first]
    assert [(each.hand[0], len(each.hand) == 4) for each in Question.objects.all()] == expected
    assert {("A", False), ("K", True)} <= set(expected)
    assert not Mistake.objects.exists()

    for student, name in ((visit, "Evita"), (browser(), "Eva")):
        student(homework.get_absolute_url()).submit("#enrol", name=name).submit("#moves", {"answer": "F"})
    page = coach(link.get_absolute_url())
    loss = Answer.objects.get(student__name="Evita").loss_bb
    assert page.text("#student-homework tbody td") == f"1 / {len(expected)} 1 {loss:.2f}"
    assert "Evita" in page.text("#student-homework")
    assert not browser()(link.get_absolute_url()).soup.select("#student-homework")


@pytest.mark.slow
def test_the_student_can_look_at_what_his_coach_sees(visit, link):
    page = visit("/progress/").follow(link.code)
    assert page.text("#shared") == "This is what your coach sees by this link."


@pytest.mark.slow
def test_links_and_lists_move_by_the_private_link(visit, link, coach):
    laptop = browser()
    laptop(link.get_absolute_url()).submit("#shared")
    laptop(coach("/scenarios/").text("#private-link")).submit("main form")
    assert laptop("/progress/").text("#players") == "Me Eva"


@pytest.mark.slow
def test_the_limits_are_named(visit, link, monkeypatch):
    for number in range(students.MAX_SHARES - 1):
        share(visit, f"Eva {number}")
    refused = visit("/progress/").submit("#share-progress", name="One more")
    assert (refused.status, refused.note("name")) == (422, "You can have 10 links. Revoke one first.")
    monkeypatch.setattr(coaching, "MAX_COACHED", 0)
    assert "room for 0 students" in browser()(link.get_absolute_url()).submit("#shared").text("#read")


@pytest.mark.slow
def test_the_admin_finds_what_coaching_stores(admin_client, link, coach):
    coach(f"{review_url(link)}?hand=1").submit("#notes", note="Routine")
    CoachedPlayer.objects.create(owner=link.owner, name="Pupil")
    for model, search in ((ProgressShare, link.code), (CoachNote, "Routine"), (CoachedPlayer, "Pupil")):
        found = Page.open(admin_client, f"/admin/reviews/{model._meta.model_name}/?q={search}")
        assert str(model.objects.get()) in found.follow(f"/{model.objects.get().pk}/change/").text("#content")


@pytest.mark.slow
def test_a_coach_is_not_spoken_to_as_if_he_had_played(coach, link):
    page = coach(link.get_absolute_url())
    assert page.text("#frequencies thead") == "Move Decisions Eva Solution"
    hands = page.follow("/progress/hands/")
    assert hands.text("h1") == "Find hands · Eva"
    said = [
        page.text("#results, #progress-leaks"),
        hands.text("main"),
        coach(review_url(link)).text("#summary, #list, #values"),
    ]
    assert not re.findall(r"(?i)\byour?\b", " ".join(said))
