import os
from contextlib import ExitStack

import pytest

from scripts.services import running_postgres, running_redis


def where_installed(running):
    with ExitStack() as stack:
        try:
            service = stack.enter_context(running())
        except FileNotFoundError as missing:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
        yield service


@pytest.fixture
def postgres():
    yield from where_installed(running_postgres)


@pytest.fixture
def redis_server():
    yield from where_installed(running_redis)
