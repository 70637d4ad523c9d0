from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PresetsConfig(AppConfig):
    name = "calculators.presets"
    verbose_name = _("Payout presets")
