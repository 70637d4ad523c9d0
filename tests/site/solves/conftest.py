import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from django.core.cache import cache

from calculators.solves.jobs import consumer_entry
from scripts.serving import COMMAND, eventually


@contextmanager
def consuming():
    """A real `pokercalc worker` with one slot, on the tests' data folder."""
    environment = os.environ | {"POKERCALC_WORKERS": "1", "PYTHONPATH": str(Path(__file__).parents[3])}
    process = subprocess.Popen([COMMAND, "worker"], env=environment, start_new_session=True)
    try:
        eventually(lambda: cache.has_key(consumer_entry()))
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture(scope="module")
def _consumer():
    with consuming():
        yield


@pytest.fixture
def consumer(_consumer, _empty_cache):
    cache.set(consumer_entry(), True, 4)  # emptying the cache took it, and the next heartbeat is up to a second away


@pytest.fixture
def start_consumer():
    return consuming
