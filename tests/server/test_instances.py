import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import redis

from scripts.serving import COMMAND, eventually, serving
from tests.server.visitor import Visitor, nine_handed


def test_two_instances_start_at_once_share_everything_and_outlive_their_services(tmp_path, postgres, redis_server):
    settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis_server.url, "POKERCALC_WORKERS": "1"}
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        sites = pool.map(lambda name: running.enter_context(serving(tmp_path / name, **settings)), "ab")
        first, second = map(Visitor, list(sites))

        link = first.save("Shared")
        assert "<h1>Shared</h1>" in second.open(link).text
        assert second.open("/icm/").text.count("9-max Sit") == 1

        store = redis.from_url(redis_server.url)
        assert first.open("/push-fold/").status == 200
        eventually(lambda: first.open("/push-fold/") and len(store.keys("*:solve:*")) == 2)  # a page waits only so long
        (saves,), solves = store.keys("*:saves:*"), store.keys("*:solve:*")
        store.set(saves, 10**6)
        assert second.try_to_save("One too many").status == 429
        for key in solves:
            store.expire(key, 10**6)  # solving again would put the expiry back to an hour
        assert second.open("/push-fold/").status == 200
        assert [store.ttl(key) > 10**5 for key in solves] == [True, True]

        redis_server.stop()
        assert "UTG shoves" in first.open(nine_handed()).text
        assert "<h1>No Redis</h1>" in second.open(first.save("No Redis")).text

        postgres.stop()
        assert "33.60" in first.open("/icm/").text
        assert "UTG shoves" in first.open("/push-fold/").text
        refused = first.try_to_save("No database")
        assert (refused.status, "Nothing can be saved" in refused.text, "No database" in refused.text) == (
            503,
            True,
            True,
        )
        assert (first.open(link).status, first.open("/healthz").status) == (503, 200)


def test_a_worker_with_only_redis_in_common_takes_the_sites_jobs(tmp_path, redis_server):
    store = redis.from_url(redis_server.url)
    environment = os.environ | {"REDIS_URL": redis_server.url, "POKERCALC_DATA_DIR": str(tmp_path / "worker")}
    with serving(tmp_path / "site", REDIS_URL=redis_server.url, POKERCALC_WORKERS="1") as site:
        eventually(lambda: store.keys("*:consumer:*"))
        for process in site.consumer_ids():
            os.kill(process, signal.SIGSTOP)
        store.client_kill_filter(_type="normal", skipme=True)  # or Redis would hand a job to a stopped worker
        store.flushall()
        with subprocess.Popen([COMMAND, "worker"], env=environment) as worker:
            try:
                eventually(lambda: store.keys("*:consumer:*"))
                store.config_resetstat()
                assert "UTG shoves" in Visitor(site).open(nine_handed()).text
                assert store.info("commandstats")["cmdstat_zadd"]["calls"] >= 2
                eventually(lambda: not store.keys("*:call:*"))  # only a worker removes these
            finally:
                worker.terminate()
        assert worker.returncode == 0
