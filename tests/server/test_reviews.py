"""A review on the queue of a running site."""

import sqlite3
import urllib.parse
from contextlib import closing

import pytest

from scripts.serving import eventually
from tests.hands import bubble_hand
from tests.server.test_staying_up import serving_with_a_consumer
from tests.server.visitor import Visitor

pytestmark = pytest.mark.slow

HANDS = 12
HISTORY = "".join(bubble_hand(cards="Ah Ad").replace("Hand #100", f"Hand #{200 + n}") for n in range(HANDS))


def graded(data_dir):
    with closing(sqlite3.connect(data_dir / "pokercalc.sqlite3")) as database:
        return dict(database.execute("SELECT number, decisions FROM reviews_reviewedhand WHERE graded = wanted"))


def test_a_kill_in_the_middle_loses_no_grade_and_the_rest_go_on_with_nobody_watching(tmp_path):
    with serving_with_a_consumer(tmp_path) as site:
        visitor = Visitor(site)
        path = urllib.parse.urlsplit(visitor.upload(HISTORY).url).path
        eventually(lambda: graded(tmp_path))
    before = graded(tmp_path)
    assert 0 < len(before) < HANDS

    with serving_with_a_consumer(tmp_path) as visitor.site:
        eventually(lambda: len(graded(tmp_path)) == HANDS, 120)
        assert before.items() <= graded(tmp_path).items()
        assert "Blunder" in visitor.open(path).text
