from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from django.core.management import call_command

from calculators.drills import dealing, street_tables
from calculators.drills.models import Attempt, Homework, Mistake, Question, Spot
from calculators.drills.stages import DEPTHS_AFTER_THE_FLOP, SITUATIONS, STAGES_AFTER_THE_FLOP
from calculators.drills.street_spots import SpotAfterTheFlop, StreetQuestion, combo_named
from calculators.jobs.models import Job
from calculators.postflop.inputs import PostflopInputs
from calculators.postflop.questions import question_at, rivals_locks
from calculators.ranges.streets import StreetNode
from calculators.reviews.models import ListedDecision
from pokercalc.engine import solve_postflop
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import grade_combo, reasons_in
from tests.hands import bubble_hand

TURN = {
    "stacks": (900, 4100, 2150, 1700),
    "players": (3, 1),
    "pot": 550,
    "big_blind": 100,
    "board": "Kh8d5d2c",
    "ranges": ("99-77 KJs 76s", "AA AKs QJs T9s"),
    "payouts": (500, 300, 200),
}
LINK = (
    "/postflop/?stacks=900,4100,2150,1700&players=3,1&pot=550&big_blind=100&board=Kh8d5d2c"
    '&ranges="99-77 KJs 76s","AA AKs QJs T9s"&payouts=500,300,200'
)
TABLES = list(product(STAGES_AFTER_THE_FLOP, DEPTHS_AFTER_THE_FLOP, range(street_tables.SHIPPED)))


def answer(page, choose=np.argmin):
    """With the move of the open hand that loses least, or most."""
    attempt = Attempt.objects.filter(move="").latest("id")
    solved = attempt.spot.solved
    return page.submit("#moves", {"answer": solved.moves[choose(solved.loss[:, combo_named(attempt.hand)])]})


def next_hand(page):
    return page.follow(page.soup.select_one("#next")["href"])


@pytest.fixture
def drill(visit, worker):
    worker.is_paused = True
    return lambda **choice: visit("/drills/postflop/").submit("#choice", **choice)


def test_a_stored_spot_grades_every_combo_as_its_solution_does():
    game = PostflopInputs(**TURN).game()
    solution = solve_postflop(game.spot)
    for text, decision in solution.decisions.items():
        line = tuple(filter(None, text.split("-")))
        made = SpotAfterTheFlop.of(StreetQuestion.at(StreetNode(game, line)), solution)
        spot = SpotAfterTheFlop.model_validate_json(made.model_dump_json())
        assert spot.moves == decision.actions
        for hand in solution.combos[decision.player][::5]:
            combo = combo_named(hand)
            for at, move in enumerate(spot.moves):
                expected, found = grade_combo(solution, line, combo, move), spot.graded(hand, at)
                assert (found.grade, found.loss_bb) == (expected.grade, pytest.approx(expected.loss_bb, 1e-3, 1e-3))
            expected = reasons_in(solution, line, combo)
            found = spot.opposition.reasons(combo, spot.combos.gain[:, combo])
            assert vars(replace(found, answers=None)) == pytest.approx(vars(replace(expected, answers=None)), abs=0.01)


@pytest.mark.slow_after(1)
@pytest.mark.parametrize(("stage", "depth", "seed"), TABLES)
def test_a_shipped_table_asks_every_kind_with_cards_that_can_be_held(stage, depth, seed):
    random = Random(seed)
    for situation in SITUATIONS:
        spots = street_tables.spots_in(street_tables.shipped(stage, depth, seed), [situation])
        assert spots
        for spot in spots:
            point = spot.asked.point
            assert len(point.game.spot.cards) == {"flop": 3, "turn": 4, "river": 5}[situation.split("_")[0]]
            assert (spot.kind == "facing_bet") == (point.player == 0) == situation.endswith("call")
            assert bool(point.game.spot.payouts) == (stage == "bubble")
            hand = dealing.deal(spot, random)
            assert spot.read_hand(hand) == hand
            assert spot.solution(hand).verdict.grade == spot.graded(hand, spot.usual_move(hand)).grade == "best"


