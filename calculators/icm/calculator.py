"""The ICM calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator

from .forms import IcmForm
from .inputs import IcmInputs
from .report import icm_report, icm_rows

ICM = Calculator(
    slug="icm",
    name=_("ICM"),
    title=_("ICM calculator"),
    summary=_("What each stack is worth in prize money, and how much each all-in risks."),
    templates="icm",
    form=IcmForm,
    example=IcmInputs(stacks=(4000, 3000, 2000, 1000), payouts=(50, 30, 20)),
    report=icm_report,
    spreadsheet=icm_rows,
    adopt=IcmInputs.taken_from,
)
