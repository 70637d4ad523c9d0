from django.apps import AppConfig


class FoldEquityConfig(AppConfig):
    name = "calculators.foldequity"

    def ready(self) -> None:
        from . import wording  # noqa: F401
