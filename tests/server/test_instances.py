import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import psycopg
import pytest
import redis

from scripts.serving import COMMAND, eventually, serving
from tests.hands import bubble_hand
from tests.server.visitor import Visitor, nine_handed

pytestmark = pytest.mark.slow


def test_two_instances_start_at_once_share_everything_and_outlive_their_services(tmp_path, postgres, redis_server):
    settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis_server.url, "POKERCALC_WORKERS": "1"}
    settings["POKERCALC_SECRET_KEY"] = "the same for both"
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        sites = pool.map(lambda name: running.enter_context(serving(tmp_path / name, **settings)), "ab")
        first, second = map(Visitor, list(sites))

        link = first.save("Shared")
        assert "<h1>Shared</h1>" in second.open(link).text
        assert second.open("/icm/").text.count("9-max Sit") == 1

        assert "UTG shoves" in first.open_solved(nine_handed()).text
        with psycopg.connect(postgres.url, autocommit=True) as database:
            solved = eventually(lambda: database.execute("SELECT key, state, starts FROM jobs_job").fetchall())
            assert "UTG shoves" in second.open_solved(nine_handed()).text
            assert sorted(database.execute("SELECT key, state, starts FROM jobs_job")) == sorted(solved)
            database.execute("UPDATE jobs_usage SET amount = 1000000 WHERE key LIKE 'saves:%'")
            assert second.try_to_save("One too many").status == 429
            database.execute("DELETE FROM jobs_usage")

        redis_server.stop()
        assert "UTG shoves" in first.open(nine_handed()).text
        refused = first.open(nine_handed(1))
        assert (refused.status, "The queue of solves is away" in refused.text) == (503, True)
        assert "<h1>No Redis</h1>" in second.open(first.save("No Redis")).text
        review = urlsplit(first.upload(bubble_hand(cards="Ah Ad")).url).path
        assert "The queue of solves is away" in first.open(review).text
        redis_server.start()
        assert "UTG shoves" in first.open_solved(nine_handed(1)).text
        eventually(lambda: "Blunder: " in first.open(review).text)

        postgres.stop()
        assert "33.60" in first.open("/icm/").text
        refused = first.open(nine_handed(2))
        assert (refused.status, "The database is away" in refused.text) == (503, True)
        refused = first.try_to_save("No database")
        assert (refused.status, "Nothing can be saved" in refused.text, "No database" in refused.text) == (
            503,
            True,
            True,
        )
        assert (first.open(link).status, first.open("/healthz").status) == (503, 200)

        postgres.start()
        eventually(lambda: "UTG shoves" in first.open(nine_handed(2)).text)


def test_a_worker_on_another_machine_takes_the_sites_jobs(tmp_path, postgres, redis_server):
    shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis_server.url, "POKERCALC_WORKERS": "1"}
    environment = os.environ | shared | {"POKERCALC_DATA_DIR": str(tmp_path / "worker")}
    with serving(tmp_path / "site", **shared) as site:
        for process in site.consumer_ids():
            os.kill(process, signal.SIGSTOP)
        # Or Redis would hand a job to a stopped worker.
        redis.from_url(redis_server.url).client_kill_filter(_type="normal", skipme=True)
        with subprocess.Popen([COMMAND, "worker"], env=environment) as worker:
            try:
                eventually(lambda: "UTG shoves" in Visitor(site).open(nine_handed()).text, 120)
            finally:
                worker.terminate()
        assert worker.returncode == 0
