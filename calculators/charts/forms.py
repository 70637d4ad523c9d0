"""The form of the charts."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.ranges.display import DISPLAY_BUTTONS, DisplayForm
from calculators.ranges.game import Game
from calculators.ranges.navigator import Selection, nearest
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.readers.numbers import read_quantity

from .inputs import ANTE_NAMES, LEAST_STACK, MOST_RAISING_STACK, ChartDisplay, ChartInputs, shover_names


def _read_stack(text: str) -> float:
    quantity = read_quantity(text, "bb")
    if quantity.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    if quantity.value < LEAST_STACK:
        raise InputError("too_small", limit=LEAST_STACK)
    if quantity.value > MOST_RAISING_STACK:
        raise InputError("too_large", limit=MOST_RAISING_STACK)
    return quantity.value


class TableForm(NotedForm):
    players = forms.TypedChoiceField(
        label=_("Players at the table"),
        choices=[(count, _("2, heads-up") if count == 2 else count) for count in range(2, MAX_SEATS + 1)],
        coerce=int,
    )
    stack = number_field(
        _("Stack, in big blinds"),
        _read_stack,
        needed=True,
        help_text=_("1 to 25, or 8 to 60 with raises, before posting."),
    )
    ante = forms.ChoiceField(label=_("Ante"), choices=list(ANTE_NAMES.items()), widget=forms.RadioSelect)
    raises = forms.BooleanField(label=_("With raises"), required=False)


def _seating(players: int) -> list[int]:
    """Rows count back from the big blind, so that the button stays the button when the table changes size."""
    return list(range(players))[::-1]


class ChartForm(CalculatorForm):
    buttons = DISPLAY_BUTTONS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = self.add("table", TableForm)
        self.display = self.add("display", DisplayForm)

    @property
    def seating(self) -> list[int]:
        return _seating({str(count): count for count in range(MAX_SEATS + 1)}.get(self.table.typed("players"), 0))

    @classmethod
    def initial_from(cls, inputs: ChartInputs, display: ChartDisplay) -> FormData:
        table = {
            "players": str(inputs.players),
            "stack": figures.typed(inputs.stack),
            "ante": inputs.ante,
            "raises": inputs.raises,
        }
        turn = display.turn(inputs.game())
        rows = Selection.of(turn).in_rows(_seating(inputs.players)) if turn and turn.line else None
        return {"table": table, "display": DisplayForm.initial_from(display, rows)}

    def to_inputs(self) -> ChartInputs:
        return ChartInputs(**self.table.cleaned_data)

    def game(self) -> Game:
        return self.to_inputs().game()

    def to_display(self) -> ChartDisplay:
        turn, shown = nearest(self.game(), self.display.selection(self.seating)), self.display.to_display(in_chips=True)
        if turn and set(turn.line) == {"F"}:
            return ChartDisplay(shover=shover_names(len(self.seating))[turn.player], **shown)
        return ChartDisplay(line="-".join(turn.line if turn else ()), **shown)
