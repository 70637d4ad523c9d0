"""The lines of a list, what became of each, and what the user has said about them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pokercalc.engine import InputError, Notice

from ..numbers import Quantity
from .rows import is_date, lines_of, rows_of

T = TypeVar("T")
_MOST_NOTICES = 20
_QUESTIONS = ("which_column", "which_names", "which_decimal_mark")


@dataclass(frozen=True)
class Choices:
    lines: Mapping[int, bool] = field(default_factory=dict)  # by number: in or out
    column: int | None = None  # of the stacks or the prizes
    names: int | None = None
    decimal_mark: str = ""  # "none" makes every mark before three digits a thousands mark
    printed: bool = False  # the site wrote this list itself, so nothing in it is in doubt
    confirmed: bool = False  # the user has seen how it was read


@dataclass(eq=False, slots=True)
class SheetLine:
    number: int
    text: str
    wanted: bool  # the user has switched it in
    left_out: str = ""  # the reason
    doubt: str = ""  # why it may not belong, though it was read
    read: list[tuple[str, Quantity]] = field(default_factory=list)  # a name or places, and an amount

    def leave_out(self, reason: str) -> None:
        self.left_out = "" if self.wanted else reason


class Sheet(Generic[T]):
    """One reading of a list. It outlives a refusal, so that the user can answer by switching a line or a column."""

    def __init__(self, text: str, reader: Callable[["Sheet[T]"], T], choices: Choices | None = None) -> None:
        self.text = text
        self.choices = choices or Choices()
        self.lines: list[SheetLine] = []
        self.columns: dict[int, str] = {}  # the heading or first cell of each that may hold the amounts
        self.name_columns: dict[int, str] = {}
        self.column = self.choices.column
        self.names = self.choices.names
        self.decimal_mark = self.choices.decimal_mark
        self.asked: SheetLine | None = None
        self.problem: InputError | None = None
        try:
            self._value = reader(self)
        except InputError as error:
            self.problem = error

    def result(self) -> T:
        if self.problem:
            raise self.problem
        return self._value

    def split(self, regroup: Callable[[list[str]], list[str]] = list) -> None:
        for number, text in enumerate(regroup(rows_of(lines_of(self.text)))):
            line = SheetLine(number, text, wanted=self.choices.lines.get(number, self.choices.printed))
            self.lines.append(line)
            if self.choices.lines.get(number) is False:
                line.left_out = "switched_out"
            elif is_date(text):
                line.leave_out("title")

    def kept(self) -> list[SheetLine]:
        return [line for line in self.lines if not line.left_out]

    def ask(self, line: SheetLine, code: str, **values: Any) -> None:
        """Stop, unless the user has already said that this line belongs."""
        if not line.wanted:
            self.asked = line
            raise InputError(code, text=_tidy(line), **values)

    @property
    def has_question(self) -> bool:
        return bool(self.problem and (self.asked or self.problem.code in _QUESTIONS))

    def notices(self) -> tuple[Notice, ...]:
        """Doubts come first, then lines with a figure, since those are the ones that can change an answer."""
        noted = [line for line in self.lines if line.left_out or line.doubt]
        noted.sort(key=lambda line: (bool(line.left_out), line.left_out in ("heading", "no_figure")))
        notices = [Notice(f"left_out_{it.left_out}" if it.left_out else it.doubt, {"text": _tidy(it)}) for it in noted]
        if len(notices) > _MOST_NOTICES:
            notices[_MOST_NOTICES:] = [Notice("more_left_out", {"count": len(notices) - _MOST_NOTICES})]
        if self.decimal_mark in (".", ","):
            notices.insert(0, Notice("decimal_point" if self.decimal_mark == "." else "decimal_comma"))
        return tuple(notices)


def _tidy(line: SheetLine) -> str:
    return " ".join(line.text[:200].split())
