"""Real PostgreSQL and Redis servers, each on a port and in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest
import redis

from scripts.serving import free_port


def program(name):
    path = shutil.which(name) or max(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), default=None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


class Service:
    def __init__(self, url, command, answers, **options):
        self.url = url
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        deadline = time.monotonic() + 60
        while True:
            try:
                answers(url)
                return
            except (psycopg.OperationalError, redis.RedisError):
                assert self.process.poll() is None, f"{command[0]} stopped"
                assert time.monotonic() < deadline
                time.sleep(0.1)

    def stop(self):
        self.process.send_signal(signal.SIGINT)  # on SIGTERM, PostgreSQL waits for every pooled connection to end
        self.process.wait()


@pytest.fixture
def postgres():
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        setup = [program("initdb"), "--auth=trust", "--username=test", "--encoding=UTF8", "--no-sync", folder]
        subprocess.run(setup, user=user, cwd=folder, check=True, capture_output=True)
        service = Service(
            f"postgres://test@127.0.0.1:{port}/postgres",
            [program("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder],
            lambda url: psycopg.connect(url).close(),
            user=user,
            cwd=folder,
        )
        yield service
        service.stop()


@pytest.fixture
def redis_server(tmp_path):
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    service = Service(f"redis://127.0.0.1:{port}/0", command, lambda url: redis.from_url(url).ping(), cwd=tmp_path)
    yield service
    service.stop()
