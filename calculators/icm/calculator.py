"""The ICM calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register
from calculators.core.inputs import Inputs
from calculators.tableforms.inputs import NamedTable
from calculators.tableforms.looking_ahead import LEVEL_LEFT_OUT
from calculators.tableforms.prizes import EXAMPLE_CAVEATS

from .forms import IcmForm
from .inputs import IcmDisplay, IcmInputs
from .report import icm_report, icm_rows


def _adopt(table: Inputs) -> IcmInputs | None:
    return IcmInputs.taken_from(table, blinds=table.level()) if isinstance(table, NamedTable) else None


register(
    Calculator(
        slug="icm",
        order=50,
        name=_("ICM"),
        title=_("ICM calculator"),
        summary=_("What each stack is worth in prize money, and how much each all-in risks."),
        templates="icm",
        form=IcmForm,
        example=IcmInputs(stacks=(4000, 3000, 2000, 1000), payouts=(50, 30, 20)),
        display=IcmDisplay,
        report=icm_report,
        spreadsheet=icm_rows,
        adopt=_adopt,
        caveats=(LEVEL_LEFT_OUT, *EXAMPLE_CAVEATS),
    )
)
