"""The equity calculator's place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register

from .forms import EquityForm
from .inputs import EquityDisplay, EquityInputs
from .report import equity_report

register(
    Calculator(
        slug="equity",
        order=75,
        name=_("Equity"),
        title=_("Poker equity calculator"),
        summary=_("How often each of two to six hands or ranges wins, on any board, and what each next card does."),
        templates="equity",
        form=EquityForm,
        example=EquityInputs(ranges=("AhKh", "22+ A2s+ K9s+ Q9s+ J9s+ T9s-65s ATo+ KJo+ QJo"), board="Qh7h2c"),
        display=EquityDisplay,
        report=equity_report,
    )
)
