"""The push/fold calculator's place on the site."""

from statistics import median

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register
from calculators.core.inputs import Inputs
from calculators.ranges.report import ranges_report
from calculators.tableforms.inputs import Blinds, NamedTable
from pokercalc.engine import MAX_SEATS

from .forms import PushFoldForm
from .inputs import PushFoldDisplay, PushFoldInputs


def _adopt(table: Inputs) -> PushFoldInputs | None:
    if not isinstance(table, NamedTable) or len(table.stacks) > MAX_SEATS:
        return None
    big_blind = float(f"{median(table.stacks or [0]) / 10:.0e}")  # a round level that gives the middle stack about ten
    blinds = table.level() or Blinds(small_blind=big_blind / 2, big_blind=big_blind)
    return PushFoldInputs.taken_from(table, **dict(blinds))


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
        adopt=_adopt,
        has_to_guess=lambda table: table.level() is None,
        guess_notice=_("The table came without blinds, so these are a guess. Set the blinds, antes and button."),
    )
)
