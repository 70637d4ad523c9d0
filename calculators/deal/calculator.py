"""The deal calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register
from calculators.core.inputs import Inputs
from calculators.tableforms.inputs import NamedTable, TournamentInputs
from calculators.tableforms.looking_ahead import LEVEL_LEFT_OUT
from calculators.tableforms.players import MAX_ROWS
from calculators.tableforms.prizes import EXAMPLE_CAVEATS

from .forms import DealForm
from .inputs import DealInputs
from .report import deal_report, deal_rows


def _adopt(table: Inputs) -> DealInputs | None:
    """A deal takes everyone who is left. Bounties stay out of it."""
    if not isinstance(table, NamedTable) or (isinstance(table, TournamentInputs) and table.other_players):
        return None
    return DealInputs.taken_from(table, blinds=table.level()) if len(table.stacks) <= MAX_ROWS else None


register(
    Calculator(
        slug="deal",
        order=60,
        name=_("Deal"),
        title=_("Deal calculator"),
        summary=_("A fair split of the prizes: ICM, chip chop and equal split, side by side."),
        templates="deal",
        form=DealForm,
        example=DealInputs(stacks=(420_000, 260_000, 150_000, 70_000), payouts=(2000, 1300, 900, 650)),
        report=deal_report,
        spreadsheet=deal_rows,
        adopt=_adopt,
        caveats=(LEVEL_LEFT_OUT, *EXAMPLE_CAVEATS),
    )
)
