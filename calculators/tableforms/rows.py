"""A form's rows, one for each player: drawing, adding and removing them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from typing import ClassVar

from django import forms
from django.utils.translation import gettext

from calculators.core.forms import CalculatorForm, Typed
from calculators.core.inputs import Inputs
from pokercalc.engine import InputError


def player_label(player: int) -> str:
    return gettext("Player {number}").format(number=player + 1)


@dataclass(frozen=True)
class Row:
    index: int
    title: str  # for a screen reader
    label: str  # on show beside the mark
    marked: bool
    fields: dict[str, forms.BoundField]


class RowsForm(CalculatorForm):
    """Row 3 has the fields `name_3` and `stack_3`. The radio button `mark` picks one row: me, or the button."""

    most_rows: ClassVar[int]
    extra_columns: ClassVar[tuple[str, ...]] = ()  # on show only when asked for, and named as their inputs are

    mark = forms.CharField(required=False)

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
        given = sum(1 for _row in takewhile(lambda row: f"stack_{row}" in typed, count()))
        self.row_count = min(max(given, 2), self.most_rows)
        for row in range(self.row_count):
            self.fields.update({f"{column}_{row}": field for column, field in self.row_fields(row).items()})

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        return {}

    @property
    def has_extras(self) -> bool:
        return any(self.typed.get(f"{column}_{row}") for column in self.extra_columns for row in range(self.row_count))

    @property
    def columns(self) -> list[str]:
        return list(self.row_fields(0))

    def rows(self) -> Iterator[Row]:
        columns = self.columns
        for row in range(self.row_count):
            fields = {column: self[f"{column}_{row}"] for column in columns}
            for field in fields.values():
                field.field.widget.attrs["aria-label"] = f"{field.label}, {player_label(row)}"
                field.field.widget.attrs["autofocus"] = field.name == self.typed.get("focus")
            yield Row(row, player_label(row), self.row_label(row), row == self.marked_row, fields)

    def row_label(self, row: int) -> str:
        return ""

    @property
    def marked_row(self) -> int:
        rows = {str(row): row for row in range(self.row_count)}
        return rows.get(self.typed.get("mark", ""), 0)

    def text_without_rows(self) -> Typed:
        in_rows = {f"{column}_{row}" for column in self.columns for row in range(self.row_count)}
        return {name: text for name, text in self.own_text().items() if name not in in_rows}

    def do_add_row(self, _argument: str) -> Typed:
        if self.row_count == self.most_rows:
            raise InputError("too_many_players", "mark", count=self.row_count + 1, limit=self.most_rows)
        stacks = {f"stack_{row}": "" for row in range(self.row_count + 1)}
        return stacks | self.own_text() | {"focus": f"stack_{self.row_count}"}

    def do_remove_row(self, removed: str) -> Typed:
        kept = [row for row in range(self.row_count) if str(row) != removed]
        rows = {
            f"{column}_{row}": self.typed.get(f"{column}_{old}", "")
            for column in self.columns
            for row, old in enumerate(kept)
        }
        mark = max(0, sum(row <= self.marked_row for row in kept) - 1)
        return self.text_without_rows() | rows | {"mark": str(mark)}
