"""The admin can find a review and delete it. Nobody can edit one there."""

from django.contrib import admin

from calculators.core.admin import StoredAdmin

from .models import Review


@admin.register(Review)
class ReviewAdmin(StoredAdmin):
    list_display = ["__str__", "room", "created", "is_saved"]
    fields = ["name", "room", "tournament", "created", "is_saved"]
    search_fields = ["name", "tournament", "code__exact", "share_code__exact"]
    date_hierarchy = "created"
    link_fields = ("code", "share_code")
