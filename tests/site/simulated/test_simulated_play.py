"""A newcomer opens graded play in one click, and it stays apart from everybody's own."""

import gzip
import re
from datetime import timedelta

import pytest
from django.core import serializers
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from calculators.jobs.models import Job
from calculators.owners.models import LONGEST_ABSENCE, Device, Owner
from calculators.reviews.grades import grade_hand
from calculators.reviews.models import FORMAT_VERSION, MODEL_VERSION, ListedDecision, Review, ReviewedHand
from calculators.reviews.situations import MISSED
from calculators.reviews.streets import grade_streets, real_hand
from calculators.reviews.work import delete_abandoned_reviews
from calculators.simulated import shipped
from scripts.simulated_play.season import TOURNAMENTS, season
from tests.site.pages import Page
from tests.tournaments import sit_and_go

NOTICE = "This play is simulated."
STALE = "run python -m scripts.simulated_play"


@pytest.mark.parametrize("start", ["/", "/review/", "/progress/"])
def test_the_pages_that_a_newcomer_sees_offer_both_ways_in(visit, start):
    links = visit(start).soup.select("#try-simulated a")
    assert [link["href"] for link in links] == ["/simulated/review/", "/simulated/progress/"]


def test_one_click_opens_graded_play_and_starts_no_job(visit, worker):
    worker.is_paused = True
    review = visit("/").follow("/simulated/review/")
    assert NOTICE in review.text("#simulated")
    assert "lost after the flop" in review.text("#lost-after")
    assert review.soup.select("#hand .verdict")
    assert Review.objects.get(share_code=shipped.FEATURED).hands.count() >= 10
    progress = visit("/").follow("/simulated/progress/")
    assert NOTICE in progress.text("#simulated")
    assert f"tournaments: {TOURNAMENTS}" in progress.text("#results")
    assert progress.soup.select("#costliest li")
    assert "Bot " in progress.text("#opponents")
    assert not Job.objects.exists()
    assert not Device.objects.exists()


def test_every_page_that_it_leads_to_says_that_it_is_simulated_and_has_no_form_that_writes(visit):
    waiting = ["/simulated/progress/"]
    kinds = set()
    while waiting:
        page = visit(waiting.pop())
        assert page.status == 200
        assert NOTICE in page.text("#simulated")
        assert not page.soup.select('form[method="post"]')
        for link in page.soup.select('main a[href^="/progress/"], main a[href^="/review/shared/"]'):
            kind = re.sub(r"[-=][^&/]*", "", link["href"])
            if kind not in kinds and not re.search("/csv/|/to/", kind):
                kinds.add(kind)
                waiting.append(link["href"])
    paths = {kind.partition("?")[0] for kind in kinds}
    assert paths >= {"/progress/hands/", "/progress/opponents/", "/progress/tournaments/", "/review/shared/simulated/"}


def test_it_is_no_part_of_a_visitors_own_and_he_cannot_change_it(visit, client, worker):
    worker.is_paused = True
    visit("/review/").submit("#upload", history="".join(sit_and_go()))
    own_pages = ("/", "/review/", "/progress/", "/progress/opponents/", "/progress/hands/", "/drills/", "/scenarios/")
    assert {visit(url).status for url in own_pages} == {200}
    before = [visit(url).text("main") for url in own_pages]
    visit("/simulated/review/")
    visit("/simulated/progress/")
    assert [visit(url).text("main") for url in own_pages] == before
    review = Review.objects.get(share_code=shipped.FEATURED)
    for address in (review.get_absolute_url(), review.share_url):
        assert client.post(f"{address}change/", {"do": "unshare"}).status_code == 404
        assert client.post(f"{address}delete/").status_code == 404
    assert client.post(f"/progress/tournaments/{review.code}/?player=simulated").status_code == 404
    assert NOTICE in Page.open(Client(), review.share_url).text("#simulated")


def test_it_is_stored_once_and_stays_until_another_file_replaces_it(client, django_assert_num_queries):
    shipped.install()
    with django_assert_num_queries(1):
        client.get("/simulated/review/")
    Owner.objects.update(seen=timezone.now() - LONGEST_ABSENCE - timedelta(days=1))
    delete_abandoned_reviews()
    assert Review.objects.update(upload="an earlier file", name="Old") == TOURNAMENTS
    shipped.install()
    assert Review.objects.count() == Review.objects.exclude(name="Old").count() == TOURNAMENTS


def test_a_new_site_on_which_it_was_opened_still_takes_a_backup(tmp_path):
    backup = tmp_path / "site.jsonl.gz"
    backup.write_bytes(gzip.compress(serializers.serialize("jsonl", [Owner(id="restored")]).encode()))
    shipped.install()
    call_command("restore", str(backup))
    assert Owner.objects.get().id == "restored"


def test_the_shipped_hands_are_the_scripts_and_are_wholly_graded_in_todays_format():
    shipped.install()
    assert len(shipped.FILE.read_bytes()) < 2 * 2**20
    for review, tournament in zip(Review.objects.order_by("played"), season(TOURNAMENTS), strict=True):
        rows = list(review.hands.all())
        assert [row.read().actions for row in rows] == [hand.actions for hand in tournament.hands], STALE
        assert review.version == FORMAT_VERSION, STALE
        assert review.graded_on().in_money
        assert [row.graded for row in rows] == [task.key for task in review.plan(rows).tasks], STALE
        assert {(row.is_finished, row.model_version) for row in rows} == {(True, MODEL_VERSION)}, STALE


@pytest.mark.parametrize("street", [0, 1])
def test_todays_engine_gives_the_shipped_grades(street):
    """Of mistakes in hands that reach a flop, since their values rest on the most parts of the engine."""
    shipped.install()
    mistakes = ListedDecision.objects.filter(MISSED, street=street).exclude(hand__streets="")
    row = ReviewedHand.objects.get(pk=mistakes.earliest("depth").hand_id)
    task = row.task(row.review.graded_on())
    again = grade_streets(task, real_hand(row.read())) if street else grade_hand(task)
    stored = [decision.loss_bb for decision in row.grades() if bool(decision.street) == bool(street)]
    # Another processor rounds otherwise, and a solve that stops at a grade's precision then ends a little elsewhere.
    assert [decision.loss_bb for decision, _grid in again] == pytest.approx(stored, abs=0.05), STALE
