"""The players' part of a form: a row for each, or a pasted list."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import count, takewhile
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pokercalc.engine.limits import MAX_PLAYERS
from pokercalc.engine.problems import InputError
from pokercalc.readers.numbers import Quantity
from pokercalc.readers.stacks import Player, read_players, read_stack

from . import figures
from .fields import list_field, number_field, short_name, text_field
from .forms import CalculatorForm, Typed
from .inputs import Inputs, NamedTable


def player_label(player: int) -> str:
    return gettext("Player {number}").format(number=player + 1)


def player_name(table: NamedTable, player: int) -> str:
    return table.name(player) or player_label(player)


def player_names(table: NamedTable) -> list[str]:
    return [player_name(table, player) for player in range(len(table.stacks))]


def players_and_chips(stacks: tuple[float, ...]) -> str:
    return gettext("Players: {players} · chips: {chips}").format(
        players=figures.amount(len(stacks)), chips=figures.amount(math.fsum(stacks))
    )


def spell_chips(table: NamedTable, chips: float | None) -> str:
    return figures.typed(float(Decimal(repr(chips)) / 1000) if table.thousands and chips else chips)


def spell_stack(stack: Quantity | None) -> str:
    return figures.typed(stack.value) + stack.unit if stack else ""


@dataclass(frozen=True)
class Row:
    index: int
    title: str  # for a screen reader
    label: str  # on show beside the mark
    marked: bool
    fields: dict[str, forms.BoundField]


class PlayersForm(CalculatorForm):
    """Row 3 has the fields `name_3` and `stack_3`. The radio button `mark` picks one row: me, or the button."""

    most_rows: ClassVar[int]
    extra_columns: ClassVar[tuple[str, ...]] = ()  # on show only when asked for, and named as their inputs are

    mark = forms.CharField(required=False)
    thousands = forms.BooleanField(label=_("Stacks are in thousands"), required=False)

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
        given = sum(1 for _row in takewhile(lambda row: f"stack_{row}" in typed, count()))
        self.row_count = min(max(given, 2), self.most_rows)
        for row in range(self.row_count):
            self.fields.update({f"{column}_{row}": field for column, field in self.row_fields(row).items()})
        self.fields["pasted"] = list_field(
            _("Stacks, one to a line"),
            partial(read_players, thousands=self.in_thousands),
            placeholder="25000\n18k",
            rows=4,
        )

    @property
    def in_thousands(self) -> bool:
        return bool(self["thousands"].value())

    @property
    def uses_list(self) -> bool:
        return bool(self.typed.get("pasted", "").strip())

    @property
    def has_extras(self) -> bool:
        return any(self.typed.get(f"{column}_{row}") for column in self.extra_columns for row in range(self.row_count))

    @property
    def columns(self) -> list[str]:
        return list(self.row_fields(0))

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        return {
            "name": text_field(_("Name"), placeholder=player_label(row)),
            "stack": number_field(_("Stack"), partial(read_stack, thousands=self.in_thousands)),
        }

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

    @property
    def used_rows(self) -> list[int]:
        """The row of each player, as empty rows are skipped."""
        if self.uses_list:
            return []
        return [row for row in range(self.row_count) if self.typed.get(f"stack_{row}", "").strip()]

    def row_of(self, player: int) -> int | None:
        return next(iter(self.used_rows[player : player + 1]), None)

    def read_players(self) -> list[Player]:
        if self.uses_list:
            return [Player(short_name(found.name), found.stack) for found in self.cleaned_data["pasted"]]
        for row in set(range(self.row_count)).difference(self.used_rows):
            if any(self.cleaned_data[f"{column}_{row}"] for column in ("name", *self.extra_columns)):
                raise InputError("no_chips", f"stack_{row}")
        return [
            Player(self.cleaned_data[f"name_{row}"] or self.unnamed(player, row), self.cleaned_data[f"stack_{row}"])
            for player, row in enumerate(self.used_rows)
        ]

    def unnamed(self, player: int, row: int) -> str:
        """Below an empty row, a player keeps the label that the form shows."""
        return "" if player == row else player_label(row)

    def chips(self, stack: Quantity, field: str, player: int | None = None) -> float:
        """Stacks that are all in big blinds are as good as chips, since only their ratios count."""
        if stack.unit != self.stack_unit:
            raise InputError("mixed_stacks", field, player)
        return stack.value

    def read_column(self, column: str) -> tuple[Any, ...]:
        """An extra column's value for each player, or nothing where the column is empty."""
        values = tuple(self.cleaned_data[f"{column}_{self.row_of(player)}"] for player in range(len(self.used_rows)))
        return values if any(value is not None for value in values) else ()

    def read(self) -> dict[str, Any]:
        players = self.read_players()
        if len(players) > MAX_PLAYERS:
            raise InputError("too_many_players", "stacks", count=len(players), limit=MAX_PLAYERS)
        self.stack_unit = players[0].stack.unit if players else ""
        names = tuple(player.name for player in players)
        stacks = tuple(self.chips(player.stack, "stacks", index) for index, player in enumerate(players))
        return super().read() | {"stacks": stacks, "names": names if any(names) else (), "thousands": self.in_thousands}

    @classmethod
    def spell_players(cls, players: list[tuple[str, str]]) -> Typed:
        """Names and typed stacks, as rows, or as a list where there are too many for rows."""
        if len(players) > cls.most_rows:
            return {"pasted": "\n".join(f"{name}\t{stack}" if name else stack for name, stack in players)}
        return {
            f"{column}_{row}": text
            for row, player in enumerate(players)
            for column, text in zip(("name", "stack"), player, strict=True)
        }

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        players = [(inputs.name(player), spell_chips(inputs, stack)) for player, stack in enumerate(inputs.stacks)]
        return super().spell(inputs) | cls.spell_players(players) | {"thousands": "on" * inputs.thousands}

    def describe(self) -> None:
        super().describe()
        self.hints["pasted" if self.uses_list else "mark"] = players_and_chips(self.inputs.stacks)

    def field_at_fault(self, error: InputError) -> str | None:
        if error.field not in ("stacks", "names", *self.extra_columns):
            return super().field_at_fault(error)
        if self.uses_list:
            return "pasted"
        row = None if error.index is None else self.row_of(error.index)
        column = error.field if error.field in self.extra_columns else "stack"
        return "mark" if row is None else f"{column}_{row}"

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

    def text_for_new_rows(self) -> Typed:
        """The rest of the form, for rows that are written out in full and not in thousands."""
        return self.text_without_rows() | {"pasted": "", "thousands": ""}

    def waiting_action(self) -> str:
        return "stack_file" if "pasted_file" in self.typed else super().waiting_action()

    def do_stack_file(self, _argument: str) -> Typed:
        with self.blaming("pasted"):
            return self._listed(read_players(self.typed.get("pasted_file", ""), thousands=self.in_thousands))

    def do_fill_rows(self, _argument: str) -> Typed:
        players = self.value_of("pasted") or []
        if len(players) > self.most_rows:
            raise InputError("too_many_for_rows", "pasted", limit=self.most_rows)
        return self._listed(players)

    def _listed(self, players: list[Player]) -> Typed:
        if not players:
            raise InputError("too_few_players", "pasted")
        rows = [(short_name(player.name), spell_stack(player.stack)) for player in players]
        return self.text_for_new_rows() | self.spell_players(rows) | {"mark": str(self.mark_of_a_list(len(rows)))}

    def mark_of_a_list(self, players: int) -> int:
        return 0
