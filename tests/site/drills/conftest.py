from functools import partial
from random import Random

import pytest
from django.test import Client

from tests.site.pages import Page


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    """A round's table is drawn at random, and its hands by its code."""
    with pytest.MonkeyPatch.context() as patch:  # its own, or these tests would share no solves
        patch.setattr("secrets.randbelow", lambda _tables: 0)
        patch.setattr("calculators.drills.rounds.Random", lambda code_and_count: Random(code_and_count.split()[-1]))
        patch.setattr("calculators.drills.homework.collecting.Random", lambda _code: Random(0))
        yield
        monkeypatch.undo()  # first, since a test may have patched the same names


@pytest.fixture
def stranger(db):
    """Opens a page in a new browser each time."""
    return lambda url: Page.open(Client(), url)


@pytest.fixture
def heads_up(visit):
    return partial(visit("/drills/").submit, "#choice", stage="heads-up", depth="12")
