"""The part of a form that looks ahead from between two hands: how far, the button and the blinds."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TypedField, read_count
from calculators.core.forms import CalculatorForm, FormData, InvalidFieldError, NotedForm
from calculators.core.wording import word
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.pushfold import look_ahead_seconds, most_hands_ahead

from .blinds import BlindsForm
from .inputs import Blinds
from .looking_ahead import LookingAhead, count_hands
from .players import PlayerForms, player_label


class OptionalBlindsForm(BlindsForm):
    """Both blinds, or nothing at all."""

    def __init__(self, *args: Any, needed: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_needed = needed or any(self.typed(name) for name in self.fields)
        for field in self.fields.values():
            if isinstance(field, TypedField) and not self.is_needed:
                field.needed = False


class AheadChoicesForm(NotedForm):
    button = TypedField(_("Button in the next hand"), read_count, limit=200, widget=forms.Select)  # a row's number
    future_hands = TypedField(_("Hands to look ahead"), read_count, limit=200, widget=forms.Select)


class AheadForms:
    """The choices and the blinds together."""

    def __init__(self, page: CalculatorForm, players: PlayerForms) -> None:
        self.players = players
        self.choices = page.add("ahead", AheadChoicesForm)
        self.is_on = self.choices.typed("future_hands") not in ("", "0")
        self.blinds = page.add("blinds", OptionalBlindsForm, needed=self.is_on)
        self.is_possible = True

    @staticmethod
    def initial_from(inputs: LookingAhead) -> FormData:
        button = "" if inputs.button is None else str(inputs.button)
        return {
            "ahead": {"future_hands": str(inputs.future_hands), "button": button},
            "blinds": BlindsForm.initial_from(inputs.blinds) if inputs.blinds else {},
        }

    @property
    def is_open(self) -> bool:
        return self.is_on or bool(self.choices.errors or self.blinds.errors)

    @property
    def chips(self) -> Callable[..., float]:
        """Beside blinds that count, a stack in big blinds has to be turned into chips."""
        return self.blinds.chips if self.is_on else self.players.same_unit

    def _seated(self) -> list[int]:
        """The row of each player, or beside a list the place in it."""
        if not self.players.in_list:
            return self.players.seating
        if self.players.form.is_bound:  # an unbound list is longer than any table
            with suppress(InputError, InvalidFieldError):
                return list(range(len(self.players.entries)))
        return []

    def to_inputs(self) -> dict[str, Any]:
        row = self.choices.cleaned_data["button"]
        seated = self._seated()
        if self.is_on and row is not None and row not in seated:
            raise InputError("button_not_seated", "button")
        return {
            "future_hands": self.choices.cleaned_data["future_hands"] or 0,
            "button": seated.index(row) if row in seated else None,
            "blinds": Blinds(**self.blinds.to_inputs()) if self.blinds.is_needed else None,
        }

    def add_hints(self, inputs: LookingAhead) -> None:
        obstacle = inputs.obstacle()
        if obstacle:
            self.is_possible = False
            self.choices.hints["future_hands"] = word(obstacle)
        if inputs.blinds:
            self.blinds.add_hints(inputs.blinds)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        return self.blinds["big_blind"] if error.field == "blinds" else None

    def menus(self) -> list[forms.BoundField]:
        """What was chosen stays on its menu even where it no longer fits, so that the refusal is about something."""
        for name, options in (("future_hands", self._depths()), ("button", self._buttons())):
            chosen = self.choices.typed(name)
            if chosen:
                options.setdefault(chosen, chosen[:9] if name == "future_hands" else gettext("An empty seat"))
            self.choices.fields[name].widget.choices = list(options.items())
        return list(self.choices)

    def _depths(self) -> dict[str, str]:
        seats = len(self._seated())
        knows_button = bool(self.choices.typed("button"))
        options = {"0": gettext("None: plain ICM")}
        most = most_hands_ahead(seats, knows_button=knows_button) if self.is_possible else 0
        for hands in range(1, most + 1):
            seconds = look_ahead_seconds(seats, hands, knows_button=knows_button)
            label = gettext("{hands}, under 1 s") if seconds < 1 else gettext("{hands}, about {seconds} s")
            options[str(hands)] = label.format(hands=count_hands(hands), seconds=round(seconds))
        return options

    def _buttons(self) -> dict[str, str]:
        if not self.players.in_list:
            names = {row: form.typed("name") for row, form in self.players.formset.kept().items()}
        else:
            names = {player: self.players.entries[player].name for player in self._seated()[:MAX_SEATS]}
        return {"": gettext("Not known: average")} | {
            str(row): name or player_label(row) for row, name in names.items()
        }
