"""One measurement, and ways to take it."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from scripts.serving import Site


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    beside: str = ""  # a peer or a baseline

    def __str__(self) -> str:
        target = ""
        if self.at_most is not None:
            target = f"{self.at_most:g} {self.unit}" + ("" if self.value <= self.at_most else " MISSED")
        return f"| {self.name} | {float(f'{self.value:.3g}'):g} {self.unit} | {target} | {self.beside} |"


def milliseconds(work: Callable[[], object], runs: int = 7) -> float:
    """The median wall time, after one run that loads whatever is loaded once."""
    work()
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return 1000 * median(times)


def megabytes(pid: int, measure: str = "VmHWM") -> float:
    """A process's peak resident memory on Linux, or with "VmRSS" its present one."""
    return int(re.findall(rf"{measure}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def worker_megabytes(site: Site, measure: str = "VmHWM") -> float:
    """The largest web worker, together with the largest of the consumer's processes."""
    return sum(max(megabytes(pid, measure) for pid in group) for group in (site.worker_ids(), site.consumer_ids()))
