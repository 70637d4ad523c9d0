"""The blinds' part of a form."""

from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import number_field
from calculators.core.forms import NotedForm
from pokercalc.engine import InputError
from pokercalc.readers.numbers import Quantity, read_quantity

from .inputs import Blinds


def in_chips(quantity: Quantity | None, big_blind: float) -> float:
    """An amount that may be typed in big blinds, or as a percentage of one."""
    if quantity is None or not quantity.unit:
        return quantity.value if quantity else 0
    if not big_blind:
        raise InputError("no_big_blind", "big_blind")
    return figures.tidy(quantity.value * big_blind / (100 if quantity.unit == "%" else 1))


class BlindsForm(NotedForm):
    small_blind = number_field(_("Small blind"), read_quantity, needed=True)
    big_blind = number_field(_("Big blind"), needed=True)
    ante = number_field(_("Ante, each player"), read_quantity, placeholder="0")
    big_blind_ante = number_field(_("Big-blind ante"), read_quantity, placeholder="0")

    @staticmethod
    def initial_from(blinds: Blinds) -> dict[str, str]:
        return {
            "small_blind": figures.typed(blinds.small_blind),
            "big_blind": figures.typed(blinds.big_blind),
            "ante": figures.typed(blinds.ante or None),
            "big_blind_ante": figures.typed(blinds.big_blind_ante or None),
        }

    def chips(self, quantity: Quantity | None, *_place: object) -> float:
        return in_chips(quantity, self.cleaned_data.get("big_blind") or 0)

    def to_inputs(self) -> dict[str, Any]:
        amounts = {name: self.chips(self.cleaned_data[name]) for name in ("small_blind", "ante", "big_blind_ante")}
        return self.cleaned_data | amounts

    def add_hints(self, blinds: Blinds) -> None:
        for name, plain in self.initial_from(blinds).items():
            if plain and self.typed(name) != plain:
                self.hints[name] = gettext("{chips} chips").format(chips=figures.amount(dict(blinds)[name]))
