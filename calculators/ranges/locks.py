"""Locked ranges: their part of the form, and its buttons. A row holds the hands of one move at one decision."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from django import forms
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.fields import TypedField, hidden_field
from calculators.core.forms import Button, CalculatorForm, FormData, NotedForm, NotedFormSet, formset_of
from pokercalc.engine import InputError, blaming
from pokercalc.engine.cards import range_percent
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_range

from .display import RangesDisplayForm
from .game import Game
from .navigator import Selection, most_like, same_decision

# A push/fold table of ten has fewer decisions than this.
MAX_LOCKS = 180
# Reading is quick, but not so quick that every lock may be as long as one can be.
_LONGEST_TOTAL = 5 * MAX_RANGE_LENGTH
_MOVE = re.compile("[CA]|R[0-9]{1,9}([.][0-9]{1,20})?")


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
    # Of a row that is in force: its decision by seat, and its move, as they are at today's table.
    seats: Selection | None = None
    code = ""

    @property
    def number(self) -> str:
        return str(self.prefix).rpartition("-")[2]

    @property
    def editor_name(self) -> str:
        """The same for all the rows of one decision."""
        return f"lock-{Selection.read(self.typed('decision'))}" if self.seats else ""


class Locks:
    """A lock rests while one of its players is away from the table, and holds again if the player is restored."""

    def __init__(self, page: CalculatorForm, seating: Sequence[int], label: Callable[[Selection, str], str]) -> None:
        self.formset: NotedFormSet = page.add("locks", formset_of(LockForm, MAX_LOCKS))
        self._label = label
        for form in self.formset.kept().values():
            form["range"].label = gettext("Not in use: one of its players has left the table")
            seats = Selection.read(form.typed("decision")).in_seats(seating)
            if seats:
                self._place(form, seats, form.typed("move"))

    def _place(self, form: LockForm, seats: Selection, code: str) -> None:
        form.seats = seats
        form.code = code
        form["range"].label = self._label(seats, code)

    @property
    def in_force(self) -> list[tuple[LockForm, Selection]]:
        return [(form, form.seats) for form in self.formset.kept().values() if form.seats]

    def first_row_at(self, selection: str) -> LockForm | None:
        decision = Selection.read(selection)
        return next((form for form, seats in self.in_force if seats.same_as(decision)), None)

    def fit_to(self, game: Game) -> None:
        """A lock belongs to a player and a kind of move, so it follows the sizes of `game`, which has no locks."""
        taken = {seats: form.editor_name for form, seats in self.in_force}
        for form, seats in self.in_force:
            node = same_decision(game, seats)
            if node is None or taken.setdefault(Selection.of(node), form.editor_name) != form.editor_name:
                form.seats = None
                form["range"].label += " · " + gettext("Not in use: this table has no such decision")
                continue
            code = form.code
            # A call that is off the tree is not a bolder move: it stays, unless it has no hands.
            if _MOVE.fullmatch(code) and (code != "C" or not form.typed("range")):
                code = most_like(node.moves, code).code
            self._place(form, Selection.of(node), code)

    @staticmethod
    def initial_from(locks: Sequence[tuple[Selection, str, str]], seating: Sequence[int]) -> list[dict[str, str]]:
        return [{"decision": str(seats.in_rows(seating)), "move": move, "range": text} for seats, move, text in locks]

    def to_inputs(self) -> list[tuple[Selection, str, str]]:
        return [(seats, form.code, form.cleaned_data["range"] or "") for form, seats in self.in_force]

    def add_hints(self) -> None:
        for form, _seats in self.in_force:
            share = figures.percent(range_percent(read_range(form.typed("range"))) / 100)
            form.hints["range"] = gettext("{share} of hands").format(share=share)

    def field_for(self, row: int) -> forms.BoundField:
        # A link's locks are all in the form, also those for seats that the table doesn't have.
        listed = [form for form, _seats in self.in_force] if self.formset.is_bound else list(self.formset)
        return listed[row]["range"]


class HasLocks(Protocol):
    display: RangesDisplayForm


def _rows_at(text: FormData, decision: Selection) -> dict[int, dict[str, Any]]:
    rows = enumerate(text["locks"])
    return {number: row for number, row in rows if Selection.read(row["decision"] or "").same_as(decision)}


def lock(form: HasLocks, text: FormData, argument: str) -> None:
    """The argument is a decision and each move's hands, as in `3_0A:C=QQ-99;A=KK+`."""
    seats, _colon, ranges = argument.partition(":")
    decision = form.display.rows_of(seats)
    set_lock(text, list(_rows_at(text, decision).values()), str(decision), ranges)


def set_lock(text: FormData, old_rows: list[dict[str, Any]], decision: str, ranges: str) -> None:
    """A move that had a row at this decision keeps it."""
    for row in old_rows:
        row["DELETE"] = "on"
    rows = {row["move"]: row for row in old_rows}
    for move, _equals, hands in (each.partition("=") for each in ranges.split(";")[:MAX_LOCKS]):
        if move not in rows:
            rows[move] = {"decision": decision, "move": move}
            text["locks"].append(rows[move])
        rows[move].update(range=hands, DELETE="")


def clear_locks(_form: HasLocks, text: FormData, number: str) -> None:
    """The whole lock that this row of the formset belongs to or, with no row named, every lock."""
    named = [row["decision"] for at, row in enumerate(text["locks"]) if number in ("", str(at))]
    for row in text["locks"]:
        if row["decision"] in named:
            row["DELETE"] = "on"


LOCK_BUTTONS: dict[str, Button] = {"lock": lock, "clear_locks": clear_locks}
