import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import count

import pytest

from scripts.serving import serving
from tests.server.visitor import Visitor

pytestmark = pytest.mark.slow


def assert_all_open(site, saved):
    for title, path in saved.items():
        assert f"<h1>{title}</h1>" in Visitor(site).open(path).text


def test_200_concurrent_saves_lose_none(tmp_path):
    titles = [f"Spot {number}" for number in range(200)]
    with serving(tmp_path) as site, ThreadPoolExecutor(200) as pool:
        saved = dict(zip(titles, pool.map(lambda title: Visitor(site).save(title), titles), strict=True))
        assert_all_open(site, saved)


def test_every_link_handed_out_survives_a_kill_in_the_middle_of_saves(tmp_path):
    saved = {}

    def keep_saving(site, coach):
        with suppress(OSError, HTTPException):
            for number in count():
                saved[f"Spot {coach}-{number}"] = Visitor(site).save(f"Spot {coach}-{number}")

    with serving(tmp_path) as site, ThreadPoolExecutor(8) as pool:
        savers = [pool.submit(keep_saving, site, coach) for coach in range(8)]
        while len(saved) < 30 and not any(saver.done() for saver in savers):
            time.sleep(0.01)
        site.kill()
    assert len(saved) >= 30
    with serving(tmp_path) as site:
        assert_all_open(site, saved)
