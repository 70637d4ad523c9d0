"""One review for each tournament of a player, however its files come."""

import random
from dataclasses import replace

import pytest
from django.db.models import F

from calculators.owners import belongings
from calculators.reviews import work
from calculators.reviews.inputs import HandSettings, Settings
from calculators.reviews.intake import Intake, store
from calculators.reviews.models import CoachedPlayer, Review, ReviewedHand
from calculators.reviews.players import Whose
from calculators.reviews.report import Report
from calculators.reviews.upgrades import upgrade_reviews
from pokercalc.readers.histories import read_tournaments
from tests.site.reviews.files import take
from tests.tournaments import folded_aces, gg_summary, showdown

HANDS = [showdown(number, {"Ana": 900, "Ben": 100 + number, "Dee": 90}) for number in range(1, 13)]
WINS = [showdown(number, {"Dee": 900, "Ben": 100 + number}) for number in range(1, 13)]

pytestmark = [pytest.mark.slow, pytest.mark.django_db]


def ids(review):
    return [(row.number, int(row.hand["id"])) for row in review.hands.all()]


def in_order(count):
    return [(number, number) for number in range(1, count + 1)]


def counted():
    return list(Review.objects.filter(counted_in=None))


@pytest.mark.parametrize("seed", range(5))
def test_any_parts_in_any_order_make_the_whole(seed):
    chance = random.Random(seed)
    parts = [WINS[start : start + chance.randint(3, 6)] for start in range(0, 12, 3)]
    chance.shuffle(parts)
    for part in parts:
        take("".join(part))
    assert ids(Review.objects.get()) == in_order(12)
    assert Review.objects.get().sightings.get().hands == 12


def test_notes_settings_and_grades_stay_when_earlier_hands_come(visit, worker):
    visit("/review/").submit("#upload", history="".join(HANDS[2:4]))
    review = Review.objects.get()
    row = review.hands.first()
    row.set(HandSettings(players_left=30))
    review.hands.filter(pk=row.pk).update(note="Too loose?")
    worker.is_paused = True
    page = visit("/review/").submit("#upload", history="".join(HANDS[:5]))
    assert "New hands: 3." in page.text("#read")
    kept = Review.objects.get(code=review.code).hands.get(number=3)
    assert (kept.pk, kept.note, kept.given().players_left, kept.is_graded) == (row.pk, "Too loose?", 30, True)
    assert sorted(review.listed.values_list("number", "hand__number")) == [(3, 3), (4, 4)]
    assert list(review.pending().values_list("number", flat=True)) == [1, 2, 5]


def test_a_link_keeps_to_its_hand_when_earlier_hands_come():
    first_seen = []
    for part in (WINS[6:8], WINS[2:4], WINS[8:9], WINS[:10], WINS):
        [review] = take("".join(part))
        first_seen += [hand for hand in part if hand not in first_seen]
        report = Report(Review.objects.get(), shared=True)
        linked = [report.entry(str(number), "") for number in range(1, review.hands.count() + 1)]
        assert [WINS[int(entry.hand.id) - 1] for entry in linked] == first_seen
        assert [entry.link_number for entry in linked] == list(range(1, len(linked) + 1))


def test_every_page_links_to_a_hand_that_was_shifted(visit):
    later = folded_aces().replace("Ana collected", "Ana: shows [Kd Qd]\nAna collected")
    visit("/review/").submit("#upload", history=later[later.index("PokerStars Hand #2") :])
    url = Review.objects.get().get_absolute_url()
    opened_before = visit(f"{url}?hand=1")
    page = visit("/review/").submit("#upload", history=later)
    opened_before.submit("#notes", note="Aces!")
    aces = ReviewedHand.objects.get(note="Aces!")
    assert (aces.number, aces.hand["hero_cards"]) == (2, "AsAd")
    aces.coach_notes.create(owner="coach", note="Call.")
    links = [
        page.soup.select_one("#open-2-0")["href"],
        page.soup.select_one("#graph .blunder")["data-opens"],
        page.soup.select_one(".play-verdict")["href"].replace("?&", "?"),
        visit("/progress/hands/").soup.select_one("#found a")["href"],
        visit("/progress/").soup.select_one("#coach-notes a")["href"],
    ]
    assert {link.partition("&")[0] for link in links} == {f"{url}?hand=1"}
    shown = visit("/progress/opponents/?name=Ana").soup.select_one(".shown a")["href"]
    assert visit(shown).text("#hand header h2") == "Hand 4"


