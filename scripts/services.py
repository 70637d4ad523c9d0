"""Real PostgreSQL and Redis servers, each on a port and in a folder of its own, for the tests and the benchmark."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg
import redis

from scripts.serving import free_port


def program(name: str) -> str:
    """Raises FileNotFoundError. Debian keeps PostgreSQL's programs off the PATH."""
    path = shutil.which(name) or max(map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), default=None)
    if path is None:
        raise FileNotFoundError(f"{name} is not installed")
    return path


@dataclass
class Service:
    url: str
    command: list[str]
    ask: Callable[[str], object]
    folder: str
    user: str | None = None

    def start(self) -> None:
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(self.command, stdout=quiet, stderr=quiet, user=self.user, cwd=self.folder)
        deadline = time.monotonic() + 60
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command[0]} did not start")
            time.sleep(0.1)

    def _answers(self) -> bool:
        try:
            self.ask(self.url)
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True

    def stop(self) -> None:
        self.process.send_signal(signal.SIGINT)  # on SIGTERM, PostgreSQL waits for every pooled connection to end
        self.process.wait()


@contextmanager
def _running(service: Service) -> Iterator[Service]:
    service.start()
    try:
        yield service
    finally:
        service.stop()


@contextmanager
def running_postgres() -> Iterator[Service]:
    user, port = "postgres" if os.geteuid() == 0 else None, free_port()  # it refuses to run as root
    setup = [program("initdb"), "--auth=trust", "--username=test", "--encoding=UTF8", "--no-sync"]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        subprocess.run([*setup, folder], user=user, cwd=folder, check=True, capture_output=True)
        command = [program("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        url = f"postgres://test@127.0.0.1:{port}/postgres"
        with _running(Service(url, command, lambda url: psycopg.connect(url).close(), folder, user)) as service:
            yield service


@contextmanager
def running_redis() -> Iterator[Service]:
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
    url = f"redis://127.0.0.1:{port}/0"
    with (
        tempfile.TemporaryDirectory() as folder,
        _running(Service(url, command, lambda url: redis.Redis.from_url(url).ping(), folder)) as service,
    ):
        yield service
