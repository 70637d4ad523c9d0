"""The push/fold calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register
from calculators.ranges.inputs import CAVEATS
from calculators.ranges.report import ranges_report

from .forms import PushFoldForm
from .inputs import PushFoldDisplay, PushFoldInputs

register(
    Calculator(
        slug="push-fold",
        order=20,
        name=_("Ranges"),
        title=_("Push/fold calculator"),
        summary=_("Which hands to shove, call and overcall with at your table, with ICM or in chips."),
        templates="pushfold",
        form=PushFoldForm,
        example=PushFoldInputs(stacks=(1600, 1400, 7500, 3000), small_blind=150, big_blind=300, payouts=(50, 30, 20)),
        display=PushFoldDisplay,
        report=ranges_report,
        adopt=PushFoldInputs.adopted,
        caveats=CAVEATS,
    )
)
