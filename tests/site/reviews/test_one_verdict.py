"""A hand gets the same verdict in its review as on the page that "Open in Ranges" leads to."""

import pytest

from calculators.reviews.models import Review
from tests.hands import bubble_hand
from tests.tournaments import folded_aces

LIMPED = ("Ana: calls 300", "Ben: folds", "Núñez: calls 150", "Dee: raises 600 to 900", "Ana: folds", "Núñez: folds")
TWICE = ("Ana: folds", "Ben: folds", "Núñez: calls 150", "Dee: raises 900 to 1200", "Núñez: raises 900 to 2100")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(
    "history",
    [folded_aces(), bubble_hand(*LIMPED, cards="Kd 4d"), bubble_hand(*TWICE, "Dee: folds", cards="Qc Jd")],
    ids=["a tournament", "two limpers", "two decisions"],
)
def test_every_decision(visit, history):
    visit("/review/").submit("#upload", history=history).submit("#settings", payouts="$40 / $25")
    review = Review.objects.get()
    listed = review.listed.exclude(grade="")
    assert listed
    for each in listed:
        here = visit(f"{review.get_absolute_url()}?hand={each.number}&decision={each.index}")
        there = here.follow("to/ranges/")
        verdict = " ".join(there.soup.select("#review .verdict")[each.index].get_text(" ").split())
        assert verdict == here.text("#hand .verdict")
        assert bool(here.text("#decisions [aria-current] .doubt")) == ("Less certain" in verdict)


def test_a_verdict_on_a_typical_range_says_so(visit):
    visit("/review/").submit("#upload", history=bubble_hand(*LIMPED, cards="Kd 4d"))
    page = visit(Review.objects.get().get_absolute_url() + "?hand=1")
    assert "Less certain: For “Limp”, UTG (Ana) is given a typical player’s range" in page.text(".doubts")
    assert page.text("#decisions .doubt") == "Less certain"
    assert page.follow("to/rival/").text("#decision-title") == "SB (Núñez) against UTG’s limp"
    assert "diamonds" in str(page.follow("to/ranges/").soup.select_one("#hand"))