def test_a_stored_question_tells_the_rivals_locks_and_not_the_players_own():
    locks = [{"line": "", "ranges": {"R2.5": "88"}}, {"line": "C", "ranges": {"R3": "AA"}}]
    inputs = PostflopInputs(**TURN, locks=locks)
    point = StreetNode(inputs.game(), ("C",))
    stored = StreetQuestion.at(point, locks=rivals_locks(inputs, point)).model_dump_json()
    asked = StreetQuestion.model_validate_json(stored)
    assert asked.point.moves == point.moves
    assert question_at(asked.point, "AsAh", "", (), "", asked.locks).locks == [
        ("Turn · BB first to act · Bet 2.5", "88")
    ]


def test_no_answer_is_the_safe_guess():
    spot, *_others = street_tables.spots_in(street_tables.shipped("early", 40, 0), ["flop_call"])
    random = Random(1)
    usual = [spot.moves[spot.usual_move(dealing.deal(spot, random))] for _ in range(200)]
    assert min(usual.count("F"), usual.count("C")) > 40


def test_the_first_hands_need_no_solve_and_give_nothing_away(drill):
    asked = drill(situations="turn_bet")
    assert "Before the flop: " in asked.text("#question")
    assert " Flop: BB Check, " in asked.text("#question")
    assert asked.text("#question").endswith("Turn: BB Check.")
    assert not asked.soup.select(".grid, #values, .verdict")
    answered = answer(asked)
    assert answered.text(".verdict strong").startswith("Best play")
    assert "equity" in answered.text(".verdict .odds")
    assert answered.text(".held") == hand_of(Attempt.objects.get().hand)


@pytest.mark.slow
def test_the_next_table_is_solved_ahead_and_nobody_waits_for_it(drill, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _tables: 10)
    page = drill(situations="flop_bet")
    for _ in range(7):
        page = next_hand(answer(page))
    assert page.text("#count") == "8 / 20"
    assert (Job.objects.count(), Spot.objects.count()) == (1, 1)


@pytest.mark.slow
def test_a_missed_combo_comes_back_as_a_hand_like_it(drill, visit):
    page = drill(situations="river_call")
    while not Mistake.objects.exists():
        page = next_hand(answer(page, np.argmax))
    missed = Mistake.objects.get()
    answer(visit("/drills/").submit("[action$='/mistakes/']"))
    again = Attempt.objects.latest("id")
    assert (again.spot, again.missed_hand) == (missed.spot, missed.hand)
    assert hand_of(again.hand) != hand_of(missed.hand)
    assert set(again.hand[::2]) & set(missed.hand[::2])
    assert Mistake.objects.get().streak == 1
    assert visit("/drills/").column("by-kind", 1) == ["Facing a bet"]


@pytest.mark.slow
def test_each_form_remembers_its_own_last_choice(drill, heads_up, visit):
    drill(stage="early", depth="40")
    heads_up({"homework": ""})
    for path, ticked in (("/drills/", ["heads-up", "12"]), ("/drills/postflop/", ["early", "40"])):
        assert [each["value"] for each in visit(path).soup.select("[type=radio][checked]")] == ticked


@pytest.mark.slow
def test_a_drill_deals_homework(visit):
    visit("/drills/postflop/").submit("#choice", {"homework": ""}).submit("#collect", count="12")
    assert Question.objects.values("spot").distinct().count() == 12


