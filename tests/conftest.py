import gc
from collections import Counter

import pytest
from django.core.cache import cache
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # A parsed page is tens of thousands of objects. By default, a sixth of the time goes to looking through them.
    gc.set_threshold(100_000)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        if marker := item.get_closest_marker("slow_after"):
            cases[item.function] += 1
            if cases[item.function] > marker.args[0]:
                item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # all that is loaded by now stays, so no collection need go through it


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """Each process has a data folder of its own, so its database needs no other name."""
