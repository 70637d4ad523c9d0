"""The form of the equity page."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import hidden_field, one_line
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.ranges.picker import PICKER_BUTTONS, CardsField, CardsForm
from calculators.tableforms.players import player_label
from pokercalc.engine import InputError
from pokercalc.engine.cards import MAX_DEAD_CARDS, MAX_RANGES
from pokercalc.readers.cards import read_cards
from pokercalc.readers.ranges import read_combos

from .inputs import EquityDisplay, EquityInputs

_RANGES = [f"range{player + 1}" for player in range(MAX_RANGES)]


class ShowdownForm(CardsForm):
    """A field for each of the six players. Empty ones at the end are left out."""

    board = CardsField(_("Board"), read_cards, most=5, placeholder=_("None, or like Ah 7d 2c"))
    dead = CardsField(
        _("Dead cards"),
        read_cards,
        most=MAX_DEAD_CARDS,
        placeholder="",
        help_text=_("Optional: cards that were folded or shown."),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for player, name in enumerate(_RANGES):
            example = gettext("Ah Kd, or QQ+ AK") if player < 2 else gettext("Add a player")
            self.fields[name] = CardsField(player_label(player), read_combos, most=2, placeholder=example)

    def players(self) -> list[forms.BoundField]:
        return [self[name] for name in _RANGES]


class EquityDisplayForm(NotedForm):
    player = hidden_field()

    def shown(self) -> int | None:
        return next((player for player in range(MAX_RANGES) if str(player) == self.typed("player")), None)


def _show_player(_form: Any, text: FormData, player: str) -> None:
    text["display"]["player"] = player


def _remove(form: "EquityForm", text: FormData, name: str) -> None:
    """The players below move up."""
    if name not in _RANGES:
        raise InputError("broken_form")
    kept = [text["cards"][other] for other in _RANGES if other != name]
    text["cards"] |= dict(zip(_RANGES, [*kept, ""], strict=True)) | {"picker": ""}
    shown = form.display.shown()
    removed = _RANGES.index(name)
    if shown is None or shown == removed:
        text["display"]["player"] = ""
    elif shown > removed:
        text["display"]["player"] = str(shown - 1)


class EquityForm(CalculatorForm):
    buttons = PICKER_BUTTONS | {"player": _show_player, "remove": _remove}
    like_typing = (*PICKER_BUTTONS, "remove")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cards = self.add("cards", ShowdownForm)
        self.display = self.add("display", EquityDisplayForm)

    @classmethod
    def initial_from(cls, inputs: EquityInputs, display: EquityDisplay) -> FormData:
        texts = dict(zip(_RANGES, inputs.ranges, strict=False)) | {"board": inputs.board, "dead": inputs.dead}
        return {
            "cards": {name: one_line(text) for name, text in texts.items()},
            "display": {"player": "" if display.player is None else str(display.player)},
        }

    def to_inputs(self) -> EquityInputs:
        texts = {name: text or "" for name, text in self.cards.cleaned_data.items()}
        ranges = [texts[name] for name in _RANGES]
        while len(ranges) > 2 and not ranges[-1]:
            ranges.pop()
        return EquityInputs(ranges=tuple(ranges), board=texts["board"], dead=texts["dead"])

    def to_display(self) -> EquityDisplay:
        return EquityDisplay(player=self.display.shown())

    def add_hints(self, inputs: EquityInputs) -> None:
        self.cards.add_hints()

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field == "ranges" and error.index is not None:
            return self.cards[_RANGES[error.index]]
        return super().field_for(error)
