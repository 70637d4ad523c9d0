import os
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.core.cache import cache

from calculators.solves.allowances import BusyError, computing_time
from calculators.solves.work import Asker, StillWorking, computed, on_behalf_of, patience
from pokercalc.engine import InputError
from scripts.serving import eventually
from tests.site.solves.functions import broken, burn, doubled, fatal, finish, rest, starts, tally, until_told

pytestmark = pytest.mark.usefixtures("consumer")


def started(*call):
    with pytest.raises(StillWorking) as waiting, patience(0):
        computed(*call)
    return waiting.value.job


def test_thirty_readers_cause_one_solve_in_another_process(tmp_path):
    with ThreadPoolExecutor(30) as pool:
        assert set(pool.map(lambda _: computed(doubled, tmp_path, 21), range(30))) == {42}
    (solver,) = starts(tmp_path)
    assert solver != os.getpid()


def test_a_refusal_comes_back_whole(tmp_path):
    with pytest.raises(InputError) as refusal:
        computed(doubled, tmp_path, -1)
    error = refusal.value
    assert (error.code, error.field, error.index, error.values) == ("negative", "stacks", 1, {"value": -1})


def test_a_fault_is_raised_in_the_request():
    with pytest.raises(ZeroDivisionError):
        computed(broken)


def test_asking_again_picks_up_the_same_job_and_its_progress(tmp_path):
    job = started(until_told, tmp_path, 4)
    eventually(lambda: job.progress == 0.4)
    assert started(until_told, tmp_path, 4) == job
    finish(tmp_path)
    assert (computed(until_told, tmp_path, 4), len(starts(tmp_path))) == (8, 1)


def test_a_job_goes_on_until_its_last_reader_has_withdrawn(tmp_path):
    job = started(until_told, tmp_path, 4)
    job.withdraw()
    with pytest.raises(StillWorking), patience(3.5):  # another reader, past the moment when it would have stopped
        computed(until_told, tmp_path, 4)
    assert len(starts(tmp_path)) == 1
    assert job.heartbeat
    job.withdraw()
    eventually(lambda: job.heartbeat is None, seconds=20)  # sooner than an abandoned job stops
    assert not job.has("solve")


def test_a_job_outlasts_its_worker(tmp_path):
    started(until_told, tmp_path, 4)
    os.kill(eventually(lambda: starts(tmp_path))[0], signal.SIGKILL)
    finish(tmp_path)
    assert computed(until_told, tmp_path, 4) == 8
    assert len(set(starts(tmp_path)) - {os.getpid()}) == 2


def test_a_job_that_keeps_killing_workers_is_given_up(tmp_path):
    job = started(fatal, tmp_path)
    for attempt in (1, 2, 3):
        eventually(lambda: job.pursue("") and len(starts(tmp_path)) == attempt)  # noqa: B023
        cache.delete_many([job.entry("running"), job.entry("queued")])  # as they would expire
    with pytest.raises(BusyError):
        computed(fatal, tmp_path)
    assert len(starts(tmp_path)) == 3


def test_long_jobs_leave_a_process_for_short_ones(tmp_path):
    folders = [tmp_path / name for name in "abc"]
    jobs = [started(until_told, folder, 4, True) for folder in folders]
    eventually(lambda: sum(job.pursue("") and job.has("long") for job in jobs) == 3)
    with patience(20):
        assert computed(doubled, tmp_path, 5) == 10
    for folder in folders:
        finish(folder)
    assert [computed(until_told, folder, 4, True) for folder in folders] == [8, 8, 8]


def test_a_newcomer_goes_before_a_burst_of_jobs(tmp_path):
    blockers = [tmp_path / name for name in "ab"]
    with on_behalf_of(Asker("192.0.2.1")):
        for folder in blockers:
            started(until_told, folder, 1)
            eventually(lambda: starts(folder))  # noqa: B023
        for number in range(5):
            started(until_told, tmp_path / "burst", number)
    with on_behalf_of(Asker("192.0.2.2")):
        started(doubled, tmp_path, 5)
    finish(blockers[0])
    eventually(lambda: starts(tmp_path / "burst"))
    assert starts(tmp_path)
    finish(blockers[1])
    finish(tmp_path / "burst")


def test_cpu_time_is_charged_and_waiting_is_not():
    if (left := 60 - time.time() % 60) < 5:
        time.sleep(left)  # the count starts again each minute
    with on_behalf_of(Asker("192.0.2.1")):
        computed(burn, 0.3)
    with on_behalf_of(Asker("192.0.2.2")):
        computed(rest, 0.5)
    assert 300 <= computing_time().used("192.0.2.1") < 450
    assert computing_time().used("192.0.2.2") < 150


def test_a_heartbeat_that_falls_in_the_jobs_own_write_does_not_lock_the_cache(settings, tmp_path):
    started(tally, str(tmp_path))
    eventually(lambda: starts(tmp_path))
    with closing(sqlite3.connect(settings.DATA_DIR / "cache/000/cache.db", timeout=10, isolation_level=None)) as other:
        for _ in range(4):
            other.execute("BEGIN IMMEDIATE")
            time.sleep(0.4)  # the job waits for the lock, and its heartbeat falls due
            other.execute("COMMIT")
            time.sleep(0.2)
    finish(tmp_path)
    assert computed(tally, str(tmp_path)) == "done"
    assert len(starts(tmp_path)) == 1


def test_an_expired_entry_leaves_the_disk_though_nobody_uses_the_site(settings):
    cache.set("large", b"x" * 10**5, 0.5)
    files = list(Path(settings.DATA_DIR, "cache").rglob("*.val"))
    assert files
    eventually(lambda: not any(file.exists() for file in files))
