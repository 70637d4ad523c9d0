"""The bet calculators' place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, register

from .forms import BetsForm
from .inputs import BetsInputs
from .report import bets_report

register(
    Calculator(
        slug="bets",
        order=80,
        name=_("Bets"),
        title=_("Fold equity and pot odds calculator"),
        summary=_("How often a bet, a semi-bluff or a raise must work, and what a call or a draw needs against it."),
        templates="bets",
        form=BetsForm,
        example=BetsInputs(bet=0.75, bet_unit="pots", raise_to=3, raise_unit="bets", fold_rate=0.4, outs=9),
        report=bets_report,
    )
)
