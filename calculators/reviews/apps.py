from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ReviewsConfig(AppConfig):
    name = "calculators.reviews"
    verbose_name = _("Reviews")
