"""Whose hands an upload holds, and the students whose files a coach uploads."""

from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client

from calculators.drills.models import Mistake
from calculators.reviews import players
from calculators.reviews.models import CoachedPlayer, Review
from calculators.reviews.upgrades import upgrade_reviews
from pokercalc.readers.histories import read_tournaments
from tests.readers.histories.samples import SAMPLES
from tests.site.pages import Page
from tests.tournaments import folded_aces, showdown, sit_and_go


def played_by(name, tournament):
    return "".join(sit_and_go(tournament)).replace("Dee", name).replace("Hand #", f"Hand #{tournament}")


def filed():
    """Whose each tournament is. A question mark stands for one that waits for an answer."""
    return [
        (int(each.tournament), "?" if each.asks_player else str(each.player or "me"))
        for each in Review.objects.order_by("pk")
    ]


@pytest.fixture(autouse=True)
def _not_graded(worker):
    worker.is_paused = True


@pytest.fixture
def upload(visit):
    return lambda text, **typed: visit("/review/").submit("#upload", history=text, **typed)


def test_a_player_with_one_screen_name_is_never_asked(upload):
    for number, name in enumerate(["Dee", "Dee", "Hero", "Hero"], 1):
        assert not upload(played_by(name, number)).soup.select("#whose")
    assert {whose for _number, whose in filed()} == {"me"}


def test_a_first_upload_says_that_it_counts_as_ones_own_and_can_go_to_a_student(upload):
    page = upload(played_by("Eva77", 1) + played_by("Eva77", 2))
    assert "count in your own progress" in page.text("#read")
    page.follow("/player/").submit("#whose", new_student="Eva")
    assert not upload(played_by("Eva77", 3)).text("#not-mine")
    assert filed() == [(1, "Eva"), (2, "Eva"), (3, "Eva")]


def test_a_new_screen_name_is_asked_about_once_and_is_nobodys_until_then(visit, upload):
    upload(played_by("Dee", 1))
    page = upload(played_by("Eva77", 2) + played_by("Eva77", 3))
    assert page.text("#whose p").startswith("Eva77 · PokerStars · Tournaments: 2")
    assert filed() == [(1, "me"), (2, "?"), (3, "?")]
    assert visit("/progress/").response.context["scope"].reviews.count() == 1
    visit("/progress/").submit("#whose", new_student=" Eva ")
    upload(played_by("Eva77", 4) + played_by("Dee", 5))
    upload(played_by("Dee2", 6)).submit("#whose")
    upload(played_by("Dee2", 7))
    assert filed() == [(1, "me"), (2, "Eva"), (3, "Eva"), (4, "Eva"), (5, "me"), (6, "me"), (7, "me")]
    assert visit("/progress/").text("#players") == "Me Eva"


def test_a_first_upload_of_two_screen_names_takes_only_the_first_for_the_owners(upload):
    upload(played_by("Dee", 1) + played_by("Eva77", 2) + played_by("Dee", 3))
    assert sorted(filed()) == [(1, "me"), (2, "?"), (3, "me")]


@pytest.mark.slow
def test_the_upload_can_name_the_student_at_once(upload):
    assert not upload(played_by("Eva77", 1), new_student="Eva").soup.select("#whose")
    upload(played_by("Eva77", 2))
    upload(played_by("Hero", 3), new_student="EVA")
    upload(played_by("Hero", 4), player=CoachedPlayer.objects.get().code)
    upload(played_by("Hero", 5), player="me")
    assert filed() == [(1, "Eva"), (2, "Eva"), (3, "Eva"), (4, "Eva"), (5, "me")]


@pytest.mark.slow
def test_a_coach_is_asked_each_time_where_the_room_calls_everyone_hero(upload):
    upload(played_by("Hero", 1), new_student="Eva")
    assert "no screen name to remember" in upload(played_by("Hero", 2)).text("#whose")


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_a_review_from_an_earlier_release_is_its_owners_and_knows_his_screen_name(version):
    call_command("loaddata", Path(__file__).parents[1] / "reviews" / f"v{version}.json", verbosity=0)
    upgrade_reviews()
    review = Review.objects.earliest("pk")
    hand = review.last_hand().read()
    assert (review.player, review.asks_player, review.screen_name) == (None, False, hand.names[hand.hero])


@pytest.mark.slow
def test_a_position_is_no_screen_name():
    [tournament] = read_tournaments([SAMPLES["ignition.txt"]]).tournaments
    assert players.screen_name(tournament.account) == ""


