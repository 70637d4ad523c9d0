"""Runs the site as a process of its own, for the browser tests, the benchmark and CI."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

COMMAND = Path(sys.executable).with_name("pokercalc")


Found = TypeVar("Found")


def eventually(look: Callable[[], Found], seconds: float = 60) -> Found:
    """The first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.005)
    return found


def children(pid: int) -> list[int]:
    return [int(child) for tasks in Path(f"/proc/{pid}").glob("task/*/children") for child in tasks.read_text().split()]


@dataclass(frozen=True)
class Site:
    url: str
    process: subprocess.Popen[bytes]

    def worker_ids(self) -> list[int]:
        """The web workers."""
        return [pid for pid in children(self.process.pid) if pid not in self.consumer_ids()]

    def consumer_ids(self) -> list[int]:
        """The consumer, then the processes under it."""
        found = [pid for pid in children(self.process.pid) if b"--beside" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        return found + [pid for consumer in found for pid in children(consumer)]

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(data_dir: Path, command: Path = COMMAND, *, port: int = 0, **settings: str) -> Iterator[Site]:
    """The site, by default on a free port, once it answers. Its log is `site.log` in the data folder."""
    port, log_path = port or free_port(), data_dir / "site.log"
    data_dir.mkdir(parents=True, exist_ok=True)
    # The compiled loops are kept beside the source, so that each new data folder needn't compile them again.
    environment = {"NUMBA_CACHE_DIR": ""} | os.environ | {"POKERCALC_DATA_DIR": str(data_dir)} | settings
    with log_path.open("ab") as log:
        process = subprocess.Popen(
            [command, "--port", str(port)], env=environment, cwd=data_dir, stderr=log, start_new_session=True
        )
    site = Site(f"http://127.0.0.1:{port}", process)
    try:
        deadline = time.monotonic() + 120
        while not _answers(site.url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The site did not start:\n{log_path.read_text()}")
            time.sleep(0.1)
        with suppress(TimeoutError, OSError):  # a page that is asked for sooner shows its progress, not its result
            eventually(lambda: _has_all_its_solvers(site), 30)
        yield site
    finally:
        site.kill()


def _has_all_its_solvers(site: Site) -> bool:
    """The consumer starts them one after another, and a test that stops them must not miss the last."""
    before = site.consumer_ids()
    time.sleep(0.2)
    return len(before) > 1 and site.consumer_ids() == before


def _answers(url: str) -> bool:
    try:
        with urllib.request.urlopen(f"{url}/healthz", timeout=10):
            return True
    except OSError:
        return False
