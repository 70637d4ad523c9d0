import os
import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from pathlib import Path

import pytest

from scripts.serving import eventually, serving
from tests.hands import bubble_hand
from tests.server.visitor import Visitor, manage, nine_handed

pytestmark = pytest.mark.slow

NINE_HANDED = b'{"stacks": [9, 12, 15, 18, 21, 24, 27, 30, 33], "small_blind": 1, "big_blind": 2, "payouts": [5, 3, 2]}'


def query(data_dir, sql):
    with closing(sqlite3.connect(data_dir / "pokercalc.sqlite3")) as database:
        return database.execute(sql).fetchall()


def wait_for_a_solve(data_dir):
    eventually(lambda: query(data_dir, "SELECT key FROM jobs_job WHERE state = 'running'"))


def serving_with_a_consumer(data_dir, **settings):
    return serving(data_dir, POKERCALC_WORKERS="1", **settings)


def has_ended(pid):
    try:
        return not Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return True


def test_a_class_behind_one_address_each_change_a_stack(tmp_path):
    with serving_with_a_consumer(tmp_path) as site, ThreadPoolExecutor(30) as pool:
        paths = [f"/push-fold/?stacks={2000 + n},1500,900&small_blind=100&big_blind=200&payouts=6,4" for n in range(30)]
        assert set(pool.map(lambda path: Visitor(site).open(path).status, paths)) == {200}
        assert site.url in (tmp_path / "site.log").read_text()


def test_a_web_worker_killed_in_mid_solve_costs_that_request(tmp_path):
    with serving_with_a_consumer(tmp_path) as site, ThreadPoolExecutor() as pool:
        doomed = pool.submit(Visitor(site).open, nine_handed())
        wait_for_a_solve(tmp_path)
        os.kill(site.worker_ids()[0], signal.SIGKILL)
        with pytest.raises((OSError, HTTPException)):
            doomed.result()
        assert Visitor(site).open(nine_handed()).status == 200


def test_a_consumer_killed_in_mid_solve_costs_no_request_and_is_replaced(tmp_path):
    with serving_with_a_consumer(tmp_path) as site, ThreadPoolExecutor() as pool:
        killed = site.consumer_ids()
        in_flight = pool.submit(Visitor(site).ask, "/api/v1/pushfold", NINE_HANDED)
        wait_for_a_solve(tmp_path)
        for process in killed:
            os.kill(process, signal.SIGKILL)
        assert in_flight.result().status == 200
        eventually(lambda: len(set(site.consumer_ids()) - set(killed)) == len(killed))


def test_a_clean_stop_finishes_the_requests_in_flight_and_leaves_no_process(tmp_path):
    with serving_with_a_consumer(tmp_path) as site, ThreadPoolExecutor() as pool:
        consumer = site.consumer_ids()
        in_flight = pool.submit(Visitor(site).open, "/api/v1/pushfold", NINE_HANDED)
        wait_for_a_solve(tmp_path)
        site.process.terminate()
        assert in_flight.result().status == 200
        assert site.process.wait(60) == 0
        eventually(lambda: all(map(has_ended, consumer)))


def test_while_no_file_can_be_written_quick_pages_answer_and_the_rest_say_why(tmp_path):
    with serving_with_a_consumer(tmp_path) as site:
        visitor = Visitor(site)

        def limit_files_to(size):
            for process in site.worker_ids() + site.consumer_ids():
                resource.prlimit(process, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        visitor.save("Before")
        limit_files_to(0)
        assert "33.60" in visitor.open("/icm/").text
        for refused in (visitor.open(nine_handed()), visitor.try_to_save("During"), visitor.upload(bubble_hand())):
            assert (refused.status, "disk is full" in refused.text) == (503, True)
        assert visitor.open("/healthz").status == 503
        limit_files_to(resource.RLIM_INFINITY)
        assert visitor.open("/healthz").status == 200
        assert "UTG shoves" in visitor.open_solved(nine_handed()).text
        assert visitor.upload(bubble_hand()).status == 200


def test_a_data_folder_that_everyone_could_read_becomes_private(tmp_path):
    tmp_path.chmod(0o755)
    assert manage(tmp_path, "check").returncode == 0
    assert tmp_path.stat().st_mode & 0o777 == 0o700
