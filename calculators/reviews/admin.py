"""The admin can find a review and delete it. Nobody can edit one there."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from .models import Review


@admin.register(Review)
class ReviewAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "room", "created", "is_saved"]
    fields = ["name", "room", "tournament", "created", "is_saved"]
    search_fields = ["name", "tournament", "code__exact", "share_code__exact"]
    date_hierarchy = "created"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Review | None = None) -> bool:
        return False

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """A whole link finds its review too."""
        code = search_term.partition("?")[0].rstrip("/").rpartition("/")[2]
        return super().get_search_results(request, queryset, code if "/review/" in search_term else search_term)
