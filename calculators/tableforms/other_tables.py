"""The players at other tables: stacks that are known, and the rest by number and chips."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, read_count
from calculators.core.forms import FormData, NotedForm
from pokercalc.readers.stacks import read_players, read_stack

from .inputs import Tournament
from .players import players_and_chips, write_chips


class OtherTablesForm(NotedForm):
    players_left = number_field(_("Players left in the tournament"), read_count)
    one_table = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, thousands: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stack = partial(read_stack, thousands=thousands)
        self.fields["average_stack"] = number_field(_("Average stack"), stack)
        self.fields["total_chips"] = number_field(_("or total chips"), stack)
        self.fields["other_stacks"] = list_field(
            _("Stacks that you know at other tables"),
            partial(read_players, thousands=thousands),
            help_text=_("On a bubble, the short ones decide everything."),
        )

    @property
    def is_filled_in(self) -> bool:
        return any(map(self.typed, self.fields))

    @staticmethod
    def initial_from(inputs: Tournament) -> dict[str, str]:
        chips = partial(write_chips, thousands=inputs.thousands)
        return {
            "other_stacks": "\n".join(map(chips, inputs.other_stacks)),
            "one_table": "on" * inputs.one_table,
            "players_left": figures.typed(inputs.players_left),
            "average_stack": chips(inputs.average_stack),
            "total_chips": chips(inputs.total_chips),
        }

    def to_inputs(self, chips: Callable[..., float]) -> dict[str, Any]:
        cleaned = self.cleaned_data
        return cleaned | {
            **{name: cleaned[name] and chips(cleaned[name], name) for name in ("average_stack", "total_chips")},
            "other_stacks": tuple(chips(player.stack, "other_stacks") for player in cleaned["other_stacks"] or ()),
        }

    def add_hints(self, inputs: Tournament) -> None:
        if inputs.other_stacks:
            self.hints["other_stacks"] = players_and_chips(inputs.other_stacks)
        if inputs.players_left:
            everyone = players_and_chips(inputs.stacks + inputs.everyone_else())
            self.hints["players_left"] = gettext("In all: {field}").format(field=everyone)


def final_table(_form: object, text: FormData, _argument: str) -> None:
    text["other"] |= {"one_table": "", "total_chips": "", "average_stack": ""}
