"""Opponents on the page of progress and in a review's hand, against a plain count of seeded hands."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest
from django.core.management import call_command
from django.test import Client

from calculators.progress import scope
from calculators.reviews.models import ListedDecision, Review, ReviewedHand, Sighting, Stay
from calculators.reviews.sightings import with_opponent
from calculators.reviews.upgrades import upgrade_reviews
from tests.site.pages import Page
from tests.tournaments import folded_aces, played_hand, showdown

NAMES = ("Ana", "Ben", "Núñez", "<b>Eva</b>", "Flo")


@pytest.fixture
def upload(visit):
    return lambda text: visit("/review/").submit("#upload", history=text)


@pytest.fixture
def ungraded(worker):
    worker.is_paused = True


def seeded(tournament, counts, seats):
    """Forty hands. The first in folds or raises, and each later player folds, calls or goes all-in."""
    chance, texts = random.Random(tournament), []
    for number in range(1, 41):
        names = chance.sample([*chance.sample(NAMES, 3), "Dee"], 4)
        moves, facing = {}, "nothing"
        for name in names:
            if facing == "nothing" and name == names[-1]:
                break
            move = chance.choice({"nothing": "FFR", "raise": "FFCA", "all-in": "FFC"}[facing])
            moves[name] = move
            counts[name].update([facing, (facing, move), move])
            facing = {"R": "raise", "A": "all-in"}.get(move, facing)
        for name in names:
            counts[name]["hands"] += 1
            seats[name].add((str(tournament), number))
        texts.append(played_hand(number, names, moves, tournament=tournament))
    return "".join(texts)


def rows(page):
    found = {}
    for row in page.soup.select(".opponents tbody tr:has(th)"):
        found[row.a.text] = [cell.text.replace("\xa0", " ") for cell in row.select("small")]
    return found


def test_every_figure_is_a_plain_count_and_leads_to_his_hands(upload, visit, ungraded):
    counts, seats = defaultdict(Counter), defaultdict(set)
    upload(seeded(1, counts, seats) + seeded(2, counts, seats))
    listed = rows(visit("/progress/opponents/"))
    assert set(listed) == set(NAMES)
    for name in NAMES:
        own = counts[name]
        assert listed[name] == [
            f"PokerStars Hands: {own['hands']}",
            f"{own['C'] + own['R'] + own['A']}/{own['hands']}",
            f"{own['R'] + own['A']}/{own['hands']}",
            f"{own['raise', 'A']}/{own['raise']}",
            f"{own['all-in', 'C']}/{own['all-in']}",
        ]
        hands = with_opponent(ReviewedHand.objects.all(), Sighting.objects.filter(name=name)[0].key)
        assert set(hands.values_list("review__tournament", "number")) == seats[name]
    most_seen = sorted((counts[name]["hands"] for name in NAMES), reverse=True)[:3]
    assert [counts[name]["hands"] for name in rows(visit("/progress/"))] == most_seen
    assert list(rows(visit("/progress/opponents/?name=+NÚÑ"))) == ["Núñez"]
    assert "No opponent was found" in visit("/progress/opponents/?name=%25%00&page=x").text("#opponents")
    assert not rows(visit("/progress/opponents/?since=2030-01-01"))
    assert not rows(Page.open(Client(), "/progress/opponents/"))


def shoves(count, tournament=1, name="Ana", cards="Jh 5h"):
    """Heads-up: he goes all-in every hand, and the hero folds."""
    moves = {name: "A", "Dee": "F"}
    return "".join(played_hand(at + 1, [name, "Dee"], moves, tournament=tournament, cards=cards) for at in range(count))


def test_hands_that_he_sits_out_do_not_count_even_after_more_are_added(upload, visit, ungraded):
    def hand(number, move, old="", new=""):
        moves = {"Ana": move, "Ben": "F"} | ({"Dee": "F"} if move == "R" else {})
        text = played_hand(number, ["Ana", "Ben", "Dee"], moves)
        return text.replace("Ben (200 in chips)", "Ben (200 in chips) is sitting out").replace(old, new)

    away = ("Ana (200 in chips)", "Ana (200 in chips) is sitting out")
    upload(
        hand(2, "F", *away)
        + hand(3, "F", "Ana: folds", "Ana is sitting out\nAna: folds")
        + hand(4, "R", *away)  # she came back in time
        + hand(5, "F", "Ana: folds", "Ana: folds\nAna is sitting out")  # her own fold
    )
    assert {name: cells[:2] for name, cells in rows(visit("/progress/opponents/")).items()} == {
        "Ana": ["PokerStars Hands: 2", "1/2"]
    }
    upload(hand(1, "F") + hand(6, "F", *away))
    assert {name: cells[:2] for name, cells in rows(visit("/progress/opponents/")).items()} == {
        "Ana": ["PokerStars Hands: 3", "1/3"]
    }


def test_strangers_are_not_merged(upload, visit, ungraded):
    disguised = "".join(shoves(1, number, "25c443b4") for number in (2, 3))
    upload(shoves(2) + disguised + shoves(1, 4, "Player1"))
    upload(shoves(1, 5).replace("Table '5 1'", "Table 'Poker Now 1'"))
    names = sorted(cell.text.replace("\xa0", " ") for cell in visit("/progress/opponents/").soup.select("tbody th"))
    assert names == [
        *["25c443b4PokerStars Hands: 1"] * 2,
        "AnaPokerNow Hands: 1",
        "AnaPokerStars Hands: 2",
    ]


def test_shown_cards_lead_to_their_hand_and_go_with_the_review(upload, visit, ungraded):
    upload(shoves(1) + played_hand(2, ["Ana", "Dee"], {"Ana": "A", "Dee": "C"}, tournament=1, shows="Kd Ks"))
    review = Review.objects.get()
    [link] = visit("/progress/").soup.select(".shown a")
    assert (link.text.split(), link["href"]) == (["K", "K", "raised"], f"{review.get_absolute_url()}?hand=2")
    review.delete()
    assert (Sighting.objects.count(), Stay.objects.count()) == (0, 0)


def test_the_list_of_hands_takes_an_opponent(upload, visit):
    upload(folded_aces())
    key = Sighting.objects.get(name="Ben").key
    assert set(with_opponent(ListedDecision.objects.all(), key).values_list("number", flat=True)) == {1, 2, 3}
    page = visit(f"/progress/opponents/?opponent={key}").follow("/progress/hands/")
    assert page.text("#found-count").startswith("Decisions: 3.")


def test_a_coach_sees_no_opponent(upload, visit, ungraded, monkeypatch):
    upload(shoves(2))
    own = scope.history_of
    monkeypatch.setattr(scope, "history_of", lambda request: replace(own(request), is_shared=True))
    assert not visit("/progress/").soup.select("#opponents")
    assert visit("/progress/opponents/").response.status_code == 404
    assert "Ana" not in visit(f"/progress/hands/?opponent={Sighting.objects.get().key}").soup.text


def open_hand(visit, worker):
    """Only the last review's hand is graded."""
    review = Review.objects.latest("pk")
    worker.is_paused = False
    ReviewedHand.objects.exclude(review=review).delete()
    worker.work()
    return visit(f"{review.get_absolute_url()}?hand=1")


