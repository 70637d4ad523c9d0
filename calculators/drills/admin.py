"""The admin can find and delete what drills and homework store."""

from django.contrib import admin

from calculators.core.admin import StoredAdmin

from .models import Homework, Mistake, Round, Student


@admin.register(Homework)
class HomeworkAdmin(StoredAdmin):
    list_display = ["title", "code", "created", "owner"]
    exclude = ["key"]
    search_fields = ["title", "code__exact", "owner__exact"]


@admin.register(Student)
class StudentAdmin(StoredAdmin):
    list_display = ["name", "homework", "owner"]
    search_fields = ["name", "homework__code__exact", "owner__exact"]
    link_fields = ("homework__code",)


@admin.register(Round)
class RoundAdmin(StoredAdmin):
    list_display = ["code", "created", "owner"]
    search_fields = ["code__exact", "owner__exact"]


@admin.register(Mistake)
class MistakeAdmin(StoredAdmin):
    list_display = ["hand", "due", "owner"]
    search_fields = ["owner__exact"]
    link_fields = ("owner",)
