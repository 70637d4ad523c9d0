from django.apps import AppConfig


class TableFormsConfig(AppConfig):
    name = "calculators.tableforms"

    def ready(self) -> None:
        from . import wording  # noqa: F401
