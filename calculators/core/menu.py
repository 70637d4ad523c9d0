"""The calculators on the site, in the order of the menu."""

from typing import Any

from django.http import HttpRequest

from calculators.bets.calculator import BETS
from calculators.charts.calculator import CHARTS
from calculators.deal.calculator import DEAL
from calculators.icm.calculator import ICM
from calculators.pushfold.calculator import PUSH_FOLD

CALCULATORS = {calculator.slug: calculator for calculator in (ICM, DEAL, PUSH_FOLD, CHARTS, BETS)}


def menu(_request: HttpRequest) -> dict[str, Any]:
    return {"calculators": CALCULATORS.values()}
