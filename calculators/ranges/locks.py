"""Locked ranges: their part of the form, and its buttons. A row holds the hands of one move at one decision."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol

from django import forms
from django.utils.translation import gettext
from pydantic import TypeAdapter, ValidationError

from calculators.core import figures
from calculators.core.fields import TypedField, hidden_field
from calculators.core.forms import Button, CalculatorForm, FormData, NotedForm, NotedFormSet
from pokercalc.engine import InputError, blaming
from pokercalc.engine.cards import HAND_INDEX, range_percent, range_text, top_hands
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_range

from .display import DisplayForm
from .navigator import Selection

# A push/fold table of ten has fewer decisions than this.
MAX_LOCKS = 180
# Reading is quick, but not so quick that every lock may be as long as one can be.
_LONGEST_TOTAL = 5 * MAX_RANGE_LENGTH
_LONGEST_UNDO = 20_000  # characters: some dozens of strokes
_UNDO = TypeAdapter(list[dict[int, str]])  # for each stroke, the text that each row had before it


def read_locked_ranges(texts: Sequence[Sequence[str]]) -> list[list[tuple[float, ...]]]:
    """The ranges of each lock."""
    if sum(len(text) for lock in texts for text in lock) > _LONGEST_TOTAL:
        raise InputError("too_long", "locks", limit=_LONGEST_TOTAL)
    found = []
    for index, lock in enumerate(texts):
        with blaming("locks", index):
            found.append([tuple(read_range(text).tolist()) for text in lock])
    return found


class LockForm(NotedForm):
    decision = hidden_field()  # by row
    move = hidden_field()
    range = TypedField(
        "",
        lambda text: " ".join(text.split()),
        limit=MAX_RANGE_LENGTH,
        widget=forms.Textarea({"rows": 2, "spellcheck": "false", "autocapitalize": "off"}),
    )


LockFormSet: Any = forms.formset_factory(
    LockForm, NotedFormSet, extra=0, can_delete=True, max_num=MAX_LOCKS, absolute_max=MAX_LOCKS, validate_max=True
)


class Locks:
    """A lock rests while one of its players is away from the table, and holds again if the player is restored."""

    def __init__(self, page: CalculatorForm, seating: Sequence[int], label: Callable[[Selection, str], str]) -> None:
        self.formset: NotedFormSet = page.add("locks", LockFormSet)
        self.in_force: list[tuple[LockForm, Selection]] = []
        for form in self.formset.kept().values():
            if seats := Selection.read(form.typed("decision")).in_seats(seating):
                form["range"].label = label(seats, form.typed("move"))
                self.in_force.append((form, seats))
            else:
                form["range"].label = gettext("Not in use: one of its players has left the table")

    @staticmethod
    def initial_from(locks: Sequence[tuple[Selection, str, str]], seating: Sequence[int]) -> list[dict[str, str]]:
        return [{"decision": str(seats.in_rows(seating)), "move": move, "range": text} for seats, move, text in locks]

    def to_inputs(self) -> list[tuple[Selection, str, str]]:
        return [(seats, form.typed("move"), form.cleaned_data["range"] or "") for form, seats in self.in_force]

    def add_hints(self) -> None:
        for form, _seats in self.in_force:
            share = figures.percent(range_percent(read_range(form.typed("range"))) / 100)
            form.hints["range"] = gettext("{share} of hands").format(share=share)

    def field_for(self, row: int) -> forms.BoundField:
        # A link's locks are all in the form, also those for seats that the table doesn't have.
        listed = [form for form, _seats in self.in_force] if self.formset.is_bound else list(self.formset)
        return listed[row]["range"]


class HasLocks(Protocol):
    display: DisplayForm


def _rows_at(text: FormData, decision: Selection) -> dict[int, dict[str, Any]]:
    rows = enumerate(text["locks"])
    return {number: row for number, row in rows if Selection.read(row["decision"] or "").same_as(decision)}


def lock(form: HasLocks, text: FormData, argument: str) -> None:
    """The argument is a decision and each move's hands, as in `3_0A:C=QQ-99;A=KK+`."""
    seats, _colon, ranges = argument.partition(":")
    decision = form.display.rows_of(seats)
    unlock(form, text, seats)
    rows = {row["move"]: row for row in _rows_at(text, decision).values()}
    for move, _equals, hands in (each.partition("=") for each in ranges.split(";")[:MAX_LOCKS]):
        if move not in rows:
            text["locks"].append(rows.setdefault(move, {"decision": str(decision), "move": move}))
        rows[move].update(range=hands, DELETE="")


def unlock(form: HasLocks, text: FormData, seats: str) -> None:
    for row in _rows_at(text, form.display.rows_of(seats)).values():
        row["DELETE"] = "on"
    text["display"] |= {"brush": "", "undo": ""}


def clear_locks(_form: HasLocks, text: FormData, row: str) -> None:
    """One row of the formset or, with none named, all."""
    for number, each in enumerate(text["locks"]):
        if row in ("", str(number)):
            each["DELETE"] = "on"


def _strokes(text: FormData) -> list[dict[int, str]]:
    with suppress(ValidationError):
        return _UNDO.validate_json(text["display"]["undo"] or "[]")
    return []


def _repaint(form: HasLocks, text: FormData, seats: str, move: str, hands: Any, *, only: bool = False) -> None:
    """Give the hands wholly to one move. With `only`, it keeps no others."""
    rows = {number: row for number, row in _rows_at(text, form.display.rows_of(seats)).items() if not row["DELETE"]}
    strokes = [*_strokes(text), {number: row["range"] or "" for number, row in rows.items()}]
    for row in rows.values():
        strategy = read_range(row["range"] or "") * (not only or row["move"] != move)
        strategy[hands] = row["move"] == move
        row["range"] = range_text(strategy)
    while len(strokes) > 1 and len(json.dumps(strokes)) > _LONGEST_UNDO:
        strokes = strokes[len(strokes) // 2 :]
    text["display"]["undo"] = json.dumps(strokes)


def lock_top(form: HasLocks, text: FormData, argument: str) -> None:
    seats, _colon, move = argument.partition(":")
    with blaming("top"):
        _repaint(form, text, seats, move, top_hands(form.display.cleaned("top") or 0) > 0, only=True)


def paint(form: HasLocks, text: FormData, argument: str) -> None:
    """The argument is a decision, a move and hands, as in `3_0A:A:AA KQo`. A move that has no row erases."""
    seats, move, hands, *_rest = [*argument[:2000].split(":"), "", ""]
    _repaint(form, text, seats, move, [HAND_INDEX[hand] for hand in hands.split() if hand in HAND_INDEX])


def choose_brush(_form: HasLocks, text: FormData, move: str) -> None:
    text["display"]["brush"] = move


def undo(_form: HasLocks, text: FormData, _argument: str) -> None:
    *earlier, last = _strokes(text) or [{}]
    for number, row in enumerate(text["locks"]):
        row["range"] = last.get(number, row["range"])
    text["display"]["undo"] = json.dumps(earlier) if earlier else ""


LOCK_BUTTONS: dict[str, Button] = {
    "lock": lock,
    "unlock": unlock,
    "clear_locks": clear_locks,
    "top": lock_top,
    "brush": choose_brush,
    "paint": paint,
    "undo": undo,
}
