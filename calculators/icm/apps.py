from django.apps import AppConfig


class IcmConfig(AppConfig):
    name = "calculators.icm"

    def ready(self) -> None:
        from . import wording  # noqa: F401
