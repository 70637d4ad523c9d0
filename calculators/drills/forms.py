"""Choosing what to practise."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.forms import NotedForm
from calculators.reviews.situations import KIND_NAMES, POSITIONS
from pokercalc.engine.table import positions

from .spots import StoredTable
from .stages import DEPTHS, DEPTHS_AFTER_THE_FLOP, OWN, SITUATIONS, STAGES, STAGES_AFTER_THE_FLOP, Choice


def _stage_field(stages: Iterable[str]) -> forms.ChoiceField:
    choices = [(key, STAGES[key].name) for key in stages]
    return forms.ChoiceField(label=_("Stage"), choices=choices, initial="bubble", widget=forms.RadioSelect)


def _depth_field(depths: Iterable[int], initial: int) -> forms.ChoiceField:
    choices = [(depth, f"{depth}\u00a0bb") for depth in depths]
    return forms.TypedChoiceField(
        label=_("Average stack"), choices=choices, coerce=int, initial=initial, widget=forms.RadioSelect
    )


class ChoiceForm(NotedForm):
    stage = _stage_field(STAGES)
    depth = _depth_field(DEPTHS, initial=15)
    positions = forms.MultipleChoiceField(
        label=_("Positions (any, if none is ticked)"),
        choices=[(name, name) for name in POSITIONS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    kinds = forms.MultipleChoiceField(
        label=_("Kinds of decision (any, if none is ticked)"),
        choices=list(KIND_NAMES.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, data: Any = None, own: StoredTable | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.own = own
        if own:
            del self.fields["stage"], self.fields["depth"]
            seated = {name[:3] for name in positions(len(own.spot["stacks"]))}
            self.fields["positions"].widget.choices = [(name, name) for name in POSITIONS if name in seated]

    def clean(self) -> None:
        if self.errors:
            return
        self.choice = Choice.model_validate({"stage": OWN, "own": self.own} | self.cleaned_data)
        seats = len(self.own.spot["stacks"]) if self.own else min(STAGES[self.choice.stage].seats)
        if not self.choice.seats(seats):
            sentence = gettext("A table of {seats} has none of these positions.")
            raise ValidationError({"positions": sentence.format(seats=seats)})


class StreetChoiceForm(NotedForm):
    stage = _stage_field(STAGES_AFTER_THE_FLOP)
    depth = _depth_field(DEPTHS_AFTER_THE_FLOP, initial=25)
    situations = forms.MultipleChoiceField(
        label=_("Kinds of decision (any, if none is ticked)"),
        choices=list(SITUATIONS.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def clean(self) -> None:
        if not self.errors:
            situations = self.cleaned_data["situations"] or tuple(SITUATIONS)
            self.choice = Choice.model_validate(self.cleaned_data | {"situations": situations})