@pytest.mark.slow
def test_a_decision_on_a_later_street_is_set_answered_and_counted(visit, stranger):
    form = visit(f'{LINK}&line=C-R4-C-Qs-C&hand=AKs&names="Ann","Bob","Cy","Di"').press("#collect")
    assert "suits matter" in form.submit("#collect", hand="AKs").note("hand")
    assert "can’t hold A♥K♥" in form.submit("#collect", hand="AhKh").note("hand")
    coach = form.submit("#collect", hand="k♠ a♠")
    homework = Homework.objects.get()
    question = homework.questions.get()
    assert question.hand == "AsKs"
    assert "Bob" not in str(question.spot.data)
    assert "can’t hold 7♠2♥" in coach.submit("#q", **{f"q{question.pk}-hand": "7s2h"}).text("#q")
    assert coach.press("#preview-1", "#q").text(".verdict strong").startswith("Best play")

    Job.objects.all().delete()
    asked = stranger(homework.get_absolute_url()).submit("main form", name="Eva")
    assert asked.text("#question") == "You are BTN with A♠K♠. Turn: BB Check, BTN Bet 4, BB Call. River: BB Check."
    assert "99-77 KJs 76s" in asked.text(".terms")
    asked.submit("#moves", {"answer": "C"})
    assert not Job.objects.exists()
    assert "A♠K♠" in coach.reload().text("#results thead")
    sheet = b"".join(visit(homework.private_url).client.get(f"{homework.private_url}csv/")).decode()
    assert "Eva,1,River · BTN after BB’s check · K♥8♦5♦2♣Q♠,A♠K♠,Check," in sheet


@pytest.mark.slow
def test_what_was_stored_after_the_flop_still_opens(db):
    call_command("loaddata", Path(__file__).with_name("v3.json"), verbosity=0)
    assert [bool(mistake.spot.to_solve) for mistake in Mistake.objects.all()] == [False, True]
    for mistake in Mistake.objects.all():
        mistake.spot.solve()
        assert mistake.spot.solved.question(mistake.hand).sentence == (
            "You are BB with 7♥6♥. Before the flop: BTN Raise 2, BB Call. River: BB Check, BTN Bet 4.12."
        )
        assert mistake.marked("C").verdict.title == "Blunder: Fold is best"


@pytest.fixture
def review(visit):
    """The hero checks the nuts down, and folds them to a bet on the river."""
    hand = bubble_hand(
        *("Ana: folds", "Ben: folds", "Núñez: raises 600 to 900", "Dee: calls 600"),
        *("*** FLOP *** [Ks 8d 2c]", "Núñez: bets 900", "Dee: calls 900"),
        *("*** TURN *** [Ks 8d 2c] [8h]", "Núñez: checks", "Dee: checks"),
        *("*** RIVER *** [Ks 8d 2c 8h] [3s]", "Núñez: bets 600", "Dee: folds"),
        cards="8c Kd",
    )
    return visit("/review/").submit("#upload", history=hand)


@pytest.mark.slow
def test_a_reviews_mistake_after_the_flop_comes_back_with_the_same_loss(review, visit):
    listed = ListedDecision.objects.order_by("-loss").first()
    page = review.submit("#practise")
    while "River" not in page.text("#question"):
        attempt = Attempt.objects.latest("id")
        page = next_hand(page.submit("#moves", {"answer": attempt.spot.solved.moves[0]}))
    assert page.text("#question").endswith("Flop: SB Bet 3, BB Call. Turn: SB Check, BB Check. River: SB Bet 2.")
    mistake = Mistake.objects.get(hand="Kd8c", spot=Attempt.objects.latest("id").spot)
    assert mistake.marked("F").loss_bb == pytest.approx(listed.loss_bb, 1e-3)
    count = Mistake.objects.count()
    review.submit("#practise")
    assert Mistake.objects.count() == count


@pytest.mark.slow
def test_a_reviews_decision_after_the_flop_is_set_as_homework(review):
    form = review.follow("/collect/")
    assert form.value("hand", "#collect") == "Kd8c"
    form.submit("#collect")
    question = Question.objects.get()
    assert question.title == "River · BB against SB’s bet · K♠8♦2♣8♥3♠"
    assert question.marked("F").verdict.grade == "blunder"
    assert "Núñez" not in str(question.spot.data)
