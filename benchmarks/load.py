"""The site under more solves than it can do, from this process, while one visitor uses the ICM page."""

import tempfile
import time
import urllib.error
import urllib.request
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from statistics import quantiles

from benchmarks.figures import Figure, worker_megabytes
from benchmarks.pages import fetch, final_table_path
from scripts.serving import serving

_CLIENTS = 20
_SECONDS = 60
# Far less than Retry-After asks for, as an impatient client would wait.
_PAUSE_AFTER_REFUSAL = 0.2


def _keep_asking(url: str, client: int, tables: Iterator[int], until: float) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    while time.monotonic() < until:
        headers = {"X-Forwarded-For": f"192.0.2.{client}"}
        request = urllib.request.Request(url + final_table_path(next(tables)), headers=headers)
        try:
            with urllib.request.urlopen(request, timeout=30) as reply:
                reply.read()
            outcomes["solved"] += 1
        except urllib.error.HTTPError as error:
            outcomes["refused" if error.code in (429, 503) and error.headers["Retry-After"] else "failed"] += 1
            time.sleep(_PAUSE_AFTER_REFUSAL)
        except OSError:
            outcomes["failed"] += 1
    return outcomes


def measure() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as data_dir,
        serving(Path(data_dir), POKERCALC_TRUSTED_PROXIES="1") as site,
        ThreadPoolExecutor(_CLIENTS) as pool,
    ):
        until, tables = time.monotonic() + _SECONDS, count()
        clients = [pool.submit(_keep_asking, site.url, client, tables, until) for client in range(_CLIENTS)]
        times, memory = [], []
        while (started := time.monotonic()) < until:
            fetch(f"{site.url}/icm/")
            times.append(1000 * (time.monotonic() - started))
            memory.append(worker_megabytes(site, "VmRSS"))
            time.sleep(0.1)
        outcomes = sum((client.result() for client in clients), Counter[str]())
    beside = f"{outcomes['solved']} pages solved, {outcomes['refused']} refused"
    yield Figure(f"Failures and timeouts, {_CLIENTS} clients for {_SECONDS} s", outcomes["failed"], "", 0, beside)
    yield Figure("ICM page meanwhile, 95th percentile", quantiles(times, n=20)[-1], "ms", 300)
    third = len(memory) // 3
    yield Figure(
        "Largest worker with its solver process, last third",
        max(memory[-third:]),
        "MB",
        beside=f"{max(memory[third:-third]):.0f} MB in the middle third",
    )
