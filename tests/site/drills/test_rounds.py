from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import numpy as np
import pytest
from django.core.management import call_command
from django.utils import timezone

from calculators.drills import dealing
from calculators.drills.models import FORMAT_VERSION, Attempt, Homework, Mistake, Round, Spot
from calculators.drills.stages import DEPTHS, STAGES, TABLES, Choice
from calculators.drills.upgrades import upgrade_drills
from calculators.jobs.models import Job
from calculators.jobs.queues import Queue
from pokercalc.engine import solve_preflop
from pokercalc.engine.cards import HAND_INDEX, HANDS
from tests.hands import bubble_hand

BUBBLE = "stacks=6000,1000,5000,3000&small_blind=150&big_blind=300&payouts=50,30,20"


def answer(page, choose=np.argmax):
    """With the best move of the open hand, or the worst."""
    attempt = Attempt.objects.filter(move="").latest("id")
    solved = attempt.spot.solved
    move = solved.moves[choose(solved.grid.gain[:, HAND_INDEX[attempt.hand]])]
    return page.submit("#moves", {"answer": move})


def next_hand(page):
    return page.follow(page.soup.select_one("#next")["href"])


def test_the_page_holds_nothing_of_the_answer_until_it_is_given(heads_up):
    asked = heads_up()
    assert "%" not in asked.text("#drill")
    assert not asked.soup.select(".grid, #values, .verdict")
    answered = answer(asked)
    assert answered.text(".verdict strong").startswith("Best play")
    assert answered.text(".held") == Attempt.objects.get().hand


def test_a_call_is_answered_with_what_it_has_and_needs(heads_up):
    assert "Equity to call: you have" in answer(heads_up(kinds="all_in")).text(".verdict .odds")


def test_a_loss_is_that_of_the_solvers_own_solution(heads_up):
    answer(heads_up(), np.argmin)
    attempt = Attempt.objects.get()
    solved = attempt.spot.solved
    decision = solve_preflop(solved.table.game().spot, target_mbb=0.002, max_iterations=6000).decisions[
        "-".join(solved.line)
    ]
    assert attempt.loss_bb == pytest.approx(np.ptp(decision.value[:, HAND_INDEX[attempt.hand]]) / 1000, abs=0.05)


def test_the_first_answer_counts_and_a_reload_deals_no_other_hand(heads_up):
    asked = heads_up()
    assert asked.reload().text("#question") == asked.text("#question")
    first = answer(asked).text(".verdict")
    for move in Attempt.objects.get().spot.solved.moves:
        assert asked.submit("#moves", {"answer": move}).text(".verdict") == first
    assert asked.submit("#moves", {"answer": "R999", "hand": "x"}).text("#count") == "2 / 20"


def test_a_round_ends_in_a_summary_that_adds_to_the_progress(heads_up, visit):
    page = heads_up()
    for number in range(20):
        page = next_hand(answer(page, np.argmin if number % 2 else np.argmax))
    losses = list(Attempt.objects.values_list("loss_bb", flat=True))
    missed = Attempt.objects.filter(grade__in=("mistake", "blunder")).count()
    assert 0 < missed == len(page.soup.select("#missed li"))
    assert f"{sum(losses) / 20:.3f} Mistakes {missed} / 20" in page.text("#totals")
    assert visit("/drills/").text("#totals") == visit("/scenarios/").text("#totals") == page.text("#totals")
    assert page.follow("?hand=").text(".verdict")


def test_positions_and_kinds_are_kept_to(heads_up):
    page = heads_up(positions="BB", kinds="all_in")
    for _ in range(4):
        assert page.text("#question").startswith("You are BB")
        page = next_hand(answer(page))
    assert set(Attempt.objects.values_list("kind", flat=True)) == {"all_in"}


def test_a_choice_that_leaves_nothing_to_ask_says_so(heads_up):
    assert heads_up(positions="CO").note("positions") == "A table of 2 has none of these positions."
    assert "hardly ever comes to such a decision" in heads_up(positions="BB", kinds="first_in").text("main")


@pytest.mark.parametrize("stage", STAGES)
def test_every_stage_makes_uneven_tables_that_the_solver_takes(stage):
    tables = [Choice(stage=stage, depth=depth).table(seed).game() for depth in DEPTHS for seed in range(3)]
    for game in tables:
        game.check()
    assert len({game.spot.stacks for game in tables if len(set(game.spot.stacks)) > 1}) > 20


@pytest.fixture(scope="module")
def spots():
    return dealing.spots_at(*dealing.arguments(Choice(stage="spin", depth=12), 0), progress=lambda _: None)


