"""One measurement, and ways to take it."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from scripts.serving import Site

_MILLISECONDS = {"ms": 1, "s": 1000}


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    beside: str = ""  # a peer or a baseline

    def row(self, baseline_ms: float) -> str:
        target = ratio = ""
        if self.unit in _MILLISECONDS:
            ratio = _rounded(self.value * _MILLISECONDS[self.unit] / baseline_ms, 2)
        if self.at_most is not None:
            target = f"{self.at_most:g} {self.unit}" + ("" if self.value <= self.at_most else " MISSED")
        return f"| {self.name} | {_rounded(self.value, 3)} {self.unit} | {ratio} | {target} | {self.beside} |"


def _rounded(value: float, digits: int) -> str:
    return f"{float(f'{value:.{digits}g}'):g}"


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
