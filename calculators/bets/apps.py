from django.apps import AppConfig


class BetsConfig(AppConfig):
    name = "calculators.bets"

    def ready(self) -> None:
        from . import wording  # noqa: F401
