from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class CoreConfig(AppConfig):
    name = "calculators.core"

    def ready(self) -> None:
        """Each app registers its own page and its own sentences, so that this one need import none of them."""
        autodiscover_modules("calculator", "wording")
