"""The form of the bets page."""

from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import TypedField, number_field, one_line, read_count
from calculators.core.forms import FormData, NotedForm
from calculators.core.inputs import Display
from calculators.ranges.picker import PICKER_BUTTONS, CardsField, CardsForm
from pokercalc.readers.bets import read_bet, read_chance, read_pot, read_raise, write_share
from pokercalc.readers.cards import read_cards, read_hand
from pokercalc.readers.ranges import read_combos

from . import phrases
from .inputs import BetsInputs
from .table_form import WithTableForm

_CHANCES = ("equity_when_called", "fold_rate", "raise_equity_when_called", "raise_fold_rate")
_CARDS = ("hand", "board", "calling_range", "whole_range", "raise_calling_range", "raise_whole_range")


class BetForm(NotedForm):
    # With the full keyboard, for the bb.
    pot = TypedField(_("Pot before the bet"), read_pot, limit=200, help_text=_("Optional: in chips, or like 18bb."))
    equity_when_called = number_field(_("Equity when called"), read_chance, help_text=_("Optional, such as 20%."))
    fold_rate = number_field(_("How often they fold"), read_chance, help_text=_("Optional: gives the profit."))
    raise_equity_when_called = number_field(
        _("Equity when the raise is called"), read_chance, help_text=_("Optional, if not as for the bet.")
    )
    raise_fold_rate = number_field(
        _("How often they fold to the raise"), read_chance, help_text=_("Optional, if not as for the bet.")
    )
    outs = number_field(_("Outs"), read_count, help_text=_("Flush draw 9, open-ended straight draw 8, gutshot 4."))
    street = forms.ChoiceField(
        label=_("The bet is on the"),
        choices=[("flop", _("Flop")), ("turn", _("Turn")), ("river", _("River"))],
        widget=forms.RadioSelect,
        required=False,
        error_messages={"invalid_choice": _("Choose the flop, the turn or the river.")},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        pot: dict[str, Any] = {
            "beside_a_pot": bool(self.typed("pot")),
            "pot_unit": "bb" if "bb" in self.typed("pot").lower() else "chips",
        }
        # These take the full keyboard, since a phone's keypad has no %, / or x.
        self.fields["bet"] = TypedField(
            _("Bet: 33%, 0.33, 1/3 or chips"), partial(read_bet, **pot), limit=60, needed=True
        )
        self.fields["raise_to"] = TypedField(
            _("That bet is raised to: 3x or chips"), partial(read_raise, **pot), limit=60
        )

    @staticmethod
    def initial_from(inputs: BetsInputs) -> dict[str, str]:
        unit = "bb" if inputs.pot_unit == "bb" else ""
        # With no pot, a bare number would read back as something other than chips.
        chips = " chips" if inputs.pot is None else unit
        bet = _write_share(inputs.bet, "x") if inputs.bet_unit == "pots" else figures.typed(inputs.bet) + chips
        raise_to = figures.typed(inputs.raise_to)
        return {
            "pot": "" if inputs.pot is None else figures.typed(inputs.pot) + unit,
            "bet": bet,
            "raise_to": raise_to and raise_to + ("x" if inputs.raise_unit == "bets" else chips),
            **{name: _write_share(getattr(inputs, name)) for name in _CHANCES},
            "outs": "" if inputs.outs is None else str(inputs.outs),
            "street": inputs.street,
        }

    def to_inputs(self) -> dict[str, Any]:
        values = {name: self.cleaned_data[name] for name in ("outs", *_CHANCES)}
        pot = self.cleaned_data["pot"]
        if pot:
            values |= {"pot": pot.value, "pot_unit": pot.unit}
        bet = self.cleaned_data["bet"]
        values |= {"bet": bet.value, "bet_unit": bet.unit, "street": self.cleaned_data["street"] or "flop"}
        raised = self.cleaned_data["raise_to"]
        if raised:
            values |= {"raise_to": raised.value, "raise_unit": raised.unit}
        return values

    def add_hints(self, inputs: BetsInputs) -> None:
        guessed = self.cleaned_data["bet"].guessed if self.cleaned_data else ""
        self.hints["bet"] = {
            "": "{size}",
            "pots": gettext("Read as pots: {size}"),
            "percent": gettext("Read as a percentage: {size}"),
        }[guessed].format(size=phrases.bet_size(inputs))
        if inputs.pot is not None:
            self.hints["pot"] = inputs.with_unit(figures.amount(inputs.pot))
        if inputs.raise_to is not None:
            self.hints["raise_to"] = phrases.raise_size(inputs)
        for name in _CHANCES:
            chance = getattr(inputs, name)
            if chance is not None:
                self.hints[name] = figures.percent(chance)


class BetCardsForm(CardsForm):
    hand = CardsField(_("Your hand"), read_hand, most=2, placeholder="Ah Kh")
    board = CardsField(_("Board"), read_cards, most=5, placeholder=_("None, or like Ah 7d 2c"))
    calling_range = CardsField(_("The range that calls the bet"), read_combos, placeholder="77+ AQ KQ")
    whole_range = CardsField(
        _("Their whole range"), read_combos, placeholder="", help_text=_("Optional: gives how often they fold.")
    )
    raise_calling_range = CardsField(_("The range that calls the raise"), read_combos, placeholder="QQ+ AQ")
    raise_whole_range = CardsField(
        _("The whole range that they bet"),
        read_combos,
        placeholder="",
        help_text=_("Optional: gives how often they fold."),
    )


def _use_cards(form: "BetsForm", text: FormData, wager: str) -> None:
    """Clears the typed figures that stand in place of those of the cards."""
    prefix = "raise_" if wager == "raise" else ""
    if form.cards.typed(f"{prefix}whole_range"):
        text["bet"][f"{prefix}fold_rate"] = ""
    if not prefix:
        text["bet"]["outs"] = ""


class BetsForm(WithTableForm):
    buttons = {**WithTableForm.buttons, **PICKER_BUTTONS, "use_cards": _use_cards}
    on_the_result = ("use_cards",)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.bet = self.add("bet", BetForm)
        self.cards = self.add("cards", BetCardsForm)

    def has_cards(self) -> bool:
        return any(field.value() or field.picker for field in self.cards.card_fields())

    def describes_raise(self) -> bool:
        ranges = (field for field in self.cards.card_fields() if field.name.startswith("raise_"))
        chances = (self.bet.typed(name) for name in _CHANCES if name.startswith("raise_"))
        return any(field.value() or field.picker for field in ranges) or any(chances)

    @classmethod
    def initial_from(cls, inputs: BetsInputs, display: Display) -> FormData:
        return {
            "bet": BetForm.initial_from(inputs),
            "cards": {name: one_line(getattr(inputs, name)) for name in _CARDS},
            **cls.table_text(inputs.table),
        }

    def to_inputs(self) -> BetsInputs:
        cards = {name: self.cards.cleaned_data[name] or "" for name in _CARDS}
        return BetsInputs.model_validate(self.bet.to_inputs() | cards | {"table": self.to_table()})

    def add_hints(self, inputs: BetsInputs) -> None:
        self.bet.add_hints(inputs)
        self.cards.add_hints()
        if inputs.table:
            self.add_table_hints(inputs.table)
        if inputs.hand and inputs.board and inputs.calling_range:
            self.bet.hints["street"] = gettext("The board decides this.")


def _write_share(share: float | None, suffix: str = "") -> str:
    """As a percentage or a fraction where that is exact, and otherwise in full, with the suffix."""
    if share is None:
        return ""
    return write_share(share, figures.typed) or figures.typed(share) + suffix