@pytest.mark.slow
@pytest.mark.parametrize(("coach", "student"), [("Dee", "Eva77"), ("Hero", "Hero")])
def test_a_coach_and_a_student_in_one_tournament_keep_a_review_each(upload, coach, student):
    upload(played_by("Luis", 9), new_student="Luis")
    upload(played_by(coach, 1), player="me")
    other_table = showdown(7, {"Cy": 900, "Dee": 600}, tournament=1).replace("Dee", student)
    upload(other_table).submit("#whose", new_student="Eva")
    assert filed() == [(9, "Luis"), (1, "me"), (1, "Eva")]
    assert [each.hands.count() for each in Review.objects.order_by("pk")] == [2, 2, 1]


@pytest.mark.slow
def test_hands_that_are_stored_already_need_no_answer(upload):
    upload(played_by("Hero", 1), new_student="Eva")
    upload(played_by("Hero", 1))
    upload(played_by("Hero", 2))
    upload(played_by("Hero", 2), player="me")
    assert filed() == [(1, "Eva"), (2, "me")]


@pytest.mark.slow
def test_later_hands_join_the_students_review_once_they_are_known_to_be_his(upload):
    first, second = (hand.replace("Dee", "Hero") for hand in sit_and_go(1))
    upload(first, new_student="Eva")
    page = upload(second)
    assert filed() == [(1, "Eva"), (1, "?")]
    page = page.submit("#whose", player=CoachedPlayer.objects.get().code)
    assert (filed(), Review.objects.get().hands.count()) == ([(1, "Eva")], 2)
    assert page.text("#to-student") == "Eva"


@pytest.mark.slow
def test_a_tournament_that_is_moved_to_a_player_who_has_it_counts_once(visit, upload):
    upload(played_by("Hero", 1), new_student="Eva")
    upload(played_by("Hero", 1), player="me").follow("/player/").submit("#whose", new_student="Eva")
    assert visit("/progress/").follow("?player=").response.context["scope"].reviews.count() == 1


@pytest.mark.slow
def test_one_review_can_be_moved_alone_and_the_screen_name_stays_with_the_rest(visit, upload):
    upload(played_by("Dee", 1) + played_by("Dee", 2))
    moving = upload(played_by("Dee", 3)).follow("/player/")
    moving.client.post(moving.soup.select_one("#whose")["action"], {"new_student": "Eva"})
    upload(played_by("Dee", 4))
    assert filed() == [(1, "me"), (2, "me"), (3, "Eva"), (4, "me")]


@pytest.mark.slow
def test_a_students_mistakes_and_prizes_are_not_the_coachs(visit, upload, worker):
    upload(folded_aces(), new_student="Eva")
    worker.work()
    assert Review.objects.get().listed.filter(grade="blunder").exists()
    assert not visit(Review.objects.get().get_absolute_url()).soup.select("#practise")
    visit("/drills/").client.post("/drills/mistakes/")
    assert not Mistake.objects.exists()
    assert visit("/progress/").response.context["scope"].reviews.count() == 0
    assert visit("/progress/").follow("?player=").soup.select("#worst-spots")

    Review.objects.update(settings={"starting_stack": 777})
    assert "777" not in upload(showdown(1, {"Ana": 200, "Dee": 100}, tournament=5), player="me").text(".overview")


@pytest.mark.slow
def test_a_student_is_renamed_and_deleted_by_his_coach_alone(visit, upload):
    upload(played_by("Dee", 1))
    upload(played_by("Luis", 2), new_student="Luis")
    page = upload(played_by("Eva77", 3), new_student="Eva").follow("?player=")
    for address in (each["href"] for each in page.soup.select("#rename-student, #delete-student")):
        assert Client().post(address, {"name": "Mine now"}).status_code == 404
    taken = page.follow("/rename/").submit("#rename", name="luis")
    assert (taken.status, taken.note("name")) == (422, "Another of your students has this name.")
    page = taken.submit("#rename", name="Eva <Ruiz>")
    assert page.text("h1") == "Progress · Eva <Ruiz>"
    page.follow("/delete/").submit("#delete")
    assert filed() == [(1, "me"), (2, "Luis")]


@pytest.mark.slow
def test_hands_cannot_be_filed_under_another_coachs_student(upload):
    Page.open(Client(), "/review/").submit("#upload", history=played_by("Eva77", 1), new_student="Eva")
    page = upload(played_by("Dee", 2), player=CoachedPlayer.objects.get().code)
    assert (page.status, page.note("player")) == (422, "That student is no longer on your list. Choose again.")
    assert filed() == [(1, "Eva")]


@pytest.mark.slow
def test_the_list_of_students_has_a_limit(upload, monkeypatch):
    monkeypatch.setattr(players, "MAX_COACHED", 1)
    upload(played_by("Eva77", 1), new_student="Eva")
    assert "room for 1 students" in upload(played_by("Luis", 2), new_student="Luis").note("new_student")
