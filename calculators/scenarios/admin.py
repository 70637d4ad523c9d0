"""The admin can find and remove a scenario, but not change one under those who hold its link."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from .models import Scenario


@admin.register(Scenario)
class ScenarioAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["code", "title", "slug", "asks", "created"]
    list_filter = ["slug", "created"]
    search_fields = ["code", "title", "note"]
    fields = ["code", "slug", "title", "note", "asks", "created", "inputs"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).defer("inputs")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """A pasted link finds its scenario."""
        code = search_term.partition("/s/")[2].split("/")[0].split("?")[0]
        return super().get_search_results(request, queryset, code or search_term)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Scenario | None = None) -> bool:
        return False