def test_a_second_line_says_what_his_play_changes(upload, visit, client, worker, ungraded):
    upload(shoves(139))
    upload(shoves(1, tournament=2))
    page = open_hand(visit, worker)
    assert page.text("#hand .verdict strong") == "Best play: Fold"
    assert rows(page) == {"Ana": ["Hands: 140", "140/140", "140/140", "0/0", "0/0"]}
    line = page.follow("/against/").text(".against b")
    # Against any two cards it would be 1.0, and 140 hands leave little of the typical player.
    assert line.startswith("Against how he has played (140 hands), calling gains ")
    assert 0.8 <= float(line.split()[-2]) <= 1
    later = page.soup.select_one("#against [hx-get]")["hx-get"]
    assert line in client.get(later, headers={"HX-Request": "true"}).text
    assert page.reload().text("#hand .verdict strong") == "Best play: Fold"

    ranges = page.follow("/to/known/")
    assert "Call is best" in ranges.text(".verdict strong")
    assert "SB plays by his own frequencies, and not the solution’s (hands: 140)" in ranges.text(".doubts")
    assert '"hands":140' in unquote(ranges.address())
    assert "Ana" not in ranges.address()

    Review.objects.filter(tournament="2").update(share_code="shared", shows_names=True)
    shared = visit("/review/shared/shared/?hand=1")
    assert not shared.soup.select("#opponents, #against")
    assert "hands" not in client.get("/review/shared/shared/to/known/?hand=1").url
    assert Client().get(later).status_code == 404


def test_a_small_sample_gets_no_second_line(upload, visit, worker, ungraded):
    upload(shoves(28))
    upload(shoves(1, tournament=2))
    page = open_hand(visit, worker)
    assert rows(page)["Ana"][0] == "Hands: 29"
    assert not page.soup.select("#against, #to-known")


def test_a_seats_name_is_one_person_only_while_his_chips_carry_over(upload, visit, ungraded):
    tables = [
        {"Dee": 900, "Player1": 500, "Player2": 100},
        {"Dee": 900, "Player1": 600, "Player3": 100},
        {"Dee": 900, "Player1": 800, "Player2": 100},
        {"Dee": 900, "Player1": 900, "Player3": 100},
    ]
    upload("".join(showdown(number, stacks) for number, stacks in enumerate(tables, 1)))
    assert sorted(Stay.objects.values_list("first", "last")) == [(1, 2), (3, 4)]
    assert list(Sighting.objects.values_list("name", "hands")) == [("Player1", 2)] * 2
    assert rows(visit(f"{Review.objects.get().get_absolute_url()}?hand=3"))["Player1"][0] == "Hands: 2"


def test_hands_that_join_a_review_are_counted_once(upload, visit, ungraded):
    upload(shoves(5).removeprefix(shoves(3)))
    upload(shoves(4))
    assert list(Stay.objects.values_list("first", "last")) == [(1, 5)]
    assert rows(visit("/progress/"))["Ana"][:2] == ["PokerStars Hands: 5", "5/5"]


def test_a_review_of_an_earlier_release_gets_its_opponents():
    call_command("loaddata", Path(__file__).parent.parent / "reviews/v2.json", verbosity=0)
    upgrade_reviews()
    hands = [row.read() for row in ReviewedHand.objects.all()]
    dealt = Counter(name for hand in hands for seat, name in enumerate(hand.names) if seat != hand.hero)
    assert dealt
    assert dict(Sighting.objects.values_list("name", "hands")) == dealt
