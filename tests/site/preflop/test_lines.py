"""Any line can be walked and trusted: a rare one, and one with four or more players in the pot."""

import numpy as np
import pytest

from calculators.drills.models import Question
from calculators.ranges import preflop
from pokercalc.engine.cards import HAND_INDEX
from tests.hands import bubble_hand

pytestmark = pytest.mark.slow

FIVE = "/preflop/?stacks=1500,1500,1500,1500,1500&small_blind=50&big_blind=100&model=chips"
TABLE = {"stacks": [1500] * 5, "small_blind": 50, "big_blind": 100, "model": "chips"}
LIMPS = ("Ana: calls 300", "Ben: calls 300", "Núñez: calls 150", "Dee: checks")


@pytest.fixture
def solved_from(monkeypatch):
    """The lines that have had a solve of their own."""
    lines, solve = [], preflop.solve_line

    def noting(spot, line, **options):
        lines.append("-".join(line))
        return solve(spot, line, **options)

    monkeypatch.setattr(preflop, "solve_line", noting)
    return lines


def test_a_fourth_and_a_fifth_player_are_walked_to_and_only_their_links_say_so(visit):
    fourth = visit(f"{FIVE}&line=R2-C").press("#move-C")
    assert fourth.text("#decision-title") == "SB against UTG’s raise and 2 calls"
    assert fourth.query.endswith("most_in=10&line=R2-C-C")
    fifth = fourth.press("#move-C").press("#hand-AA").reload()
    assert (fifth.text("#decision-title"), fifth.column("hand", 2)[-1]) == ("BB against UTG’s raise and 3 calls", "0%")
    assert fifth.press("#step-1").query.endswith("model=chips&hand=AA&line=R2")


def test_one_decision_has_a_line_for_three_and_one_for_more(visit):
    short, long = (visit(f"{FIVE}&{query}") for query in ("line=R2-C-A", "most_in=10&line=R2-C-A-F-F"))
    assert short.text("#decision") == long.text("#decision") != ""


def test_only_the_decision_on_show_gets_a_solve_of_its_own(visit, solved_from):
    assert visit(FIVE).soup.select(".grid.large")
    assert solved_from == []
    page = visit(f"{FIVE}&most_in=10&line=R2-C-C")
    assert "BB" in page.text("#answers")
    assert solved_from == ["R2-C-C"]


def test_after_a_shove_that_the_solution_never_makes_each_hand_takes_its_best_move(visit):
    page = visit("/preflop/?stacks=8000,8000,8000&small_blind=50&big_blind=100&model=chips&line=A")
    cells = [cell["data-figures"].split("|") for cell in page.soup.select("#decision .cells button")]
    calls = np.array([float(cell[0].rstrip("%")) / 100 for cell in cells])
    gains = np.array([float(cell[1].split()[0].replace("−", "-")) for cell in cells])
    assert (np.maximum(gains, 0) - calls * gains).max() < 0.1
    assert 0 < calls.mean() < 0.2
    assert "hardly ever has BTN play “All-in”, so that range is a guess" in page.text(".notice")


def test_a_fourth_players_range_can_be_locked_and_the_fifth_adjusts(visit):
    fourth = visit(f"{FIVE}&most_in=10&line=R2-C-C")
    locked = fourth.press("#lock").submit(range_0="", range_1="100%")
    assert locked.text(".shares").startswith("100.0% Locked")
    calls = [float(page.press("#move-A").text(".shares strong")[:-1]) for page in (fourth, locked)]
    assert calls[1] > calls[0]
    assert "most_in=10" in locked.press("#step-0").query  # for the lock's own line


def test_a_fourth_players_decision_becomes_homework(visit):
    visit(f"{FIVE}&most_in=10&line=R2-C-C").press("#collect").submit("#collect", hand="AA")
    question = Question.objects.get()
    assert question.spot.solved.question("AA").sentence == "You are SB with AA. UTG: Raise 2. CO: Call. BTN: Call."
    assert question.marked("F").verdict.grade == "blunder"


def test_a_chart_is_walked_to_a_fourth_player(visit):
    page = visit("/charts/?players=4&stack=12&raises=true&line=R2-C").press("#move-C").reload()
    assert page.text("#decision-title") == page.follow("/preflop/?").text("#decision-title")
    assert page.text("#decision-title") == "BB against UTG’s raise and 2 calls"


def test_a_pasted_fourth_player_gets_a_grade(visit):
    assert "Best play: Check" in visit(FIVE).submit(history=bubble_hand(*LIMPS, cards="7h 2d")).text("#review")


def test_a_fourth_players_verdict_has_a_spot_that_gives_its_loss(api):
    history = bubble_hand(*LIMPS, cards="Ah Ad")
    [decision] = api("review", history=history).json()["hands"][0]["decisions"]
    [solved] = api("preflop", **decision["spot"], lines=[decision["line"]]).json()["decisions"]
    values = [row[HAND_INDEX["AA"]] for row in solved["value"]]
    assert decision["loss"] == pytest.approx(max(values) - values[0], rel=1e-3)
    assert decision["grade"] in ("mistake", "blunder")
    further = decision["spot"] | {"precision": "standard", "lines": [decision["line"]]}
    values = [row[HAND_INDEX["AA"]] for row in api("preflop", **further).json()["decisions"][0]["value"]]
    assert decision["loss"] == pytest.approx(max(values) - values[0], rel=0.05)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("line=R2-R2.5", "has CO raise too little: the least raise there is to 3 bb"),
        ("line=F-F-F-C-F", "has BB fold where a check is free"),
        ("line=R2-X", "“X” is not a move"),
        ("stacks=2500,250,2500&line=R2-A-C-A", "has BTN raise after an all-in of less than a full raise"),
    ],
)
def test_an_illegal_line_is_refused_before_any_solve(visit, monkeypatch, query, cause):
    monkeypatch.delattr(preflop, "computed")
    page = visit(f"{FIVE}&{query}")
    assert cause in page.text()
    assert not page.soup.select(".grid")


def test_a_tree_past_its_limit_is_refused_before_any_solve(visit, api, monkeypatch):
    monkeypatch.setattr("pokercalc.engine.preflop.tree.MAX_DECISIONS", 5)
    monkeypatch.delattr("pokercalc.engine.preflop.solver.solve_tree")
    assert "more than 5 decisions" in visit(f"{FIVE}&ante=7&most_in=10&line=R2-C-C").text()
    assert "more than 5 decisions" in api("preflop", **TABLE, lines=[""]).json()["errors"]["lines"][0]


def test_a_line_that_outruns_the_hand_or_the_stacks_opens_on_its_last_decision(visit):
    assert visit(f"{FIVE}&line=R40-F-F-F-F").text("#decision-title") == "BB against UTG’s all-in"


def test_the_api_solves_a_fourth_players_decision(api):
    reply = api("preflop", **TABLE, most_in=4, lines=["R2-C-C", "R2"]).json()
    assert [(each["line"], each["player"]) for each in reply["decisions"]] == [("R2-C-C", 3), ("R2", 1)]
    assert sum(reply["equity"]) == pytest.approx(7500, abs=0.5)


def test_the_api_takes_more_than_three_players_only_with_lines(api):
    assert "lines" in api("preflop", **TABLE, most_in=4).json()["errors"]["most_in"][0]
    assert "no decision after" in api("preflop", **TABLE, lines=["R2-C-C"]).json()["errors"]["lines"][0]
