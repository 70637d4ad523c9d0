"""The form of the deal page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field, read_percent, text_field
from calculators.core.forms import Typed
from calculators.tableforms.players import PlayersForm
from calculators.tableforms.prizes import PrizesForm

from .inputs import MAX_CURRENCY_LENGTH, DealInputs


def _read_edge(text: str) -> float:
    text = text.strip()
    return -read_percent(text[1:]) if text.startswith(("-", "−")) else read_percent(text)


class DealForm(PlayersForm, PrizesForm):
    inputs_class = DealInputs
    most_rows = 30
    extra_columns = ("fixed", "edges")

    left_to_play_for = number_field(_("Left to play for"), placeholder="0")
    round_to = number_field(_("Round to"), placeholder=_("0.01"))
    tip = number_field(_("Tip for the staff, in percent"), read_percent, placeholder="0")
    currency = text_field(_("Currency sign"), placeholder="$, €", limit=MAX_CURRENCY_LENGTH)

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        edge = number_field(_("Skill edge (%)"), _read_edge)
        edge.widget.attrs["inputmode"] = "text"  # a phone's number pad has no minus
        fixed = number_field(_("Fixed amount"))
        return super().row_fields(row) | {"fixed": fixed, "edges": edge}

    @classmethod
    def spell(cls, inputs: DealInputs) -> Typed:
        return super().spell(inputs) | {
            **{f"fixed_{row}": figures.typed(amount) for row, amount in enumerate(inputs.fixed)},
            **{f"edges_{row}": figures.typed(edge or None) for row, edge in enumerate(inputs.edges)},
            "left_to_play_for": figures.typed(inputs.left_to_play_for or None),
            "round_to": figures.typed(inputs.round_to),
            "tip": figures.typed(inputs.tip or None),
            "currency": inputs.currency,
        }

    def read(self) -> dict[str, Any]:
        terms = {name: self.cleaned_data[name] for name in ("left_to_play_for", "round_to", "tip", "currency")}
        return super().read() | {
            **{name: value for name, value in terms.items() if value is not None},
            "fixed": self.read_column("fixed"),
            "edges": tuple(edge or 0 for edge in self.read_column("edges")),
        }
