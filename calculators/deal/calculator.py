"""The deal calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator
from calculators.core.inputs import NamedTable

from .forms import DealForm
from .inputs import DealInputs
from .report import deal_report, deal_rows


def _adopt(table: NamedTable) -> DealInputs | None:
    """A deal takes everyone who is left. Bounties stay out of it."""
    fits = not table.has_other_players and len(table.stacks) <= DealForm.most_rows
    return DealInputs.taken_from(table) if fits else None


DEAL = Calculator(
    slug="deal",
    name=_("Deal"),
    title=_("Deal calculator"),
    summary=_("A fair split of the prizes: ICM, chip chop and equal split, side by side."),
    templates="deal",
    form=DealForm,
    example=DealInputs(stacks=(420_000, 260_000, 150_000, 70_000), payouts=(2000, 1300, 900, 650)),
    report=deal_report,
    spreadsheet=deal_rows,
    adopt=_adopt,
)
