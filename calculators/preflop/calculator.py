"""The place on the site of the ranges with raises."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register
from calculators.ranges.inputs import CAVEATS
from calculators.ranges.report import ranges_report

from .forms import PreflopForm
from .inputs import PreflopDisplay, PreflopInputs

register(
    Calculator(
        slug="preflop",
        order=25,
        in_menu=False,
        under="push-fold",
        name=_("Ranges with raises"),
        title=_("Preflop solver"),
        summary=_("Limps, raises, re-raises and all-ins for every seat at your table, with ICM or in chips."),
        templates="preflop",
        form=PreflopForm,
        example=PreflopInputs(
            stacks=(2600, 1500, 4200, 2200),
            small_blind=50,
            big_blind=100,
            big_blind_ante=100,
            payouts=(500, 300, 200),
            currency="$",
        ),
        display=PreflopDisplay,
        report=ranges_report,
        adopt=PreflopInputs.adopted,
        caveats=CAVEATS,
    )
)
