"""What release 2.0.0 wrote still opens. At 60 big blinds its big blind re-raised to 6.5, where today's raises to 8."""

from pathlib import Path

import pytest
from django.core.management import call_command

from calculators.drills.models import Answer, Attempt, Homework, Mistake, Question
from calculators.reviews.models import Review
from calculators.scenarios.models import Scenario

DEEP = "/preflop/?stacks=6000,6000,6000&small_blind=50&big_blind=100&model=chips"
LOCKS = (
    '{"line":"R2-F","ranges":{"C":"QQ-77","R6.5":"","A":"KK%2B"}},'
    '{"line":"R2-F-R6.5","ranges":{"C":"AA:0.95+KK+AKs","R14.9":"AA:0.05","A":""}}'
)
LINKS = [
    f"{DEEP}&line=R2-F-R6.5",
    f"{DEEP}&locks={LOCKS}&line=R2-F-R6.5",
    DEEP + '&moves={"R2-F-R6.5":["F","C","R14.9","R18","A"]}&line=R2-F-R6.5',
    "/charts/?players=3&stack=60&ante=bb&raises=true&line=R2-F-R6.5",
]


@pytest.fixture
def stored(db):
    call_command("loaddata", Path(__file__).with_name("release-2.0.0.json"), verbosity=0)
    call_command("migrate", verbosity=0)  # as the site does when it starts
    Review.objects.update(share_code="shared")


@pytest.mark.slow_after(1)
@pytest.mark.parametrize("link", LINKS)
def test_a_link_opens_on_its_decision_and_keeps_its_size_on_offer(visit, link):
    page = visit(link)
    for shown in (page, page.press("#hand-AA").reload()):
        assert shown.text("#decision-title") == "BTN against BB’s re-raise"
        assert "Raise 6.5" in shown.text("#step-2")
    moves = page.press("#step-2").reload().text(".moves span")
    assert moves.replace(" → Flop", "") == "All-in Raise 8 Raise 6.5 Call Fold"  # a chart leads to no flop


def test_a_charts_size_goes_with_its_table(visit):
    page = visit(LINKS[-1]).submit(stack="50")
    assert page.query == "players=3&stack=50&ante=bb&raises=true&line=R2-F-R8"


def test_a_line_has_no_letter_for_a_fourth_player_who_had_to_fold(visit):
    page = visit("/preflop/?stacks=2000,2000,2000,2000,2000&small_blind=50&big_blind=100&model=chips&line=R2-C-A")
    assert page.text("#decision-title") == "UTG against BTN’s all-in"
    assert page.press("#hand-AA").query.endswith("model=chips&hand=AA&line=R2-C-A")


@pytest.mark.usefixtures("stored")
def test_a_saved_question_is_the_same_question(visit):
    page = visit(Scenario.objects.get().get_absolute_url())
    assert (page.text("#question"), page.text(".move")) == (
        "You are BTN with AA. BTN: Raise 2. BB: Raise 6.5.",
        "Fold F Call C Raise 14.9 R All-in A",
    )
    answered = visit(Scenario.objects.get().get_absolute_url() + "?answer=fold")
    assert answered.text("#verdict strong").startswith("Blunder")


@pytest.mark.usefixtures("stored")
def test_a_review_keeps_its_grades_and_leads_to_its_sizes(visit):
    review = Review.objects.get()
    assert [row.number for row in review.pending()] == [2, 3]
    page = visit(f"{review.share_url}?hand=1&decision=1")
    assert page.text(".verdict strong") == "Blunder: Call is best"
    assert "Raise 6.5" in page.text("#line")
    ranges = visit(f"{review.share_url}?hand=1&decision=0").follow("/ranges")
    assert ranges.text(".moves span") == "All-in Raise 6.5 Call → Flop Fold"


@pytest.mark.usefixtures("stored")
def test_a_call_is_no_blunder_for_not_making_a_raise_that_is_illegal(visit):
    review = Review.objects.get()
    visit(review.share_url)
    kings = review.hands.get(number=2).grades()[1]
    assert (kings.moves, kings.grade) == (("F", "C"), "best")
    assert review.hands.get(number=3).grades()[0].grade == "best"  # a fourth player's check


@pytest.mark.usefixtures("stored")
def test_homework_and_drills_ask_the_same_but_for_an_illegal_raise(visit):
    reraised, short_all_in = (question.spot.solved for question in Question.objects.all())
    assert reraised.question("AQs").sentence == "You are BTN with AQs. BTN: Raise 2. BB: Raise 6.5."
    assert (reraised.moves, short_all_in.moves) == (("F", "C", "R14.9", "A"), ("F", "C"))
    assert list(Answer.objects.values_list("grade", "loss_bb")) == [("best", 0), ("best", 0)]
    assert visit(Homework.objects.get().private_url).text("#results tbody").startswith("Eva 2 / 2")
    attempt = Attempt.objects.get()
    assert "Raise 6.5" in attempt.spot.solved.question(attempt.hand).sentence
    assert [mistake.spot for mistake in Mistake.objects.all()] == [attempt.spot]
