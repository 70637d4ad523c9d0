"""The players at other tables: stacks that are known, and the rest by number and chips."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field, read_count
from calculators.core.forms import FormData
from pokercalc.readers.stacks import read_stack, stack_sheet

from .choices import as_printed
from .inputs import TournamentInputs
from .players import players_and_chips, write_chips
from .readings import ListsForm


class OtherTablesForm(ListsForm):
    players_left = number_field(_("Players left in the tournament"), read_count)
    one_table = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, thousands: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stack = partial(read_stack, thousands=thousands)
        self.fields["average_stack"] = number_field(_("Average stack"), stack)
        self.fields["total_chips"] = number_field(_("or total chips"), stack)
        self.add_list(
            "other_stacks",
            _("Stacks that you know at other tables"),
            partial(stack_sheet, thousands=thousands),
            help_text=_("On a bubble, the short ones decide everything."),
        )

    @property
    def is_filled_in(self) -> bool:
        return any(self.typed(name) for name in self.fields if name != "other_stacks_choices")

    @staticmethod
    def initial_from(inputs: TournamentInputs) -> dict[str, str]:
        chips = partial(write_chips, thousands=inputs.thousands)
        listed = "\n".join(map(chips, inputs.other_stacks))
        return {
            "other_stacks": listed,
            "other_stacks_choices": as_printed(listed),
            "one_table": "on" if inputs.one_table else "",
            "players_left": figures.typed(inputs.players_left),
            "average_stack": chips(inputs.average_stack),
            "total_chips": chips(inputs.total_chips),
        }

    def to_inputs(self, chips: Callable[..., float]) -> dict[str, Any]:
        cleaned = {name: value for name, value in self.cleaned_data.items() if name != "other_stacks_choices"}
        return cleaned | {
            **{name: cleaned[name] and chips(cleaned[name], name) for name in ("average_stack", "total_chips")},
            "other_stacks": tuple(chips(player.stack, "other_stacks") for player in cleaned["other_stacks"] or ()),
        }

    def add_hints(self, inputs: TournamentInputs) -> None:
        if inputs.other_stacks:
            self.hints["other_stacks"] = players_and_chips(inputs.other_stacks)
        if inputs.players_left:
            everyone = players_and_chips(inputs.stacks + inputs.everyone_else())
            self.hints["players_left"] = gettext("In all: {field}").format(field=everyone)


def final_table(_form: object, text: FormData, _argument: str) -> None:
    text["other"] |= {"one_table": "", "total_chips": "", "average_stack": ""}
