"""The prizes' part of a form."""

import math
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field, number_field, read_count
from calculators.core.forms import CalculatorForm, Typed
from calculators.core.inputs import Inputs
from calculators.presets.models import Preset, shown_preset, shown_presets
from pokercalc.engine import MAX_PLACES, InputError
from pokercalc.readers.payouts import Payouts, read_payouts, write_payouts

_SATELLITE = ("seats", "seat_value", "leftover")
PAYOUTS_HELP = _("Such as 50 / 30 / 20, or a line for each place or range, like 10-18: 1,200.")


def spell_payouts(payouts: tuple[float, ...]) -> str:
    return write_payouts(payouts, figures.decimal_mark())


def _read_beside_a_pool(text: str) -> Payouts:
    """`33.333` is a percentage only among others that make about 100. Otherwise it is thousands, as anywhere else."""
    payouts = read_payouts(text, of_pool=True)
    if payouts.unit == "percent" and not math.isclose(math.fsum(payouts.prizes), 100, abs_tol=1):
        plain = read_payouts(text)
        return payouts if plain.prizes == payouts.prizes else plain
    return payouts


class PrizesForm(CalculatorForm):
    prize_pool = number_field(_("Prize pool, if the prizes are percentages"))
    preset = number_field(_("Preset"), read_count)
    seats = number_field(_("Seats"), read_count)
    seat_value = number_field(_("Value of a seat"))
    leftover = number_field(_("Leftover cash"))

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        super().__init__(typed, inputs)
        of_pool = bool(typed.get("prize_pool", "").strip())
        self.fields["payouts"] = list_field(
            _("Prizes, from first place down"),
            _read_beside_a_pool if of_pool else read_payouts,
            placeholder="50 / 30 / 20",
            help_text=PAYOUTS_HELP,
        )

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        prizes = {"payouts": spell_payouts(inputs.payouts), "prize_pool": figures.typed(inputs.prize_pool)}
        return super().spell(inputs) | prizes

    def read(self) -> dict[str, Any]:
        payouts, pool = self.cleaned_data["payouts"], self.cleaned_data["prize_pool"]
        if payouts and payouts.unit == "amount" and pool is not None:
            if not math.isclose(total := math.fsum(payouts.prizes), pool):
                raise InputError("pool_with_amounts", "prize_pool", total=total)
            pool = None
        return super().read() | {"payouts": payouts.prizes if payouts else (), "prize_pool": pool}

    def describe(self) -> None:
        super().describe()
        if payouts := self.inputs.payouts:
            self.hints["payouts"] = gettext("{prizes} · paid: {places} · total: {total}").format(
                prizes=figures.amounts(payouts, most=5),
                places=figures.amount(len(payouts)),
                total=figures.amounts([math.fsum(payouts)]),
            )

    @cached_property
    def presets(self) -> list[Preset]:
        return shown_presets()

    def do_preset(self, _argument: str) -> Typed:
        """The prizes are copied into the form, so nothing made from it depends on the preset."""
        if not (number := self.value_of("preset")):
            return self.own_text()
        if not (preset := shown_preset(number)):
            raise InputError("preset_gone", "preset")
        return self._with_prizes(tuple(preset.payouts), in_percent=preset.unit == Preset.Unit.PERCENT)

    def waiting_action(self) -> str:
        if "payouts_file" in self.typed:
            return "prize_file"
        waits = any(self.typed.get(name, "").strip() for name in _SATELLITE)
        return "satellite" if waits else super().waiting_action()

    def do_prize_file(self, _argument: str) -> Typed:
        with self.blaming("payouts"):
            payouts = read_payouts(self.typed.get("payouts_file", ""))
        return self._with_prizes(payouts.prizes, in_percent=payouts.unit == "percent")

    def _with_prizes(self, prizes: tuple[float, ...], *, in_percent: bool) -> Typed:
        """The satellite's fields are cleared, or the next Calculate would put their prizes in place of these."""
        cleared = _SATELLITE if in_percent else (*_SATELLITE, "prize_pool")
        return self.own_text() | {"payouts": spell_payouts(prizes)} | dict.fromkeys(cleared, "")

    def do_satellite(self, _argument: str) -> Typed:
        seats, value, leftover = (self.value_of(name) for name in _SATELLITE)
        if not seats or not value:
            raise InputError("required", "seat_value" if seats else "seats")
        if seats >= MAX_PLACES:
            raise InputError("too_large", "seats", limit=MAX_PLACES - 1)
        return self._with_prizes((value,) * seats + ((leftover,) if leftover else ()), in_percent=False)
