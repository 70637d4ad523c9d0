"""The prizes' part of a form, and the buttons that fill it in."""

import math
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.calculator import CALCULATORS, Caveat
from calculators.core.fields import MAX_LIST_LENGTH, TextFileField, hidden_field, number_field, read_count, text_field
from calculators.core.forms import Button, FormData
from calculators.core.payouts import PAYOUTS_HELP, PERCENT_SLACK, spell_payouts
from calculators.core.text import Text
from calculators.core.wording import word_all
from calculators.presets.models import Preset, shown_preset, shown_presets
from pokercalc.engine import MAX_PLACES, InputError, blaming
from pokercalc.readers.lists import Choices, Sheet
from pokercalc.readers.numbers import currency_in, read_number
from pokercalc.readers.payouts import Payouts, prize_sheet

from .inputs import MAX_CURRENCY_LENGTH, NamedTable
from .readings import ListsForm

_SATELLITE = ("seats", "seat_value", "leftover")
_ON_BOUNTIES = ("structure_progressive", "structure_bounties")


def word_structure(payouts: Payouts) -> list[str]:
    """The notices of prizes whose bounty settings, if they came with any, have been filled in."""
    if payouts.cash_share is None:
        return word_all(payouts.notices)
    others = [notice for notice in payouts.notices if notice.code not in _ON_BOUNTIES]
    filled_in = gettext(
        "As in the structure, a knockout pays {percent}% of a bounty at once. It holds no bounty amounts."
    )
    return [*word_all(others), filled_in.format(percent=figures.amount(100 * payouts.cash_share))]


def _read_beside_a_pool(text: str, choices: Choices, pool: str) -> Sheet[Payouts]:
    """Bare prizes that add up to the pool are amounts. `33.333` is a percentage only among others that make 100."""
    plain = prize_sheet(text, choices)
    in_percent = prize_sheet(text, choices, of_pool=True)
    if in_percent.problem or in_percent.result().unit != "percent":
        return in_percent
    percentages = in_percent.result().prizes
    if math.isclose(math.fsum(percentages), 100, abs_tol=1):
        return in_percent
    if plain.problem or plain.result().prizes != percentages:
        return plain
    with suppress(InputError):  # the pool's own field names its mistake
        if math.isclose(math.fsum(percentages), read_number(pool)):
            return plain
    return in_percent


def _fall_short(percentages: tuple[float, ...], pool: float | None) -> bool:
    return pool is not None and 0 < math.fsum(percentages) < 100 - PERCENT_SLACK


