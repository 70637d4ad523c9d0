"""The charts' place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register

from .forms import ChartForm
from .inputs import ChartDisplay, ChartInputs
from .report import chart_report

register(
    Calculator(
        slug="charts",
        order=30,
        name=_("Charts"),
        title=_("Preflop charts"),
        summary=_("Nash ranges for every position, all-in or with raises, in chip EV, to bookmark or print."),
        templates="charts",
        form=ChartForm,
        example=ChartInputs(players=6, stack=10, ante="bb"),
        display=ChartDisplay,
        report=chart_report,
    )
)
