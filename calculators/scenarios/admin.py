"""The admin can find and remove a scenario, but not change one under those who hold its link."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from calculators.core.admin import StoredAdmin

from .models import Scenario


@admin.register(Scenario)
class ScenarioAdmin(StoredAdmin):
    list_display = ["code", "title", "slug", "asks", "created"]
    list_filter = ["slug", "created"]
    search_fields = ["code", "title", "note"]
    fields = ["code", "slug", "title", "note", "asks", "created", "inputs"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).defer("inputs")