def test_most_hands_are_dealt_beside_one_that_is_played_otherwise(spots):
    assert [HANDS[at] for at in dealing.neighbours(HAND_INDEX["KQs"])] == ["AQs", "KJs"]
    random, beside = Random(1), 0
    for spot in spots[:5] * 20:
        hand, best = HAND_INDEX[dealing.deal(spot, random)], spot.grid.gain.argmax(0)
        assert spot.grid.reach[hand] >= 0.1
        beside += any(best[other] != best[hand] for other in dealing.neighbours(hand))
    assert beside > 75


def test_any_move_that_the_solution_mixes_is_right(spots):
    random, mixed = Random(2), 0
    for spot in spots * 4:
        hand = dealing.deal(spot, random)
        moves = [move for move, row in zip(spot.moves, spot.grid.strategy, strict=True) if row[HAND_INDEX[hand]] >= 0.1]
        assert {(marked := spot.marked(hand, move)).verdict.grade for move in moves} == {"best"}
        assert marked.loss_bb == 0
        mixed += len(moves) > 1
    assert mixed


@pytest.mark.parametrize("slug", ["push-fold", "preflop"])
def test_a_table_of_ones_own(visit, slug):
    answer(visit(f"/{slug}/?{BUBBLE}").press("#practise").submit("#choice"))
    assert Attempt.objects.get(grade="best").spot.solved.table.game().spot.stacks == (6000, 1000, 5000, 3000)
    assert visit(f"/{slug}/drill/?stacks=x").status == 422


def test_a_mistake_in_a_review_comes_back_with_a_neighbouring_hand_at_growing_intervals(visit):
    def practise():
        return visit("/drills/").submit("[action$='/mistakes/']")

    assert "no mistakes to practise" in practise().text("#none-due")
    visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    for days in (1, 3, 9):
        asked = practise()
        assert " with KK." in asked.text("#question")
        assert next_hand(answer(asked)).text("#totals").endswith("0 / 1")
        assert round((Mistake.objects.get().due - timezone.now()) / timedelta(days=1)) == days
        assert "No mistake is due now" in practise().text("#none-due")
        Mistake.objects.update(due=timezone.now())
    answer(practise(), np.argmin)
    assert (Mistake.objects.get().streak, Mistake.objects.get().due <= timezone.now()) == (0, True)


def test_a_round_is_its_own_browsers_and_its_spots_go_with_it(heads_up, stranger):
    heads_up()
    assert stranger(Round.objects.get().get_absolute_url()).status == 404
    Spot.objects.update(used=timezone.now() - timedelta(hours=1))
    Spot.objects.delete_unused()
    assert Spot.objects.exists()
    Round.objects.all().delete()
    Spot.objects.delete_unused()
    assert not Spot.objects.exists()


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_what_was_stored_still_opens(visit, version):
    call_command("loaddata", Path(__file__).with_name(f"v{version}.json"), verbosity=0)
    call_command("migrate", verbosity=0)  # as the site does when it starts
    attempt = Attempt.objects.get()
    assert (str(attempt.round), attempt.marked(attempt.move).loss_bb) == (
        "Heads-up · 12\xa0bb",
        pytest.approx(attempt.loss_bb),
    )
    assert visit(Homework.objects.get().private_url).text("#results tbody").startswith("Eva 1 / 1")
    assert Homework.objects.get().questions.get().spot.solved.table.in_percent


def test_an_older_round_at_ones_own_table_learns_the_unit_of_its_prizes(db):
    own = {"solver": "push-fold", "spot": {"payouts": [50, 30, 20], "prize_pool": None}}
    for currency in ("", "$"):
        Round.objects.create(choice={"stage": "own", "own": own | {"currency": currency}}, seed=0)
    call_command("migrate", verbosity=0)
    assert [drill.chosen.own.in_percent for drill in Round.objects.order_by("id")] == [True, False]


def test_a_review_leads_to_a_drill_of_its_mistakes(visit):
    assert not visit("/review/").submit("#upload", history=bubble_hand(cards="2h 7d")).text("#practise")
    review = visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    assert " with KK." in review.submit("#practise").text("#question")


def test_an_older_review_leads_to_its_own_mistakes(visit, monkeypatch):
    monkeypatch.setattr("calculators.drills.mistakes._LATEST_REVIEWS", 0)
    review = visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    assert " with KK." in review.submit("#practise").text("#question")


def test_a_mistake_that_is_graded_again_is_still_one_mistake(visit):
    review = visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    review.submit("#practise")
    Mistake.objects.update(streak=2)
    review.submit("#settings", payouts="$40 / $25").submit("#practise")
    mistake = Mistake.objects.get()
    assert (mistake.streak, mistake.spot.solved.table.spot["payouts"]) == (2, [40, 25])