class PrizesForm(ListsForm):
    prize_pool = number_field(_("Prize pool, if the prizes are percentages"))
    currency = text_field(_("Currency sign"), placeholder="$, €", limit=MAX_CURRENCY_LENGTH)
    percentages = forms.ChoiceField(
        label=_("The percentages add up to less than 100"),
        choices=[
            ("of_pool", _("The rest has been paid out: each prize is that share of the pool")),
            ("rescaled", _("The whole pool is still to be won: scale them up to it")),
        ],
        widget=forms.RadioSelect,
        required=False,
    )
    preset = number_field(_("Preset"), read_count)
    used_preset = hidden_field()  # tells a preset that was just chosen from one whose prizes are in the form
    payouts_file = TextFileField()
    seats = number_field(_("Seats"), read_count)
    seat_value = number_field(_("Value of a seat"))
    leftover = number_field(_("Leftover cash"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.add_list(
            "payouts",
            _("Prizes, from first place down"),
            partial(_read_beside_a_pool, pool=self.typed("prize_pool")) if self.typed("prize_pool") else prize_sheet,
            placeholder="50 / 30 / 20",
            help_text=PAYOUTS_HELP,
        )

    @staticmethod
    def initial_from(table: NamedTable) -> dict[str, str]:
        is_of_pool = table.prize_pool is not None and table.in_percent
        is_open = table.percentages == "of_pool" or (is_of_pool and _fall_short(table.payouts, table.prize_pool))
        return {
            "payouts": spell_payouts(table.payouts, "%" if is_of_pool or table.payouts_unit else ""),
            "prize_pool": figures.typed(table.prize_pool),
            "currency": table.currency,
            "percentages": table.percentages if is_open else "",
        }

    def to_inputs(self, *, must_choose: bool = False) -> dict[str, Any]:
        """With `must_choose`, percentages that fall short have no meaning until the user gives them one."""
        payouts, pool, choice = (self.cleaned_data[name] for name in ("payouts", "prize_pool", "percentages"))
        prizes = payouts.prizes if payouts else ()
        in_percent = bool(payouts) and payouts.unit == "percent"
        if payouts and not in_percent and pool is not None and not math.isclose(math.fsum(prizes), pool):
            raise InputError("pool_with_amounts", "prize_pool", total=math.fsum(prizes))
        if must_choose and not choice and in_percent and _fall_short(prizes, pool):
            raise InputError("percentages_short", "percentages", percent=math.fsum(prizes))
        currency = self._typed_currency() or self.cleaned_data["currency"] or ""
        return {
            "payouts": prizes,
            "payouts_unit": "percent" if in_percent else None,
            "prize_pool": pool,
            "percentages": choice or "rescaled",
            "currency": "" if in_percent and pool is None else currency,  # 50% of no pool is not $50
        }

    def _typed_currency(self) -> str:
        return currency_in(self.typed("prize_pool")) or currency_in(self.typed("payouts"))

    def add_hints(self, table: NamedTable) -> None:
        payouts = table.payouts
        if payouts:
            self.hints["payouts"] = gettext("{prizes} · paid: {places} · total: {total}").format(
                prizes=figures.amounts(payouts, most=5),
                places=figures.amount(len(payouts)),
                total=figures.amounts([math.fsum(payouts)]),
            )
        read = self.cleaned_data.get("payouts")
        if read and read.notices and not self.sheet("payouts").lines:
            self.hints["payouts"] = " ".join([f"{self.hints['payouts']}.", *word_all(read.notices)])
        if self._typed_currency() not in ("", self.typed("currency")):
            self.hints["currency"] = gettext("{sign}, as in the prizes").format(sign=table.currency)
        if self.has_satellite:
            self.hints["seats"] = gettext("Not in use until you press “Fill in the prizes”.")

    def _read(self, name: str) -> Any:
        return None if self.errors.get(name) else self.cleaned_data.get(name)

    @property
    def asks_about_percentages(self) -> bool:
        if not self.is_bound or self.typed("percentages") == "of_pool" or self["percentages"].errors:
            return bool(self.typed("percentages") or self["percentages"].errors)
        payouts = self._read("payouts")
        return bool(payouts) and payouts.unit == "percent" and _fall_short(payouts.prizes, self._read("prize_pool"))

    @property
    def has_satellite(self) -> bool:
        return any(map(self.typed, _SATELLITE))

    @cached_property
    def presets(self) -> list[Preset]:
        return shown_presets()

    @cached_property
    def chosen_preset(self) -> Preset | None:
        """A preset's name is on show while it waits to be used, and for as long as its prizes are."""
        number = self._read("preset")
        preset = shown_preset(number) if number else None
        payouts = self._read("payouts")
        in_use = preset and payouts and tuple(preset.payouts) == payouts.prizes
        return preset if in_use or self._preset_waits() else None

    def _preset_waits(self) -> bool:
        return self.typed("preset") not in ("", self.typed("used_preset"))

    def pending_buttons(self) -> list[str]:
        if self["payouts_file"].data:
            return ["prize_file"]
        if self._preset_waits():
            return ["preset"]
        sheet = self.sheet("payouts")
        if self.typed("payouts") and not sheet.problem and sheet.result().cash_share is not None:
            return ["prizes"]
        return ["satellite"] if self.has_satellite and not self.typed("payouts") else []


class HasPrizes(Protocol):
    prizes: PrizesForm
    notices: list[Text]


def holds_the_example(form: object, text: FormData) -> bool:
    """Whether the prizes are still those that the page opened with, letter for letter."""
    examples = [each.example for each in CALCULATORS.values() if isinstance(form, each.form)]
    opening = [PrizesForm.initial_from(example) for example in examples if isinstance(example, NamedTable)]
    fields = ("payouts", "prize_pool", "currency")
    return any(all((text["prizes"].get(name) or "") == each[name] for name in fields) for each in opening)


def _is_as_in_an_example(table: object, *fields: str) -> bool:
    """Any page's, since a table may have come by way of several."""
    examples = [each.example for each in CALCULATORS.values() if isinstance(each.example, NamedTable)]
    return isinstance(table, NamedTable) and any(
        getattr(table, fields[0]) and all(getattr(table, name) == getattr(example, name) for name in fields)
        for example in examples
    )


EXAMPLE_CAVEATS = (
    Caveat(
        "prizes",
        lambda table: _is_as_in_an_example(table, "payouts", "prize_pool", "currency"),
        _("These prizes are the same as the example’s. If they aren’t yours, put in your own."),
    ),
    Caveat(
        "stacks",
        lambda table: _is_as_in_an_example(table, "stacks", "names"),
        _("These stacks are the same as the example’s. If they aren’t yours, put in your own."),
    ),
)


def _fill_in(text: FormData, prizes: tuple[float, ...], *, in_percent: bool, currency: str = "") -> None:
    pool = text["prizes"]["prize_pool"] if in_percent else ""
    text["prizes"] = {
        "payouts": spell_payouts(prizes, "%" if in_percent else ""),
        "prize_pool": pool,
        "currency": currency or text["prizes"]["currency"],
    }


def use_preset(form: HasPrizes, text: FormData, _argument: str) -> None:
    """The prizes are copied into the form, so nothing made from it depends on the preset."""
    number = form.prizes.cleaned("preset")
    if number:
        preset = shown_preset(number)
        if not preset:
            raise InputError("preset_gone", "preset")
        _fill_in(text, tuple(preset.payouts), in_percent=preset.unit == Preset.Unit.PERCENT)
        text["prizes"] |= {"preset": str(number), "used_preset": str(number)}


def use_prize_file(form: HasPrizes, text: FormData, _argument: str) -> None:
    """A list goes into the box as it is, to be confirmed. Another program's file has only one reading."""
    listed = form.prizes.cleaned("payouts_file") or ""
    sheet = prize_sheet(listed)
    if sheet.lines and len(listed) <= MAX_LIST_LENGTH:
        pool = "" if sheet.problem or sheet.result().unit == "amount" else text["prizes"]["prize_pool"]
        text["prizes"] = {"payouts": listed, "prize_pool": pool, "currency": text["prizes"]["currency"]}
        return
    with blaming("payouts"):
        payouts = sheet.result()
    _fill_in(text, payouts.prizes, in_percent=payouts.unit == "percent", currency=currency_in(listed))
    _take_bounty_settings(form, text, payouts)


def _take_bounty_settings(form: HasPrizes, text: FormData, payouts: Payouts) -> None:
    """Those of a HoldemResources structure, once: its text gives way to its prizes, so they can then be changed."""
    if payouts.cash_share is None or "bounties" not in text:
        form.notices += word_all(payouts.notices)
        return
    _fill_in(text, payouts.prizes, in_percent=payouts.unit == "percent")
    percent = figures.typed(figures.tidy(100 * payouts.cash_share))
    text["bounties"] |= {"kind": payouts.knockout, "bounty_cash_share": "" if payouts.knockout == "plain" else percent}
    form.notices += word_structure(payouts)


def tell_of_prizes(form: HasPrizes, text: FormData, _argument: str) -> None:
    """For a pasted structure, and for prizes that arrive from another page, where the form may be folded away."""
    payouts = form.prizes.cleaned("payouts")
    if payouts:
        _take_bounty_settings(form, text, payouts)


def use_satellite(form: HasPrizes, text: FormData, _argument: str) -> None:
    seats, value, leftover = map(form.prizes.cleaned, _SATELLITE)
    if not seats or not value:
        raise InputError("required", "seat_value" if seats else "seats")
    if seats >= MAX_PLACES:
        raise InputError("too_large", "seats", limit=MAX_PLACES - 1)
    _fill_in(
        text,
        (value,) * seats + ((leftover,) if leftover else ()),
        in_percent=False,
        currency=currency_in(form.prizes.typed("seat_value")),
    )


PRIZE_BUTTONS: dict[str, Button] = {
    "preset": use_preset,
    "prize_file": use_prize_file,
    "satellite": use_satellite,
    "prizes": tell_of_prizes,
}
