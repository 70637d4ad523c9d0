"""What a job is asked to do, and what comes of it."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import calculators
import pokercalc
from pokercalc.engine import InputError


@cache
def release() -> str:
    """A digest of all the code and tables, so that no change to them can serve an old result."""
    digest = hashlib.sha256()
    for package in (pokercalc, calculators):
        for path in sorted(Path(*package.__path__).rglob("*")):
            if path.suffix in (".py", ".npz"):
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class JobOutcome(NamedTuple):
    result: Any = None
    error: Exception | None = None

    def value(self) -> Any:
        if self.error:
            raise self.error
        return self.result


class Call(NamedTuple):
    """The functions are module-level ones, and the arguments can be pickled and told apart by their repr."""

    function: Callable[..., Any]  # it must not use the database
    arguments: tuple[object, ...]
    # For a job that nobody waits for. It is given the Outcome, the client and the arguments, in place of keeping them.
    deliver: Callable[..., None] | None = None

    @property
    def key(self) -> str:
        question = f"{release()} {self.function.__module__}.{self.function.__qualname__} {self.arguments!r}"
        return hashlib.sha256(question.encode()).hexdigest()

    def run(self, progress: Callable[[float], None]) -> JobOutcome:
        keywords = {"progress": progress} if "progress" in inspect.signature(self.function).parameters else {}
        try:
            return JobOutcome(self.function(*self.arguments, **keywords))
        except InputError as error:
            return JobOutcome(error=error)
