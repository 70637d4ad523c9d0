"""Locked ranges: their input, and their part of the form. The field `lock_3_0_2` locks seat 3 against seats 0 and 2."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from calculators.core import figures
from calculators.core.fields import TypedField, number_field, read_percent
from calculators.core.forms import CalculatorForm, Typed
from calculators.core.inputs import Index, Inputs, Seats
from pokercalc.engine import Floats, InputError, Lock
from pokercalc.engine.cards import HAND_INDEX, range_percent, range_text, top_hands
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_range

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


def lock_field(player: int, all_in: tuple[int, ...]) -> str:
    return "_".join(map(str, ("lock", player, *sorted(all_in))))


def _seats_of(field: str) -> tuple[int, tuple[int, ...]]:
    player, *all_in = map(int, field.split("_")[1:])
    return player, tuple(all_in)


def _is_lock(field: str) -> bool:
    return bool(re.fullmatch("lock(_[0-9]){1,3}", field))


class LocksForm(CalculatorForm):
    top = number_field(_("Top share of hands"), read_percent)
    painted = forms.CharField(required=False)  # the cells changed since the last reply, as `AA:1 KQo:0`

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
        self.lock_names = sorted(filter(_is_lock, typed))[:MAX_LOCKS]
        for name in self.lock_names:
            widget = forms.Textarea({"rows": 2, "spellcheck": "false", "autocapitalize": "off"})
            self.fields[name] = TypedField("", str.strip, limit=MAX_RANGE_LENGTH, widget=widget)

    def lock_title(self, player: int, all_in: tuple[int, ...]) -> str:
        raise NotImplementedError

    def lock_fields(self) -> list[forms.BoundField]:
        for name in self.lock_names:
            self[name].label = self.lock_title(*_seats_of(name))
        return [self[name] for name in self.lock_names]

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        return super().spell(inputs) | {lock_field(lock.player, lock.all_in): lock.range for lock in inputs.locks}

    def read(self) -> dict[str, Any]:
        locks = tuple(
            LockedRange(player=player, all_in=all_in, range=" ".join((self.cleaned_data[name] or "").split()))
            for name in self.lock_names
            for player, all_in in [_seats_of(name)]
        )
        return super().read() | {"locks": locks}

    def describe(self) -> None:
        super().describe()
        for lock in self.inputs.locks:
            share = figures.percent(range_percent(read_range(lock.range)) / 100)
            self.hints[lock_field(lock.player, lock.all_in)] = gettext("{share} of hands").format(share=share)

    def field_at_fault(self, error: InputError) -> str | None:
        if error.field == "locks" and error.index is not None:
            lock = self.inputs.locks[error.index]
            return name if (name := lock_field(lock.player, lock.all_in)) in self.fields else None
        return super().field_at_fault(error)

    def own_text(self) -> Typed:
        return super().own_text() | {"painted": "", "top": ""}

    def _rewritten(self, name: str, strategy: Callable[[], Floats]) -> Typed:
        if not _is_lock(name):
            return self.own_text()
        with self.blaming(name):
            return self.own_text() | {name: range_text(strategy())}

    def do_lock(self, argument: str) -> Typed:
        name, _colon, text = argument.partition(":")
        return self._rewritten(name, lambda: read_range(text))

    def do_top(self, name: str) -> Typed:
        return self._rewritten(name, lambda: top_hands(self.value_of("top") or 0))

    def do_paint(self, argument: str) -> Typed:
        """A cell's own button names its change; the page's script gathers several in `painted`."""
        name, _colon, change = argument.partition(":")

        def painted() -> Floats:
            strategy = read_range(self.typed.get(name, ""))
            for hand, share in re.findall(r"\b(\w{2,3}):([01])", f"{self.typed.get('painted', '')[:20_000]} {change}"):
                if hand in HAND_INDEX:
                    strategy[HAND_INDEX[hand]] = int(share)
            return strategy

        return self._rewritten(name, painted)

    def do_unlock(self, name: str) -> Typed:
        """With no name, every lock."""
        cleared = [name] if name else self.lock_names
        return {field: text for field, text in self.own_text().items() if field not in cleared}
