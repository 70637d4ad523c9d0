"""Sentences for the codes of the charts."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(off_the_charts=_("These charts go from {least} to {most} big blinds."))
