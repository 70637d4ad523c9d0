from functools import partial

import pytest
from django.test import Client

from tests.site.pages import Page


@pytest.fixture
def stranger(db):
    """Opens a page in a new browser each time."""
    return lambda url: Page.open(Client(), url)


@pytest.fixture
def heads_up(visit):
    return partial(visit("/drills/").submit, "#choice", stage="heads-up", depth="12")
