import os

import pytest

from calculators.solves.work import StillWorking, computed, patience
from scripts.serving import eventually
from tests.site.solves.functions import finish, starts, until_told


def test_a_job_outlasts_a_restart(start_consumer, tmp_path):
    with start_consumer():
        with pytest.raises(StillWorking) as waiting, patience(0):
            computed(until_told, tmp_path, 4)
        eventually(lambda: starts(tmp_path))
    finish(tmp_path)
    job = waiting.value.job
    with start_consumer():
        eventually(lambda: not job.pursue("") and job.has("solve"))
    assert computed(until_told, tmp_path, 4) == 8
    assert len(set(starts(tmp_path)) - {os.getpid()}) == 2


def test_without_a_consumer_the_request_does_the_work(tmp_path):
    finish(tmp_path)
    with patience(0):
        assert [computed(until_told, tmp_path, 4) for _ in range(2)] == [8, 8]
    assert starts(tmp_path) == [os.getpid()]
