"""The form of the deal page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import TypedField, number_field, read_percent
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.core.inputs import Display
from calculators.tableforms.looking_ahead_form import AheadForms
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import PlayerForms, PlayerRowForm
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import InputError

from .inputs import DealInputs


def _read_edge(text: str) -> float:
    text = text.strip()
    return -read_percent(text[1:]) if text.startswith(("-", "−")) else read_percent(text)


class DealPlayerForm(PlayerRowForm):
    columns = ("fixed", "edges")

    fixed = number_field(_("Fixed amount"))
    edges = TypedField(_("Skill edge (%)"), _read_edge, limit=200)  # with the full keyboard: a keypad has no minus


class TermsForm(NotedForm):
    left_to_play_for = number_field(_("Left to play for"), placeholder="0")
    round_to = number_field(_("Round to"), placeholder=_("0.01"))
    tip = number_field(_("Tip for the staff, in percent"), read_percent, placeholder="0")

    @staticmethod
    def initial_from(inputs: DealInputs) -> dict[str, str]:
        return {
            "left_to_play_for": figures.typed(inputs.left_to_play_for or None),
            "round_to": figures.typed(inputs.round_to),
            "tip": figures.typed(inputs.tip or None),
        }

    def to_inputs(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value is not None}


class DealForm(CalculatorForm):
    buttons = {**PLAYER_BUTTONS, **PRIZE_BUTTONS}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.players = PlayerForms(self, DealPlayerForm, mark="")
        self.prizes = self.add("prizes", PrizesForm)
        self.terms = self.add("terms", TermsForm)
        self.ahead = AheadForms(self, self.players)

    @classmethod
    def initial_from(cls, inputs: DealInputs, display: Display) -> FormData:
        return PlayerForms.initial_from(inputs, fixed=inputs.fixed, edges=[edge or None for edge in inputs.edges]) | {
            "prizes": PrizesForm.initial_from(inputs),
            "terms": TermsForm.initial_from(inputs),
            **AheadForms.initial_from(inputs),
        }

    def to_inputs(self) -> DealInputs:
        players = self.players.to_inputs(self.ahead.chips)
        players["edges"] = tuple(edge or 0 for edge in players["edges"])
        prizes = self.prizes.to_inputs(must_choose=True)
        return DealInputs(**players, **prizes, **self.terms.to_inputs(), **self.ahead.to_inputs())

    def add_hints(self, inputs: DealInputs) -> None:
        self.players.add_hints(inputs)
        self.prizes.add_hints(inputs)
        self.ahead.add_hints(inputs)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        return self.players.field_for(error) or self.ahead.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        text["ahead"]["button"] = ""
