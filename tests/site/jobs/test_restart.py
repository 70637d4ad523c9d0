import os
from pathlib import Path

import pytest

from calculators.jobs.asking import StillWorking, computed, patience
from calculators.jobs.calls import Call
from calculators.jobs.models import Job, in_seconds
from calculators.jobs.refusals import BusyError
from scripts.serving import eventually
from tests.site.jobs.functions import doubled, finish, starts, until_told

pytestmark = pytest.mark.slow


def test_a_job_outlasts_a_restart(start_consumer, tmp_path):
    with start_consumer():
        with pytest.raises(StillWorking), patience(0):
            computed(until_told, tmp_path, 4)
        eventually(lambda: starts(tmp_path))
    finish(tmp_path)
    with start_consumer():
        eventually(Job.objects.ended().exists)  # though nobody asks again
    assert computed(until_told, tmp_path, 4) == 8
    assert len(set(starts(tmp_path)) - {os.getpid()}) == 2


def test_with_no_worker_nothing_is_solved_in_the_request_and_the_cause_is_named(start_consumer, tmp_path):
    with pytest.raises(StillWorking), patience(0):
        computed(doubled, tmp_path, 4)
    Job.objects.update(heard=in_seconds(-21))
    with pytest.raises(BusyError) as refusal:
        computed(doubled, tmp_path, 4)
    assert (refusal.value.status, refusal.value.title, starts(tmp_path)) == (503, "No worker is taking solves", [])
    with start_consumer():
        eventually(Job.objects.ended().exists)


def test_a_damaged_queue_loses_no_job(start_consumer, settings, tmp_path):
    with pytest.raises(StillWorking), patience(0):
        computed(doubled, tmp_path, 4)
    files = [file for file in Path(settings.DATA_DIR, "queues").rglob("*") if file.is_file()]
    assert files
    for file in files:
        file.write_bytes(b"damaged")
    with start_consumer():
        # The silence is dated from here, since a consumer can be slow to start.
        Job.objects.update(heard=in_seconds(-6), expires=in_seconds(30))
        assert computed(doubled, tmp_path, 4) == 8
        Job.objects.filter(key=Call(doubled, (tmp_path, 4)).key).update(outcome=b"damaged")
        assert (computed(doubled, tmp_path, 4), len(starts(tmp_path))) == (8, 2)
