"""The form of the charts."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.ranges.display import DISPLAY_BUTTONS, RangesDisplayForm
from calculators.ranges.game import Game
from calculators.ranges.navigator import Selection, line_of, most_in_for, nearest, selection_of
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.table import HandState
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
        help_text=_("1 to 25, or 8 to 100 with raises, before posting."),
    )
    ante = forms.ChoiceField(label=_("Ante"), choices=list(ANTE_NAMES.items()), widget=forms.RadioSelect)
    raises = forms.BooleanField(label=_("With raises"), required=False)


class OfferedForm(NotedForm):
    """The sizes that a link has put on offer hold only while the table is that link's."""

    up_to = hidden_field()  # the decision that its line leads to
    table = hidden_field()

    @staticmethod
    def _table(inputs: ChartInputs) -> str:
        return f"{inputs.players} {inputs.stack:g} {inputs.ante} {inputs.raises}"

    @classmethod
    def initial_from(cls, inputs: ChartInputs) -> dict[str, str]:
        if not inputs.offered:
            return {}
        decision = selection_of(HandState.start(inputs.spot(), inputs.most_in), inputs.offered)
        return {"up_to": str(decision), "table": cls._table(inputs)}

    def read(self, inputs: ChartInputs) -> Selection:
        return Selection.read(self.typed("up_to") if self.typed("table") == self._table(inputs) else "")


def _seating(players: int) -> list[int]:
    """Rows count back from the big blind, so that the button stays the button when the table changes size."""
    return list(range(players))[::-1]


class ChartForm(CalculatorForm):
    buttons = DISPLAY_BUTTONS

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = self.add("table", TableForm)
        self.offered = self.add("offered", OfferedForm)
        self.display = self.add("display", RangesDisplayForm)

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
        rows = None
        with suppress(InputError):  # the page names an illegal line
            node = display.node(inputs.game())
            rows = Selection.of(node).in_rows(_seating(inputs.players)) if node and node.line else None
        shown = RangesDisplayForm.initial_from(display, rows)
        return {"table": table, "offered": OfferedForm.initial_from(inputs), "display": shown}

    def to_inputs(self) -> ChartInputs:
        plain = ChartInputs(**self.table.cleaned_data)
        if not plain.raises:
            return plain
        offered = self.offered.read(plain)
        most_in = most_in_for(plain.spot(), [offered, self.display.selection(self.seating)])
        line = line_of(HandState.start(plain.spot(), most_in), offered)
        return ChartInputs(**self.table.cleaned_data, most_in=most_in, offered=line)

    def game(self) -> Game:
        return self.to_inputs().game()

    def to_display(self) -> ChartDisplay:
        game = self.game()
        node = nearest(game, self.display.selection(self.seating))
        shown = self.display.to_display(in_chips=True)
        if node and set(node.line) == {"F"}:
            return ChartDisplay(shover=shover_names(len(self.seating))[node.player], **shown)
        line = game.written(node) if node else None
        return ChartDisplay(line="-".join(line or ()), **shown)
