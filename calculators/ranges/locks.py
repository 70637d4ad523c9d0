"""Locked ranges: their input, their part of the form, and its buttons."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Protocol

from django import forms
from django.utils.translation import gettext
from pydantic import Field

from calculators.core import figures
from calculators.core.fields import TypedField, hidden_field
from calculators.core.forms import Button, CalculatorForm, FormData, NotedForm, NotedFormSet, blaming
from calculators.core.inputs import Index, Inputs, Seats
from calculators.tableforms.positions import positions
from pokercalc.engine import InputError, Lock
from pokercalc.engine.cards import HAND_INDEX, range_percent, range_text, top_hands
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_range

from .display import DisplayForm
from .navigator import Selection
from .titles import decision_title

# A table of ten has fewer decisions than this.
MAX_LOCKS = 180
# Reading is quick, but not so quick that every lock may be as long as one can be.
_LONGEST_TOTAL = 5 * MAX_RANGE_LENGTH


class LockedRange(Inputs):
    player: Index
    all_in: Seats = ()
    range: Annotated[str, Field(max_length=MAX_RANGE_LENGTH)]


def engine_locks(locks: tuple[LockedRange, ...]) -> tuple[Lock, ...]:
    if sum(len(lock.range) for lock in locks) > _LONGEST_TOTAL:
        raise InputError("too_long", "locks", limit=_LONGEST_TOTAL)
    found = []
    for index, lock in enumerate(locks):
        try:
            found.append(Lock(lock.player, tuple(sorted(lock.all_in)), tuple(read_range(lock.range).tolist())))
        except InputError as error:
            raise InputError(error.code, "locks", index, **error.values) from error
    return tuple(found)


class LockForm(NotedForm):
    decision = hidden_field()  # by row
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

    def __init__(self, page: CalculatorForm, seating: Sequence[int]) -> None:
        self.formset: NotedFormSet = page.add("locks", LockFormSet)
        self.in_force: list[tuple[LockForm, Selection]] = []
        names = positions(len(seating))
        for form in self.formset.kept().values():
            if seats := Selection.read(form.typed("decision")).in_seats(seating):
                form["range"].label = decision_title(names[seats.player], [names[seat] for seat in seats.all_in[:2]])
                self.in_force.append((form, seats))
            else:
                form["range"].label = gettext("Not in use: one of its players has left the table")

    @staticmethod
    def initial_from(locks: tuple[LockedRange, ...], seating: Sequence[int]) -> list[dict[str, str]]:
        return [
            {"decision": str(Selection(lock.player, lock.all_in).in_rows(seating)), "range": lock.range}
            for lock in locks
        ]

    def to_inputs(self) -> tuple[LockedRange, ...]:
        return tuple(
            LockedRange(player=seats.player, all_in=seats.all_in, range=form.cleaned_data["range"] or "")
            for form, seats in self.in_force
        )

    def add_hints(self, locks: tuple[LockedRange, ...]) -> None:
        for (form, _seats), lock in zip(self.in_force, locks, strict=False):
            share = figures.percent(range_percent(read_range(lock.range)) / 100)
            form.hints["range"] = gettext("{share} of hands").format(share=share)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field != "locks" or error.index is None:
            return None
        # A link's locks are all in the form, also those for seats that the table doesn't have.
        listed = [form for form, _seats in self.in_force] if self.formset.is_bound else list(self.formset)
        return listed[error.index]["range"]


class HasLocks(Protocol):
    display: DisplayForm


def _lock_at(form: HasLocks, text: FormData, seats: str) -> dict[str, Any]:
    """The text of a decision's lock, which is added, unlocked, if there is none."""
    rows = form.display.rows_of(seats)
    for lock in text["locks"]:
        found = Selection.read(lock["decision"] or "")
        if (found.player, set(found.all_in)) == (rows.player, set(rows.all_in)):
            return lock  # type: ignore[no-any-return]
    text["locks"].append(new := {"decision": str(rows), "range": "", "DELETE": "on"})
    return new


def lock(form: HasLocks, text: FormData, argument: str) -> None:
    seats, _colon, hands = argument.partition(":")
    _lock_at(form, text, seats).update(range=hands, DELETE="")


def unlock(form: HasLocks, text: FormData, seats: str) -> None:
    _lock_at(form, text, seats)["DELETE"] = "on"


def clear_locks(_form: HasLocks, text: FormData, row: str) -> None:
    """One row of the formset or, with none named, all."""
    for number, each in enumerate(text["locks"]):
        if row in ("", str(number)):
            each["DELETE"] = "on"


def lock_top(form: HasLocks, text: FormData, seats: str) -> None:
    with blaming("top"):
        _lock_at(form, text, seats)["range"] = range_text(top_hands(form.display.cleaned("top") or 0))


def paint(form: HasLocks, text: FormData, argument: str) -> None:
    """The argument is a decision and its changed cells, as in `3.0:AA=1 KQo=0`."""
    seats, _colon, cells = argument.partition(":")
    painted = _lock_at(form, text, seats)
    strategy = read_range(painted["range"] or "")
    for hand, share in re.findall(r"\b(\w{2,3})=([01])", cells[:20_000]):
        if hand in HAND_INDEX:
            strategy[HAND_INDEX[hand]] = int(share)
    painted["range"] = range_text(strategy)


LOCK_BUTTONS: dict[str, Button] = {
    "lock": lock,
    "unlock": unlock,
    "clear_locks": clear_locks,
    "top": lock_top,
    "paint": paint,
}
