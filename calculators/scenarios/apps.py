from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ScenariosConfig(AppConfig):
    name = "calculators.scenarios"
    verbose_name = _("Saved scenarios")
