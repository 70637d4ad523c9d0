from functools import partial
from random import Random

import pytest
from django.test import Client

from tests.site.pages import Page


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    """A round's table is drawn at random, and its hands by its code."""
    monkeypatch.setattr("secrets.randbelow", lambda _tables: 0)
    monkeypatch.setattr("calculators.drills.rounds.Random", lambda code_and_count: Random(code_and_count.split()[-1]))
    monkeypatch.setattr("calculators.drills.homework.collecting.Random", lambda _code: Random(0))


@pytest.fixture
def stranger(db):
    """Opens a page in a new browser each time."""
    return lambda url: Page.open(Client(), url)


@pytest.fixture
def heads_up(visit):
    return partial(visit("/drills/").submit, "#choice", stage="heads-up", depth="12")
