"""The form of the charts."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.core.text import Text
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.readers.numbers import read_quantity

from .inputs import LEAST_STACK, MOST_STACK, Ante, ChartDisplay, ChartInputs, shover_names

ANTE_NAMES: dict[Ante, Text] = {
    "none": _("No ante"),
    "10": _("Ante of 10%"),
    "12.5": _("Ante of 12.5%"),
    "bb": _("Big-blind ante of 1 bb"),
}


def _read_stack(text: str) -> float:
    quantity = read_quantity(text, "bb")
    if quantity.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    if quantity.value < LEAST_STACK:
        raise InputError("too_small", limit=LEAST_STACK)
    if quantity.value > MOST_STACK:
        raise InputError("too_large", limit=MOST_STACK)
    return quantity.value


class TableForm(NotedForm):
    players = forms.TypedChoiceField(
        label=_("Players at the table"), choices=[(count, count) for count in range(2, MAX_SEATS + 1)], coerce=int
    )
    stack = number_field(_("Stack, in big blinds"), _read_stack, needed=True, help_text=_("1 to 25, before posting."))
    ante = forms.ChoiceField(label=_("Ante"), choices=list(ANTE_NAMES.items()), widget=forms.RadioSelect)


class DisplayForm(NotedForm):
    shover = hidden_field()


def show_shover(_form: "ChartForm", text: FormData, shover: str) -> None:
    text["display"]["shover"] = shover


class ChartForm(CalculatorForm):
    buttons = {"shover": show_shover}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = self.add("table", TableForm)
        self.display = self.add("display", DisplayForm)

    @classmethod
    def initial_from(cls, inputs: ChartInputs, display: ChartDisplay) -> FormData:
        table = {"players": str(inputs.players), "stack": figures.typed(inputs.stack), "ante": inputs.ante}
        return {"table": table, "display": dict(display)}

    def to_inputs(self) -> ChartInputs:
        return ChartInputs(**self.table.cleaned_data)

    def to_display(self) -> ChartDisplay:
        shover = self.display.typed("shover")
        return ChartDisplay(shover=shover if shover in shover_names(MAX_SEATS) else "")
