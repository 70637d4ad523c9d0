from django.apps import AppConfig
from django.db.models.signals import pre_save
from django.utils.module_loading import autodiscover_modules

from .storable import clean_row


class CoreConfig(AppConfig):
    name = "calculators.core"

    def ready(self) -> None:
        pre_save.connect(clean_row)
        # Each app registers its own page and its own sentences, so that this one need import none of them.
        autodiscover_modules("calculator", "wording")