def test_a_hand_that_was_cut_short_is_completed():
    take(HANDS[0] + HANDS[1].partition("*** SHOW DOWN")[0])
    assert ReviewedHand.objects.get(number=2).net == 0
    take("".join(HANDS[:2]))
    assert list(ReviewedHand.objects.values_list("net", flat=True)) == [-90, -90]


def test_a_tournament_with_no_number_is_known_by_its_hands():
    [read] = read_tournaments(["".join(WINS)]).tournaments
    hands = tuple(replace(hand, tournament=None) for hand in read.hands)
    for part in (hands[2:5], hands[:6], hands[8:]):
        Intake("me", "").take([replace(read, id=None, hands=part)], [])
    assert [review.hands.count() for review in Review.objects.order_by("pk")] == [6, 4]


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize(
    "other",
    [gg_summary(200), "".join(HANDS[:2]).replace("Dealt to Dee [Ah 9d]", "Dealt to Ben [Kh Qd]")],
    ids=["room", "hero"],
)
def test_the_same_number_is_not_enough(other, together):
    own = "".join(HANDS[:2])
    for texts in [[own, other]] if together else [[own], [other]]:
        take(*texts)
    assert Review.objects.count() == 2
    assert (ids(Review.objects.earliest("pk")), Review.objects.earliest("pk").known().finish) == (in_order(2), None)


def test_two_heroes_with_no_names_are_told_apart():
    take(HANDS[0].replace("Dee", "Hero"))
    take(HANDS[0].replace("Dealt to Dee [Ah 9d]", "Dealt to Ben [Kh Qd]").replace("Ben", "Hero"))
    assert Review.objects.count() == 2


def test_each_player_has_his_own():
    student = CoachedPlayer.objects.create(owner="me", name="Dee")
    for player in (None, student, student):
        Intake("me", "", Whose(player)).take(read_tournaments([HANDS[0]]).tournaments, [])
    assert [review.player for review in Review.objects.order_by("pk")] == [None, student]


def test_copies_from_an_earlier_release_keep_their_notes_and_count_once():
    for part in (WINS[:4], WINS[2:10], WINS[:4]):
        store(read_tournaments(["".join(part)]).tournaments[0], Settings(), "me", "")
    ReviewedHand.objects.filter(number=1).update(note="Mine")
    Review.objects.update(version=2)
    upgrade_reviews()
    [whole] = counted()
    assert (ids(whole), whole.copies.count(), ReviewedHand.objects.filter(note="Mine").count()) == (in_order(10), 2, 3)
    assert take("".join(WINS)) == [whole]


def test_two_owners_who_are_joined_count_a_tournament_once(visit, worker):
    worker.is_paused = True
    visit("/review/").submit("#upload", history="".join(WINS[:6]))
    whole = Review.objects.get()
    for owner in ("phone", "tablet"):
        take("".join(WINS[:3]), owner=owner)
        belongings.join(owner, whole.owner)
    assert (Review.objects.count(), counted()) == (3, [whole])
    assert visit("/progress/").text("#all-tournaments") == "All tournaments (1)"
    visit(f"{whole.get_absolute_url()}delete/").submit("#delete")
    assert (Review.objects.count(), len(counted())) == (2, 1)


def test_the_latest_played_is_graded_first():
    for number, day in ((1, "03/01"), (2, "09/01"), (3, "05/01")):
        take(showdown(1, {"Ana": 200, "Dee": 100}, tournament=number).replace("01/05", day))
    order = []
    while waiting := work._next_hands(""):
        order.append(waiting[0].review.tournament)
        ReviewedHand.objects.filter(pk=waiting[0].pk).update(graded=F("wanted"))
    assert order == ["2", "3", "1"]
