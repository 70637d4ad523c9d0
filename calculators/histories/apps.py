from django.apps import AppConfig


class HistoriesConfig(AppConfig):
    name = "calculators.histories"

    def ready(self) -> None:
        from . import wording  # noqa: F401
