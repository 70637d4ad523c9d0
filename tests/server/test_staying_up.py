import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from scripts.serving import children, serving
from tests.server.visitor import Visitor, nine_handed


def wait_for_a_solve(data_dir):
    deadline = time.monotonic() + 60
    while not any(data_dir.glob("solving/*")):
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_a_class_behind_one_address_opens_one_link(tmp_path):
    with serving(tmp_path) as site, ThreadPoolExecutor(30) as pool:
        assert set(pool.map(lambda _: Visitor(site).open(nine_handed()).status, range(30))) == {200}


def test_too_many_solves_at_once_are_refused_while_quick_pages_are_served(tmp_path):
    with serving(tmp_path, POKERCALC_WORKERS="1") as site, ThreadPoolExecutor(28) as pool:
        solves = [pool.submit(Visitor(site).open, nine_handed(extra)) for extra in range(28)]
        assert Visitor(site).open("/icm/").status == 200
        replies = [solve.result() for solve in solves]
    assert {reply.status for reply in replies} == {200, 503}
    assert all(reply.headers["Retry-After"] and "busy" in reply.text for reply in replies if reply.status == 503)


def test_a_worker_killed_in_mid_solve_costs_that_request(tmp_path):
    with serving(tmp_path, POKERCALC_WORKERS="1") as site, ThreadPoolExecutor() as pool:
        doomed = pool.submit(Visitor(site).open, nine_handed())
        wait_for_a_solve(tmp_path)
        os.kill(site.worker_ids()[0], signal.SIGKILL)
        with pytest.raises((OSError, HTTPException)):
            doomed.result()
        assert Visitor(site).open(nine_handed()).status == 200


def test_a_solver_process_killed_in_mid_solve_costs_no_request(tmp_path):
    with serving(tmp_path, POKERCALC_WORKERS="1") as site, ThreadPoolExecutor() as pool:
        in_flight = pool.submit(Visitor(site).open, nine_handed())
        wait_for_a_solve(tmp_path)
        for process in children(site.worker_ids()[0]):
            os.kill(process, signal.SIGKILL)
        assert "UTG shoves" in in_flight.result().text


def test_a_clean_stop_finishes_the_requests_in_flight(tmp_path):
    with serving(tmp_path) as site, ThreadPoolExecutor() as pool:
        in_flight = pool.submit(Visitor(site).open, nine_handed())
        wait_for_a_solve(tmp_path)
        site.process.terminate()
        assert "UTG shoves" in in_flight.result().text
        assert site.process.wait(60) == 0