def test_a_mistake_that_an_earlier_release_stored_is_not_gathered_again(visit):
    review = visit("/review/").submit("#upload", history=bubble_hand(cards="Ah Ad"))
    review.submit("#practise")
    data = Spot.objects.get().data
    del data["table"]["in_percent"]
    Mistake.objects.update(spot=Spot.objects.create(key="of other text", version=2, data=data))
    upgrade_drills()
    review.submit("#practise")
    assert Mistake.objects.count() == 1


def test_a_table_of_ones_own_offers_only_its_positions(visit):
    assert visit(f"/push-fold/drill/?{BUBBLE}").text("label:has([name=positions])") == "UTG BTN SB BB"


def test_the_higher_card_comes_first(visit):
    shown = visit("/review/").submit("#upload", history=bubble_hand(cards="Kh Ad")).text(".verdict .cards")
    assert shown == "A K"


def test_a_limp_can_come_from_any_seat():
    choice = Choice(stage="early", depth=15, kinds=("limp",))
    assert {choice.table(seed).spot["opponents"].index("typical") for seed in range(TABLES)} == set(range(6))
    spots = dealing.spots_at(*dealing.arguments(choice, 0, quick=True), lambda _fraction: None)
    assert any(spot.line.index("C") < 6 for spot in spots)
    assert all(spot.question("AA").typical for spot in spots)


@pytest.mark.parametrize(("stage", "to_the_money"), [("money", 2), ("two-tables", 0)])
def test_a_large_field_has_other_tables(stage, to_the_money):
    spot = Choice(stage=stage).table(0).game().spot
    assert len(spot.stacks + spot.other_stacks) - len(spot.payouts) == to_the_money
    assert spot.other_stacks


def test_every_missed_hand_at_a_decision_comes_back_on_its_own(heads_up, visit):
    page = heads_up(positions="BB", kinds="all_in")
    for _ in range(8):
        page = next_hand(answer(page, np.argmin))
    missed = set(Attempt.objects.filter(grade__in=("mistake", "blunder")).values_list("spot", "hand"))
    assert len(missed) > len({spot for spot, _hand in missed})
    assert set(Mistake.objects.values_list("spot", "hand")) == missed

    page = next_hand(answer(visit("/drills/").submit("[action$='/mistakes/']"), np.argmin))
    still_due = 1 if Round.objects.first().attempts.first().is_missed else 0
    for left in reversed(range(len(missed) - 1)):
        page = next_hand(answer(page))
        assert Mistake.objects.filter(due__lte=timezone.now()).count() == left + still_due
    assert page.text("#totals").endswith(f"/ {len(missed)}")
    assert Mistake.objects.count() == len(missed)
    assert "My mistakes" not in visit("/drills/").text("#unfinished")


def test_an_unfinished_round_is_listed_until_it_is_over(heads_up, visit, monkeypatch):
    heads_up({"homework": ""})  # which is no round to play
    asked = next_hand(answer(heads_up()))
    for path in ("/drills/", "/scenarios/"):
        [listed] = visit(path).soup.select("#unfinished li")
        assert "Answered: 1" in listed.text
        assert visit(listed.a["href"]).text("#question") == asked.text("#question")
    monkeypatch.setattr("calculators.drills.rounds.LENGTH", 2)
    answer(asked)
    assert not visit("/drills/").text("#unfinished")


@pytest.mark.parametrize(
    ("zone", "days"),
    [
        ("America/Mexico_City", ["1 Mar"]),
        ("Asia/Tokyo", ["2 Mar"]),
        ("", ["1 Mar", "2 Mar"]),
        ("undefined", ["1 Mar", "2 Mar"]),
    ],
)
def test_days_are_counted_in_the_players_time_zone(heads_up, visit, client, zone, days):
    answer(next_hand(answer(heads_up())))
    Attempt.objects.filter(number=1).update(answered=datetime(2026, 3, 1, 23, tzinfo=UTC))
    Attempt.objects.filter(number=2).update(answered=datetime(2026, 3, 2, 1, tzinfo=UTC))
    client.cookies["time_zone"] = zone
    assert visit("/drills/").column("by-day", 1) == visit("/scenarios/").column("by-day", 1) == days


@pytest.mark.parametrize(("position", "queue"), [("UTG", Queue.LONG), ("BTN", Queue.SHORT)])
def test_the_waiting_page_follows_a_solve_that_is_queued_by_its_size(visit, worker, monkeypatch, position, queue):
    monkeypatch.setattr("calculators.drills.views.PATIENCE_SECONDS", 0)
    worker.is_paused = True
    waiting = visit("/drills/").submit("#choice", stage="final", positions=position)
    assert Job.objects.get().queue == queue
    Job.objects.update(progress=0.4)
    assert waiting.reload().soup.progress["value"] == "40"
    Job.objects.update(heard=timezone.now() - timedelta(minutes=1))
    assert waiting.reload().text("h1") == "No worker is taking solves"
