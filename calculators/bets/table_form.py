"""The optional part of the bets page's form: a table, its prizes, and who bets against whom."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TypedField, read_count
from calculators.core.forms import CalculatorForm, FormData, InvalidFieldError, NotedForm
from calculators.tableforms.bounties import BountiesForm, BountyPlayerForm
from calculators.tableforms.choices import as_printed
from calculators.tableforms.other_tables import OtherTablesForm
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import PlayerForms, player_label
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import MAX_SEATS, InputError

from .table import BetTable

_BLANK = BetTable()
_BLANK_FIELDS = {"rows-TOTAL_FORMS": "2", "rows-INITIAL_FORMS": "2", "roles-bettor": "0", "roles-caller": "1"}


class RolesForm(NotedForm):
    """Each is the number of a row."""

    bettor = TypedField(_("Who bets"), read_count, limit=200, widget=forms.Select)
    caller = TypedField(_("Who faces the bet"), read_count, limit=200, widget=forms.Select)


class WithTableForm(CalculatorForm):
    buttons = {**PLAYER_BUTTONS, **PRIZE_BUTTONS}

    def __init__(
        self, data: Mapping[str, Any] | None = None, files: Any = None, initial: FormData | None = None
    ) -> None:
        # A form that release 2.0.0 held for an address has no table, and must still open.
        if data is not None and "rows-TOTAL_FORMS" not in data:
            data = _BLANK_FIELDS | dict(data.items())
        super().__init__(data, files, initial)
        self.players = PlayerForms(self, BountyPlayerForm, mark="", most=MAX_SEATS)
        self.roles = self.add("roles", RolesForm)
        self.bounties = self.add("bounties", BountiesForm)
        self.prizes = self.add("prizes", PrizesForm)
        self.other = self.add("other", OtherTablesForm, thousands=self.players.thousands)

    @staticmethod
    def table_text(table: BetTable | None) -> FormData:
        table = table or _BLANK
        text = PlayerForms.initial_from(table, bounties=table.bounties) | {
            "roles": _roles_text(table),
            "bounties": BountiesForm.initial_from(table),
            "prizes": PrizesForm.initial_from(table),
            "other": OtherTablesForm.initial_from(table),
        }
        if table.unit == "bb":
            _write_in_big_blinds(text)
        return text

    def to_table(self) -> BetTable | None:
        players = self.players.to_inputs(self.players.same_unit)
        if self.players.entries and self.players.entries[0].stack.unit:
            players |= {"unit": "bb", "thousands": False}
        table = BetTable(
            **players,
            players=self._two_seats(),
            **self.bounties.to_inputs(in_rows=bool(players["bounties"])),
            **self.prizes.to_inputs(),
            **self.other.to_inputs(self.players.same_unit),
        )
        return None if table == _BLANK else table

    def _seated(self) -> list[int]:
        """The row of each player, or beside a list the place in it."""
        return list(range(len(self.players.entries))) if self.players.in_list else self.players.seating

    def _two_seats(self) -> tuple[int, int]:
        seated = self._seated()
        if len(seated) < 2:
            return _BLANK.players
        for role in self.roles.fields:
            if self.roles.cleaned_data[role] not in seated:
                raise InputError("role_not_seated", role)
        bettor = self.roles.cleaned_data["bettor"]
        caller = self.roles.cleaned_data["caller"]
        if bettor == caller:
            raise InputError("bets_against_himself", "caller")
        return seated.index(bettor), seated.index(caller)

    def role_menus(self) -> list[forms.BoundField]:
        """A player who was chosen and then removed stays on the menu, so that nobody takes his place unasked."""
        names = {row: form.typed("name") for row, form in self.players.formset.kept().items()}
        if self.players.in_list and self.players.form.is_bound:
            with suppress(InputError, InvalidFieldError):
                names = {place: entry.name for place, entry in enumerate(self.players.entries[:MAX_SEATS])}
        for role, field in self.roles.fields.items():
            options = {str(row): name or player_label(row) for row, name in names.items()}
            chosen = self.roles.typed(role)
            if chosen:
                options.setdefault(chosen, gettext("An empty seat"))
            field.widget.choices = list(options.items())
        return list(self.roles)

    def has_table(self) -> bool:
        """Whether the user has begun on it, so that it is drawn unfolded."""
        rows = self.players.formset
        has_rows = len(rows) > len(_BLANK.players) or any(row.typed("stack") or row.typed("name") for row in rows)
        has_lists = self.players.in_list or self.players.form.typed("paste") or self.prizes.typed("payouts")
        has_mistakes = self.players.form.errors or self.prizes.errors
        return bool(has_rows or has_lists or has_mistakes or self.other.is_filled_in or self.bounties.is_filled_in)

    def add_table_hints(self, table: BetTable) -> None:
        self.players.add_hints(table)
        self.prizes.add_hints(table)
        if table.is_complete:
            self.bounties.add_hints(table, self.players)
            self.other.add_hints(table)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        return self.players.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        text["roles"] = _roles_text(_BLANK)


def _roles_text(table: BetTable) -> dict[str, str]:
    bettor, caller = table.players
    return {"bettor": str(bettor), "caller": str(caller)}


def _write_in_big_blinds(text: FormData) -> None:
    other = text["other"]
    for row in text["rows"]:
        row["stack"] = _with_bb(row.get("stack", ""))
    for name in ("other_stacks", "average_stack", "total_chips"):
        other[name] = _with_bb(other[name])
    other["other_stacks_choices"] = as_printed(other["other_stacks"])


def _with_bb(stacks: str) -> str:
    return "\n".join(f"{stack}bb" for stack in stacks.splitlines())
