"""The admin's form for a preset. Its prizes go through the same reader as the site's."""

import math
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import list_field
from calculators.core.payouts import PAYOUTS_HELP, is_about_100, spell_payouts
from calculators.core.wording import word_with_item
from pokercalc.engine import InputError
from pokercalc.engine.icm import check_payouts
from pokercalc.readers.payouts import read_payouts

from .models import Preset


class PresetForm(forms.ModelForm):  # type: ignore[type-arg]
    payouts = list_field(_("Prizes"), rows=12, needed=True, help_text=PAYOUTS_HELP)

    class Meta:
        model = Preset
        fields = ["name_en", "name_es", "group", "unit", "payouts", "order", "shown", "source"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["payouts"] = spell_payouts(tuple(self.instance.payouts or ()))

    def clean_payouts(self) -> list[float]:
        in_percent = self.cleaned_data.get("unit") == Preset.Unit.PERCENT
        try:
            payouts = read_payouts(self.cleaned_data["payouts"], of_pool=in_percent)
            check_payouts(payouts.prizes)
        except InputError as error:
            raise ValidationError(word_with_item(error)) from error
        total = math.fsum(payouts.prizes)
        if in_percent and not is_about_100(payouts.prizes):
            sentence = gettext("These add up to {total}, not 100. Mend them, or choose “Amounts”.")
            raise ValidationError(sentence.format(total=figures.amount(total)))
        if payouts.unit == "percent" and not in_percent:
            raise ValidationError(gettext("These are percentages. Choose “Percentages of the pool”."))
        return list(payouts.prizes)
