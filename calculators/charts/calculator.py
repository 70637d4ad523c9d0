"""The charts' place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator

from .forms import ChartForm
from .inputs import ChartInputs
from .report import chart_report

CHARTS = Calculator(
    slug="charts",
    name=_("Charts"),
    title=_("Push/fold charts"),
    summary=_("Nash shove and call ranges for every position, in chip EV, to bookmark or print."),
    templates="charts",
    form=ChartForm,
    example=ChartInputs(players=6, stack=10, ante="bb"),
    report=chart_report,
)
