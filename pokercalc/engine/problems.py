"""What the engine and the readers say about their input: a code and values, which the site puts into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any


class InputError(ValueError):
    """Input that has no answer. `field` names the argument at fault and `index` the item in it, where known."""

    def __init__(self, code: str, field: str = "", index: int | None = None, **values: Any) -> None:
        super().__init__(code, field, index)
        self.code = code
        self.field = field
        self.index = index
        self.values = values

    def __str__(self) -> str:
        place = self.field if self.index is None else f"{self.field}[{self.index}]"
        return " ".join(str(part) for part in (place, self.code, self.values) if part)


@contextmanager
def blaming(field: str, index: int | None = None, **values: Any) -> Iterator[None]:
    """Says where an error lies, for code that doesn't know, such as a reader. The error's own values come first."""
    try:
        yield
    except InputError as error:
        raise InputError(error.code, field, error.index if index is None else index, **values | error.values) from error


@dataclass(frozen=True)
class Notice:
    """Something the reader of a result should know, such as that the prizes were rescaled."""

    code: str
    values: dict[str, Any] = field(default_factory=dict)
