"""The players at other tables: stacks that are known, and the rest by number and chips."""

import math
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, read_count
from calculators.core.forms import Typed
from calculators.core.inputs import Count, Inputs, NamedTable, TableInField
from pokercalc.engine import MAX_PLAYERS, MAX_SEATS, InputError, Notice, check_amount, check_player_count
from pokercalc.engine.icm import assumed_stacks
from pokercalc.readers.stacks import read_players, read_stack

from .players import PlayersForm, players_and_chips, spell_chips, spell_stack

# With more than this many players left for each place paid, skill and the blinds outweigh what ICM sees.
_FAR_FROM_THE_MONEY = 1.5


def count_others(seats: int, known: int, players_left: int | None) -> int:
    return max(known, (players_left or 0) - seats)


class FieldInputs(TableInField, NamedTable):
    """The three figures are a lobby's: they are for the whole tournament, the stacks given included."""

    players_left: Count | None = None
    average_stack: float | None = None
    total_chips: float | None = None
    one_table: bool = False  # the stacks come from a hand history, which says nothing of other tables

    @property
    def asks_who_is_left(self) -> bool:
        return self.one_table and self.players_left is None and not self.other_stacks

    @property
    def has_other_players(self) -> bool:
        return self.other_players > 0

    @property
    def other_players(self) -> int:
        return count_others(len(self.stacks), len(self.other_stacks), self.players_left)

    def everyone_else(self) -> tuple[float, ...]:
        return self.other_stacks + self._assumed()

    def _assumed(self) -> tuple[float, ...]:
        known = self.stacks + self.other_stacks
        if self.players_left is None:
            if self.average_stack or self.total_chips:
                raise InputError("required", "players_left")
            return ()
        check_player_count(self.players_left, MAX_PLAYERS, "players_left")
        if self.players_left < len(known):
            raise InputError("fewer_than_listed", "players_left", count=len(known))
        if self.players_left == len(known):
            return ()
        field = "total_chips" if self.total_chips else "average_stack"
        chips, listed = self._chips_in_play(self.players_left), sum(known)
        if not chips > listed:
            raise InputError("no_chips_for_the_rest", field, total=chips, listed=listed)
        return tuple(assumed_stacks(self.players_left - len(known), chips - listed).tolist())

    def _chips_in_play(self, players: int) -> float:
        check_amount(self.average_stack or 0, "average_stack")
        check_amount(self.total_chips or 0, "total_chips")
        by_average = players * (self.average_stack or 0)
        if by_average and self.total_chips and not math.isclose(by_average, self.total_chips, rel_tol=0.01):
            raise InputError("average_against_total", "total_chips", total=by_average)
        if not (chips := self.total_chips or by_average):
            raise InputError("average_or_total", "average_stack")
        return chips

    def field_notices(self) -> list[Notice]:
        notices, assumed = [], self._assumed()
        if self.asks_who_is_left:
            notices.append(Notice("who_is_left", {"players": len(self.stacks)}))
        if assumed:
            least, middle, most = (float(f"{assumed[at]:.3g}") for at in (0, len(assumed) // 2, -1))
            notices.append(Notice("assumed", {"count": len(assumed), "least": least, "middle": middle, "most": most}))
        players, paid = len(self.stacks + self.other_stacks + assumed), sum(prize > 0 for prize in self.payouts)
        if players > max(MAX_SEATS, _FAR_FROM_THE_MONEY * paid):
            notices.append(Notice("far_from_money", {"players": players, "paid": paid}))
        return notices


class FieldForm(PlayersForm):
    players_left = number_field(_("Players left in the tournament"), read_count)
    one_table = forms.BooleanField(required=False)

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
        stack = partial(read_stack, thousands=self.in_thousands)
        self.fields["average_stack"] = number_field(_("Average stack"), stack)
        self.fields["total_chips"] = number_field(_("or total chips"), stack)
        self.fields["other_stacks"] = list_field(
            _("Stacks that you know at other tables"),
            partial(read_players, thousands=self.in_thousands),
            help_text=_("On a bubble, the short ones decide everything."),
        )

    @property
    def has_field_text(self) -> bool:
        return any(
            self.typed.get(name)
            for name in ("players_left", "average_stack", "total_chips", "other_stacks", "one_table")
        )

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        return super().spell(inputs) | {
            "other_stacks": "\n".join(spell_chips(inputs, stack) for stack in inputs.other_stacks),
            "one_table": "on" * inputs.one_table,
            "players_left": figures.typed(inputs.players_left),
            **{name: spell_chips(inputs, getattr(inputs, name)) for name in ("average_stack", "total_chips")},
        }

    def read(self) -> dict[str, Any]:
        cleaned, values = self.cleaned_data, super().read()
        for name in ("average_stack", "total_chips"):
            values[name] = self.chips(cleaned[name], name) if cleaned[name] else None
        others = tuple(self.chips(player.stack, "other_stacks") for player in cleaned["other_stacks"] or ())
        return values | {"other_stacks": others, **{name: cleaned[name] for name in ("players_left", "one_table")}}

    def describe(self) -> None:
        super().describe()
        if others := self.inputs.other_stacks:
            self.hints["other_stacks"] = players_and_chips(others)
        if self.inputs.players_left:
            self.hints["players_left"] = gettext("In all: {field}").format(
                field=players_and_chips(self.inputs.stacks + self.inputs.everyone_else())
            )

    def text_for_new_rows(self) -> Typed:
        typed = super().text_for_new_rows()
        if self.in_thousands:
            typed |= {name: spell_stack(self.value_of(name)) for name in ("average_stack", "total_chips")}
            typed["other_stacks"] = "\n".join(spell_stack(other.stack) for other in self.value_of("other_stacks") or ())
        return typed

    def do_final_table(self, _argument: str) -> Typed:
        return self.own_text() | {"one_table": "", "total_chips": "", "average_stack": ""}
