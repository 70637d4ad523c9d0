"""Locked ranges after the flop: their part of the form. The rows are those of the other ranges, named by path."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext

from calculators.core.forms import Button, CalculatorForm, FormData, NotedFormSet, formset_of
from calculators.ranges.locks import MAX_LOCKS, LockForm, clear_locks, set_lock
from calculators.ranges.streets import StreetGame, read_path
from pokercalc.engine import InputError

from .inputs import LockedStreetLine

_MARK = "@"  # before a row's path, since that of the first decision is empty


class StreetLockForm(LockForm):
    @property
    def path(self) -> str:
        return self.typed("decision").removeprefix(_MARK)

    @property
    def editor_name(self) -> str:
        return f"lock-{self.path}"


class StreetLocks:
    def __init__(self, page: CalculatorForm) -> None:
        self.formset: NotedFormSet = page.add("locks", formset_of(StreetLockForm, MAX_LOCKS))
        self.by_path: defaultdict[str, list[StreetLockForm]] = defaultdict(list)
        for form in self.formset.kept().values():
            form.code = form.typed("move")
            form["range"].label = f"{form.path}: {form.code}".removeprefix(": ")
            self.by_path[form.path].append(form)

    def first_row_at(self, path: str) -> StreetLockForm | None:
        return next(iter(self.by_path.get(path, ())), None)

    @staticmethod
    def initial_from(locks: Sequence[LockedStreetLine]) -> list[dict[str, str]]:
        return [
            {"decision": _MARK + lock.line, "move": move, "range": text}
            for lock in locks
            for move, text in lock.ranges.items()
        ]

    def to_inputs(self) -> tuple[LockedStreetLine, ...]:
        return tuple(
            LockedStreetLine(line=path, ranges={form.code: form.cleaned_data["range"] or "" for form in rows})
            for path, rows in self.by_path.items()
        )

    def add_hints(self, game: StreetGame) -> None:
        """Names each row in words. A lock on a later street rests once the sizes no longer lead there."""
        for path, rows in self.by_path.items():
            with suppress(InputError):  # the mistake is named once that street is opened
                node = game.walk(read_path(path))
                for form in rows:
                    if node.is_closed or read_path(node.path) != read_path(path):
                        form["range"].label += " · " + gettext("Not in use: this table has no such decision")
                        continue
                    move = next((move.label for move in node.moves if move.code == form.code), form.code)
                    form["range"].label = f"{node.title}: {move}"
                    form.hints["range"] = path

    def field_for(self, lock: int) -> forms.BoundField | None:
        """A link's lock may have no row at all."""
        rows = list(self.by_path.values())
        return rows[lock][0]["range"] if lock < len(rows) else None


def _lock(_form: Any, text: FormData, argument: str) -> None:
    """The argument is a path and each move's hands, as in `C-R2:C=QQ-99;A=KK+`."""
    path, _colon, ranges = argument.partition(":")
    rows = [row for row in text["locks"] if row["decision"] == _MARK + path]
    set_lock(text, rows, _MARK + path, ranges)


LOCK_BUTTONS: dict[str, Button] = {"lock": _lock, "clear_locks": clear_locks}
