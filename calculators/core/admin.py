"""The admin can find and remove what visitors store, but not change it under those who hold its link."""

from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest


class StoredAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    link_fields: tuple[str, ...] = ("code",)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """A pasted link finds what it leads to."""
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        parts = [part for part in search_term.strip().partition("?")[0].split("/")[1:20] if part]
        linked = Q(*(Q(**{f"{name}__in": parts}) for name in self.link_fields), _connector=Q.OR)
        return found | queryset.filter(linked), may_repeat

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
