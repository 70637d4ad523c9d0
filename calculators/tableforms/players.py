"""The players' part of a form: names and stacks, from its rows or from a pasted list."""

import math
from decimal import Decimal
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, short_name, text_field
from calculators.core.forms import Typed
from calculators.core.inputs import Inputs, NamedTable
from pokercalc.engine import MAX_PLAYERS, InputError
from pokercalc.readers.numbers import Quantity
from pokercalc.readers.stacks import Player, read_players, read_stack

from .rows import RowsForm, player_label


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


class PlayersForm(RowsForm):
    thousands = forms.BooleanField(label=_("Stacks are in thousands"), required=False)

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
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

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        return {
            "name": text_field(_("Name"), placeholder=player_label(row)),
            "stack": number_field(_("Stack"), partial(read_stack, thousands=self.in_thousands)),
        }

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
