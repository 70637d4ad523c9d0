"""What the guides say stays true of the site."""

import pytest
from django.urls import resolve

from calculators.drills.models import MAX_QUESTIONS, MAX_STUDENTS
from calculators.drills.rounds import LENGTH
from calculators.home.guides import GUIDES
from calculators.owners.models import LONGEST_ABSENCE
from calculators.progress.students import WORST_SPOTS
from calculators.reviews.opponents_panel import FEWEST_HANDS
from pokercalc.engine.grading import grade_of_loss
from pokercalc.engine.grading.grades import _SHARES_OF_THE_POT
from scripts.translations import read_catalog


@pytest.mark.parametrize("reader", GUIDES)
def test_both_languages_name_the_same_real_controls_and_pages(visit, reader):
    english = visit("/").follow(f"/guide/{reader}/")
    spanish, catalog = english.follow("lang=es"), read_catalog()
    controls, links = (
        [[read(found) for found in page.soup.select(f"#guide {tag}")] for page in (english, spanish)]
        for tag, read in (("b", lambda found: found.text), ("a", lambda found: resolve(found["href"]).kwargs))
    )
    assert [catalog[name] for name in controls[0]] == controls[1] != []
    assert links[0] == links[1] != []


def test_their_figures_are_the_sites(visit):
    players, coaches = (visit(f"/guide/{reader}/") for reader in GUIDES)
    assert f"is {LENGTH} hands" in players.text("#guide")
    assert f"once in {LONGEST_ABSENCE.days} days" in players.text("#guide")
    assert f"{MAX_QUESTIONS} questions and {MAX_STUDENTS} students" in coaches.text("#guide")
    assert f"the {WORST_SPOTS} costliest mistakes" in coaches.text("#guide")
    assert f"have {FEWEST_HANDS} hands with him" in players.text("#guide")
    assert "they are {:.0%}, {:.0%} and {:.0%} of it".format(*_SHARES_OF_THE_POT) in players.text("#guide")
    limits = [float(cell.split()[1]) for cell in players.column("grades", 2)[:3]]
    assert [grade_of_loss(limit * 0.99) for limit in limits] == ["best", "close", "mistake"]
    assert [grade_of_loss(limit) for limit in limits] == ["close", "mistake", "blunder"]


def test_there_is_no_other_guide(visit):
    assert visit("/guide/page/").status == 404
