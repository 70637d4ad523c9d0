"""Looking ahead: the part of a form that sets how far, and the next level."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import TypedField, number_field, read_count
from calculators.core.forms import NotedForm
from calculators.tableforms.blinds import BlindsForm, in_chips
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.preflop import future_seconds
from pokercalc.engine.table import most_future_hands
from pokercalc.readers.numbers import read_quantity

from .coming_hands import hands_ahead
from .inputs import HandInputs, NextBlinds

_FIELD_AT_FAULT = {"bad_next_level": "after_hands", "blinds_swapped": "next_small_blind"}


class FutureForm(NotedForm):
    future_hands = TypedField(
        _("Look ahead"),
        read_count,
        limit=200,
        widget=forms.RadioSelect,
        help_text=_("Counts whose blinds come next. It needs the whole field at this table, and no bounties."),
    )
    after_hands = number_field(
        _("After how many hands"), read_count, placeholder="1", help_text=_("1 means from the next hand.")
    )
    next_small_blind = number_field(_("Next small blind"), read_quantity)
    next_big_blind = number_field(_("Next big blind"))
    next_ante = number_field(_("Next ante, each player"), read_quantity, placeholder="0")
    next_big_blind_ante = number_field(_("Next big-blind ante"), read_quantity, placeholder="0")

    def __init__(self, *args: Any, seats: int, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.seats = min(max(seats, 2), MAX_SEATS)

    def depths(self) -> list[tuple[str, str, bool]]:
        """The value and label of each, and whether it is chosen. A choice that no longer fits stays, to be refused."""
        labels = {"0": gettext("This hand only")}
        for hands in range(1, most_future_hands(self.seats) + 1):
            seconds = future_seconds(self.seats, hands)
            time = gettext("adds about {seconds} s") if seconds >= 1 else gettext("adds under a second")
            labels[str(hands)] = f"{hands_ahead(hands)} ({time.format(seconds=round(seconds))})"
        chosen = self.typed("future_hands")[:20] or "0"
        labels.setdefault(chosen, gettext("{hands} (not possible here)").format(hands=chosen))
        return [(value, label, value == chosen) for value, label in labels.items()]

    def blinds(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("next_")]

    @property
    def has_level(self) -> bool:
        return any(self.typed(name) for name in self.fields if name != "future_hands")

    @staticmethod
    def initial_from(hand: HandInputs) -> dict[str, str]:
        text = {"future_hands": str(hand.future_hands)}
        level = hand.next_level
        if level:
            text["after_hands"] = str(level.after_hands)
            text |= {f"next_{name}": amount for name, amount in BlindsForm.initial_from(level).items()}
        return text

    def to_inputs(self) -> dict[str, Any]:
        level = self._level() if self.has_level else None
        return {"future_hands": self.cleaned_data["future_hands"] or 0, "next_level": level}

    def _level(self) -> NextBlinds:
        given = self.cleaned_data
        for name in ("next_small_blind", "next_big_blind"):
            if given[name] is None:
                raise InputError("required", name)
        big_blind = given["next_big_blind"]
        if not big_blind:
            raise InputError("no_big_blind", "next_big_blind")
        return NextBlinds(
            after_hands=1 if given["after_hands"] is None else given["after_hands"],
            big_blind=big_blind,
            **{name: in_chips(given[f"next_{name}"], big_blind) for name in ("small_blind", "ante", "big_blind_ante")},
        )

    def add_hints(self, hand: HandInputs) -> None:
        level = hand.next_level
        if level:
            self.hints |= {
                f"next_{name}": gettext("{chips} chips").format(chips=figures.amount(dict(level)[name]))
                for name, plain in BlindsForm.initial_from(level).items()
                if plain and self.typed(f"next_{name}") != plain
            }

    def field_for(self, error: InputError) -> forms.BoundField:
        """The engine names the next level as a whole."""
        return self[_FIELD_AT_FAULT.get(error.code, "next_big_blind")]
