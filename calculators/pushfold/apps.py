from django.apps import AppConfig


class PushFoldConfig(AppConfig):
    name = "calculators.pushfold"

    def ready(self) -> None:
        from . import wording  # noqa: F401
