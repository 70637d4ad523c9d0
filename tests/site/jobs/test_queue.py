import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from calculators.jobs import chores
from calculators.jobs.allowances import solving_time
from calculators.jobs.asking import Asker, StillWorking, computed, ensure_queued, on_behalf_of, patience, withdraw
from calculators.jobs.calls import Call
from calculators.jobs.models import Job, in_seconds
from calculators.jobs.queues import Queue
from calculators.jobs.refusals import BusyError
from pokercalc.engine import InputError
from scripts.serving import eventually
from tests.site.jobs.functions import broken, burn, deliver, doubled, fatal, finish, rest, starts, until_told

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("consumer")]


def started(*call, seconds=0):
    with pytest.raises(StillWorking) as waiting, patience(0):
        computed(*call, seconds=seconds)
    return Job.objects.filter(key=waiting.value.job.key)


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
    with pytest.raises(RuntimeError):
        computed(broken)


def test_asking_again_picks_up_the_same_job_and_its_progress(tmp_path):
    job = started(until_told, tmp_path, 4)
    eventually(lambda: job.get().progress == 0.4)
    assert started(until_told, tmp_path, 4).get() == job.get()
    finish(tmp_path)
    assert (computed(until_told, tmp_path, 4), len(starts(tmp_path))) == (8, 1)


def test_a_job_goes_on_until_its_last_reader_has_withdrawn(tmp_path):
    job = started(until_told, tmp_path, 4)
    withdraw(job.get().key)
    with pytest.raises(StillWorking), patience(3.5):  # another reader, past the moment when it would have stopped
        computed(until_told, tmp_path, 4)
    assert len(starts(tmp_path)) == 1
    assert job.get().is_running
    withdraw(job.get().key)
    eventually(lambda: not job.exists(), seconds=20)  # sooner than an abandoned job stops
    assert computed(doubled, tmp_path / "next", 1) == 2  # which needs the same process


def test_a_job_outlasts_its_worker(tmp_path):
    started(until_told, tmp_path, 4)
    os.kill(eventually(lambda: starts(tmp_path))[0], signal.SIGKILL)
    finish(tmp_path)
    assert computed(until_told, tmp_path, 4) == 8
    assert len(set(starts(tmp_path)) - {os.getpid()}) == 2


def test_a_job_that_keeps_killing_workers_is_given_up(tmp_path):
    job = started(fatal, tmp_path)
    for attempt in (1, 2, 3):
        eventually(lambda: len(starts(tmp_path)) == attempt)  # noqa: B023
        job.update(heard=in_seconds(-6))  # as time would pass
    with pytest.raises(BusyError):
        computed(fatal, tmp_path)
    assert len(starts(tmp_path)) == 3


def test_no_job_waits_behind_those_of_a_later_queue(tmp_path):
    ensure_queued(Call(until_told, (tmp_path / "hand", 4), deliver), Queue.BACKGROUND, "reviewer")
    started(until_told, tmp_path / "long", 4, seconds=5)
    eventually(lambda: starts(tmp_path / "hand") and starts(tmp_path / "long"))
    with patience(20):
        assert computed(doubled, tmp_path, 5) == 10
    finish(tmp_path / "hand")
    finish(tmp_path / "long")
    eventually(lambda: not Job.objects.filter(queue=Queue.BACKGROUND).exists())
    assert (tmp_path / "hand/delivered").read_text() == "8 reviewer"


def test_a_job_that_proves_long_makes_way_for_short_ones(tmp_path):
    job = started(until_told, tmp_path / "long", 4, True)
    eventually(lambda: job.update(expires=in_seconds(30)) and job.get().queue == Queue.LONG)
    with patience(20):
        assert computed(doubled, tmp_path, 5) == 10
    finish(tmp_path / "long")
    assert computed(until_told, tmp_path / "long", 4, True) == 8


def test_a_job_that_reports_no_progress_is_not_taken_for_dead():
    job = started(rest, chores.SILENT_SECONDS + 2)
    eventually(job.ended().exists)
    assert job.get().starts == 1


def test_a_newcomer_goes_before_a_burst_of_jobs(tmp_path):
    with on_behalf_of(Asker("192.0.2.1")):
        started(until_told, tmp_path / "blocker", 1)
        eventually(lambda: starts(tmp_path / "blocker"))
        for number in range(5):
            started(until_told, tmp_path / "burst", number)
    with on_behalf_of(Asker("192.0.2.2")):
        started(doubled, tmp_path, 5)
    finish(tmp_path / "blocker")
    eventually(lambda: starts(tmp_path / "burst"))
    assert starts(tmp_path)
    finish(tmp_path / "burst")


def test_cpu_time_is_charged_and_waiting_is_not():
    if (left := 60 - time.time() % 60) < 5:
        time.sleep(left)  # the count starts again each minute
    with on_behalf_of(Asker("192.0.2.1")):
        computed(burn, 0.3)
    with on_behalf_of(Asker("192.0.2.2")):
        computed(rest, 0.5)
    assert 300 <= solving_time().used("192.0.2.1") < 450
    assert solving_time().used("192.0.2.2") < 150


def test_outcomes_go_when_they_expire_or_take_too_much_room(tmp_path, monkeypatch):
    for number in range(3):
        computed(doubled, tmp_path, number)
    _oldest, middle, newest = Job.objects.order_by("expires")
    monkeypatch.setattr(chores, "_MOST_OUTCOME_BYTES", 2 * len(newest.outcome))
    chores.delete_what_has_expired()
    assert set(Job.objects.all()) == {middle, newest}
    Job.objects.filter(key=middle.key).update(expires=in_seconds(-1))
    eventually(lambda: list(Job.objects.all()) == [newest])  # by the consumer
