from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from calculators.core.links import read_link, write_query
from calculators.drills.mistakes import from_review
from calculators.preflop.inputs import PreflopInputs
from calculators.reviews import work
from calculators.reviews.inputs import HandSettings, Settings, plan
from calculators.reviews.intake import store
from calculators.reviews.models import Review
from calculators.reviews.panel import Panel
from calculators.reviews.question import spot_request
from calculators.reviews.report import Report
from pokercalc.engine import NextLevel
from pokercalc.engine.cards import HAND_INDEX
from pokercalc.readers.histories import Facts, read_tournaments
from tests.hands import FOLDED_TO_A_SHOVE, bubble_hand
from tests.tournaments import folded_aces

CALLED = bubble_hand(*FOLDED_TO_A_SHOVE[:3], "Dee: calls 2700 and is all-in")
[HAND] = read_tournaments([CALLED]).hands
PRIZES = (500, 300, 200)


def spots(hands, by_hand=None, **settings):
    return [task.spot for task in plan(hands, Facts(), Settings(**{"payouts": PRIZES} | settings), by_hand or {}).tasks]


@pytest.mark.slow_after(2)
@pytest.mark.parametrize(
    ("hand", "settings", "ahead"),
    [
        (HAND, {}, 1),
        (HAND, {"future_hands": 0}, 0),
        (HAND, {"future_hands": 2}, 2),
        (HAND, {"payouts": ()}, 0),
        (HAND, {"finish": 12}, 0),
        (replace(HAND, stacks=(3000,) * 11), {}, 0),  # it gets no grade, but must not stop the rest
        (replace(HAND, absent=(900,)), {}, 0),
        (replace(HAND, bounties=(10,) * 4), {}, 0),
    ],
)
def test_it_looks_ahead_with_prizes_no_bounties_and_the_whole_field(hand, settings, ahead):
    assert spots([hand], **settings)[0].future_hands == ahead


def test_it_starts_to_look_ahead_at_the_final_table():
    counts = {0: HandSettings(players_left=5), 1: HandSettings(players_left=4)}
    assert [spot.future_hands for spot in spots([HAND, HAND], counts)] == [0, 1]


def test_a_missing_small_blind_is_back_in_the_next_hand():
    dead, usual = replace(HAND, small_blind=0, ante=25), replace(HAND, small_blind=100)
    assert [spot.next_level for spot in spots([usual, dead])] == [
        None,
        NextLevel(small_blind=100, big_blind=300, ante=25),
    ]
    assert spots([dead])[0].next_level.small_blind == 150


@pytest.mark.parametrize(("hands", "cause"), [(9, "with 4 seats the limit is"), (-1, "negative")])
def test_a_depth_that_a_table_cant_take_is_refused(api, hands, cause):
    reply = api("review", history=CALLED, payouts=PRIZES, future_hands=hands)
    assert cause in reply.json()["errors"]["future_hands"][0]


def test_a_solve_from_a_later_seat_looks_ahead_as_one_of_the_whole_table_does(api):
    ahead, plain = (
        api("review", history=CALLED, payouts=PRIZES, **keys).json()["hands"][0]["decisions"][0]
        for keys in ({}, {"future_hands": 0})
    )
    assert (ahead["spot"]["future_hands"], ahead["spot"]["first_player"]) == (1, 2)
    assert "future_hands" not in plain["spot"]

    def loss(decision, first_player):
        # The change is about 0.03 big blinds. Where a solve stops moves the shover's range by as much, so it is locked.
        locks = [{"line": "F-F", "ranges": {"A": "100%"}}]
        spot = decision["spot"] | {"first_player": first_player, "precision": "standard", "locks": locks}
        [solved] = api("preflop", **spot, lines=[decision["line"]]).json()["decisions"]
        fold, call = (row[HAND_INDEX["A9o"]] for row in solved["value"])
        return fold - call

    # The cards of those who folded move both losses, so it is the change that must agree.
    assert loss(ahead, 0) - loss(plain, 0) == pytest.approx(loss(ahead, 2) - loss(plain, 2), rel=0.3)


@pytest.mark.slow
def test_links_and_drills_carry_it_until_it_is_turned_off(visit, client):
    page = visit("/review/").submit("#upload", history=folded_aces())

    def carried():
        review = Review.objects.get()
        entry = Report(review, shared=False).entry("2", "0")
        ranges = visit(review.get_absolute_url()).follow("ranges")
        return from_review(entry)[0].table.game().spot.future_hands, ranges.value("future_hands")

    assert ("looks ahead" in page.text("#sources"), carried()) == (True, (1, "1"))
    fields = page.fields("#settings")
    del fields["future_hands"]
    client.post(page.soup.select_one("#settings")["action"], fields, follow=True)
    assert ("looks ahead" in page.reload().text("#sources"), carried()) == (False, (0, "0"))


def test_the_usual_small_blind_reaches_the_spot_and_the_link(api):
    hands = read_tournaments([CALLED]).tournaments[0]
    dead = replace(HAND, small_blind=0)
    review = store(replace(hands, hands=(dead,)), Settings(payouts=PRIZES), "owner", "client")
    work.queue_next_hands("client")
    solved = Panel(Report(review, shared=False).entry("1", "0")).solved
    assert api("preflop", **spot_request(solved.game.spot), lines=[]).json()["notices"] == []
    link = read_link(PreflopInputs, dict(parse_qsl(write_query(solved.on_ranges("ranges")))))
    assert link.game().spot.next_level == solved.game.spot.next_level == NextLevel(small_blind=150, big_blind=300)
