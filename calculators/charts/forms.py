"""The form of the charts."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field
from calculators.core.forms import CalculatorForm, Typed
from calculators.core.text import Text
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.readers.numbers import read_quantity

from .inputs import LEAST_STACK, MOST_STACK, Ante, ChartInputs, shover_names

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


class ChartForm(CalculatorForm):
    inputs_class = ChartInputs

    players = forms.TypedChoiceField(
        label=_("Players at the table"), choices=[(count, count) for count in range(2, MAX_SEATS + 1)], coerce=int
    )
    stack = number_field(_("Stack, in big blinds"), _read_stack, needed=True, help_text=_("1 to 25, before posting."))
    ante = forms.ChoiceField(label=_("Ante"), choices=list(ANTE_NAMES.items()), widget=forms.RadioSelect)
    shover = forms.Field(required=False)

    @classmethod
    def spell(cls, inputs: ChartInputs) -> Typed:
        return {
            "players": str(inputs.players),
            "stack": figures.typed(inputs.stack),
            "ante": inputs.ante,
            "shover": inputs.shover,
        }

    def clean_shover(self) -> str:
        """The field is hidden, so a mistake in it could not be mended."""
        shover: str = self.cleaned_data["shover"]
        return shover if shover in shover_names(MAX_SEATS) else ""

    def read(self) -> dict[str, Any]:
        return self.cleaned_data
