"""The players: a formset of rows or, for a long field, one list.

A player is known by the number of a row, which never changes. Whatever belongs to a player refers to that number.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Any, ClassVar, Literal

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import TextFileField, list_field, number_field, short_name, text_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm, NotedFormSet, formset_of
from pokercalc.engine import MAX_PLAYERS, MAX_SEATS, InputError, blaming
from pokercalc.engine.table import button_seat, positions
from pokercalc.readers.lists import Choices, Sheet
from pokercalc.readers.numbers import Quantity
from pokercalc.readers.stacks import Player, read_stack, stack_sheet

from .choices import as_printed
from .inputs import NamedTable
from .readings import ListsForm

MAX_ROWS = 30  # a longer field is a list
MAX_ROWS_WITH_REMOVED = 60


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


def write_chips(chips: float | None, *, thousands: bool) -> str:
    return figures.typed(float(Decimal(repr(chips)) / 1000) if thousands and chips else chips)


class PlayerRowForm(NotedForm):
    """One row. A page's subclass adds columns, named as its inputs are."""

    columns: ClassVar[tuple[str, ...]] = ()

    name = text_field(_("Name"))

    def __init__(self, *args: Any, thousands: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["stack"] = number_field(_("Stack"), partial(read_stack, thousands=thousands))


class PlayerListForm(ListsForm):
    """What is said of all the players at once. Beside a list, each column is lines such as `Ana: 500`."""

    thousands = forms.BooleanField(label=_("Stacks are in thousands"), required=False)
    mark = forms.Field(required=False)  # the row of me, or of the button
    me = text_field(_("Me: a name, or a number in the list"))
    stacks_file = TextFileField()

    def __init__(self, *args: Any, row_form: type[PlayerRowForm], most: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.most = most
        label = _("Stacks, one to a line")
        self.add_list("list", label, partial(stack_sheet, thousands=bool(self["thousands"].value())), rows=8)
        self.add_list("paste", label, self.read_paste, placeholder="25000\n18k", rows=4)
        for column in row_form.columns:
            example = _("A line for each player that has one, like Ana: 500 or 7: 500.")
            self.fields[column] = list_field(row_form.base_fields[column].label or "", help_text=example)

    def read_paste(self, text: str, choices: Choices) -> Sheet[list[Player]]:
        sheet = stack_sheet(text, choices, thousands=bool(self["thousands"].value()))
        if text.strip() and not sheet.problem:
            count = len(sheet.result())
            if not count:
                sheet.problem = InputError("too_few_players")
            elif count > self.most:
                sheet.problem = InputError("too_many_players", count=count, limit=self.most)
        return sheet


@dataclass(frozen=True)
class PlayerRow:
    number: int
    form: PlayerRowForm
    title: str
    position: str
    marked: bool

    @property
    def columns(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.form.columns]


@dataclass(frozen=True)
class TypedPlayer:
    name: str
    stack: Quantity
    columns: dict[str, Any] = field(default_factory=dict)


class PlayerForms:
    """The list form and the formset together. With the button marked, rows are in table order."""

    def __init__(
        self,
        page: CalculatorForm,
        row_form: type[PlayerRowForm],
        *,
        mark: Literal["", "me", "button"],
        most: int = MAX_ROWS,
    ) -> None:
        self.row_form = row_form
        self.mark = mark
        self.most = most
        self.form = page.add(
            "players", PlayerListForm, row_form=row_form, most=most if most <= MAX_SEATS else MAX_PLAYERS
        )
        self.thousands = bool(self.form["thousands"].value())
        self.in_list = bool(self.form.typed("list"))
        formset = formset_of(row_form, MAX_ROWS_WITH_REMOVED)
        self.formset: NotedFormSet = page.add("rows", formset, form_kwargs={"thousands": self.thousands})

    @staticmethod
    def initial_from(
        table: NamedTable, marked: int | None = None, first_row: int = 0, **columns: Sequence[Any]
    ) -> FormData:
        """`marked` is a player, and `first_row` the row of player 0."""
        rows = [
            {"name": table.name(player), "stack": write_chips(stack, thousands=table.thousands)}
            | {name: figures.typed(values[player]) for name, values in columns.items() if player < len(values)}
            for player, stack in enumerate(table.stacks)
        ]
        order = rotated(range(len(rows)), -first_row)
        text = players_text([rows[player] for player in order], order.index(marked) if marked in order else None)
        text["players"]["thousands"] = table.thousands
        return text

    @cached_property
    def marked_row(self) -> int | None:
        return {str(row): row for row in range(len(self.formset))}.get(self.form.typed("mark"))

    @cached_property
    def _used_rows(self) -> list[int]:
        return [] if self.in_list else [row for row, form in self.formset.kept().items() if form.typed("stack")]

    @cached_property
    def first_row(self) -> int:
        """Which of the rows in use acts first. A button on an empty row moves back."""
        used = self._used_rows
        if self.mark != "button" or not used:
            return 0
        button = sum(row <= (self.marked_row or 0) for row in used) - 1
        return (button - button_seat(len(used))) % len(used)

    @cached_property
    def seating(self) -> list[int]:
        """The row of each player. It is empty beside a list."""
        return rotated(self._used_rows, self.first_row)

    def rows(self) -> Iterator[PlayerRow]:
        seats = dict(zip(self.seating, positions(len(self.seating)), strict=True)) if self.mark == "button" else {}
        for number, form in enumerate(self.formset):
            form.fields["name"].widget.attrs["placeholder"] = "" if self.mark == "button" else player_label(number)
            for name in ("name", "stack", *form.columns):
                form.fields[name].widget.attrs["aria-label"] = f"{form[name].label}, {player_label(number)}"
            title = short_name(form.typed("name")) or player_label(number)
            yield PlayerRow(number, form, title, seats.get(number, ""), number == self.marked_row)

    @property
    def list_columns(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.row_form.columns]

    @property
    def has_columns(self) -> bool:
        typed = [self.form] if self.in_list else self.formset.kept().values()
        return any(form.typed(name) for form in typed for name in self.row_form.columns)

    @cached_property
    def entries(self) -> list[TypedPlayer]:
        if self.in_list:
            return self._listed()
        for row, form in self.formset.kept().items():
            if row not in self.seating and any(form.typed(name) for name in ("name", *form.columns)):
                raise InputError("no_chips", "rows", row)
        return [self._entry(player, row) for player, row in enumerate(self.seating)]

    def _entry(self, player: int, row: int) -> TypedPlayer:
        form = self.formset[row]
        # Below an empty or removed row, a player keeps the label that the form shows.
        label = "" if player == row or self.mark == "button" else player_label(row)
        columns = {name: form.cleaned(name) for name in form.columns}
        return TypedPlayer(form.cleaned("name") or label, form.cleaned("stack"), columns)

    def _listed(self) -> list[TypedPlayer]:
        entries = [TypedPlayer(short_name(player.name), player.stack) for player in self.form.cleaned("list")]
        if len(entries) > MAX_PLAYERS:
            raise InputError("too_many_players", "stacks", count=len(entries), limit=MAX_PLAYERS)
        players = _directory(entries)
        for column in self.row_form.columns:
            read: Any = self.row_form.base_fields[column]
            for line in filter(str.strip, (self.form.cleaned(column) or "").splitlines()):
                who, colon, value = line.replace("\t", ":").rpartition(":")
                if not colon:
                    raise InputError("player_and_value", column, text=line)
                player = _find(players, who, column)
                with blaming(column):
                    entries[player].columns[column] = read.reader(value)
        return entries

    def me(self) -> int | None:
        if not self.in_list:
            return self.seating.index(self.marked_row) if self.marked_row in self.seating else None
        who = self.form.cleaned("me")
        if not who:
            return None
        return _find(_directory(self.entries), who, "me")

    def same_unit(self, stack: Quantity, field: str, player: int | None = None) -> float:
        """Stacks that are all in big blinds are as good as chips, since only their ratios count."""
        if self.entries and stack.unit != self.entries[0].stack.unit:
            raise InputError("mixed_stacks", field, player)
        return stack.value

    def to_inputs(self, chips: Callable[..., float]) -> dict[str, Any]:
        names = tuple(entry.name for entry in self.entries)
        values = {
            "stacks": tuple(chips(entry.stack, "stacks", player) for player, entry in enumerate(self.entries)),
            "names": names if any(names) else (),
            "thousands": self.thousands,
        }
        for name in self.row_form.columns:
            column = tuple(entry.columns.get(name) for entry in self.entries)
            values[name] = column if any(value is not None for value in column) else ()
        return values

    def add_hints(self, table: NamedTable) -> None:
        self.form.hints["list" if self.in_list else "mark"] = players_and_chips(table.stacks)

    def hint(self, column: str, hints: Sequence[str]) -> None:
        for row, text in zip(self.seating, hints, strict=False):
            self.formset[row].hints[column] = text

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field == "rows" and error.index is not None:
            return self.formset[error.index]["stack"]  # type: ignore[no-any-return]
        is_column = error.field in self.row_form.columns
        if not is_column and error.field not in ("stacks", "names"):
            return None
        if self.in_list:
            return self.form[error.field if is_column else "list"]
        if error.index is None or error.index >= len(self.seating):
            return self.form["mark"]
        return self.formset[self.seating[error.index]][error.field if is_column else "stack"]  # type: ignore[no-any-return]


def rotated(items: Sequence[int], start: int) -> list[int]:
    start %= len(items) or 1
    return [*items[start:], *items[:start]]


def _keys(names: list[str]) -> list[tuple[str, ...]]:
    """What each player of a list can be called: by name, where that is plain, and by number."""
    counts = Counter(name.casefold() for name in names)
    return [
        (name, str(number)) if name and not name.isdecimal() and counts[name.casefold()] == 1 else (str(number),)
        for number, name in enumerate(names, 1)
    ]


def _directory(entries: list[TypedPlayer]) -> dict[str, int]:
    keys = _keys([entry.name for entry in entries])
    return {key.casefold(): player for player, own in enumerate(keys) for key in own}


def _find(players: dict[str, int], who: str, field: str) -> int:
    player = players.get(short_name(who).casefold())
    if player is None:
        raise InputError("unknown_player", field, text=who.strip())
    return player


def players_text(rows: list[dict[str, str]], marked: int | None) -> FormData:
    """Players as rows, or as a list where there are too many for rows."""
    if len(rows) <= MAX_ROWS:
        blank: list[dict[str, str]] = [{} for _row in range(2 - len(rows))]
        return {"rows": rows + blank, "players": {"mark": "" if marked is None else str(marked)}}
    called = [keys[0] for keys in _keys([row["name"] for row in rows])]
    columns = {name for row in rows for name in row} - {"name", "stack"}
    listed = {
        "list": "\n".join(f"{row['name']}\t{row['stack']}" if row["name"] else row["stack"] for row in rows),
        "me": "" if marked is None else called[marked],
        **{
            name: "\n".join(f"{who}: {row[name]}" for who, row in zip(called, rows, strict=True) if row.get(name))
            for name in columns
        },
    }
    return {"rows": [], "players": listed | {"list_choices": as_printed(listed["list"])}}
