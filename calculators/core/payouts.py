"""Lists of prizes as the site writes them, for a calculator's form and for the admin's presets alike."""

import math
from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from pokercalc.readers.payouts import write_payouts

from .figures import decimal_mark

PAYOUTS_HELP = _("Such as 50 / 30 / 20, or a line for each place or range, like 10-18: 1,200.")
PERCENT_SLACK = 0.5  # published tables round each place, so their percentages can miss 100 by a little


def is_about_100(prizes: Sequence[float]) -> bool:
    return math.isclose(math.fsum(prizes), 100, abs_tol=PERCENT_SLACK)


def spell_payouts(payouts: tuple[float, ...], unit: str = "") -> str:
    return write_payouts(payouts, decimal_mark(), unit)
