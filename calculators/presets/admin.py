"""Presets in Django's admin."""

import math
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.wording import word_all
from pokercalc.engine.icm import prizes_left
from pokercalc.readers.payouts import runs_of

from .forms import PresetForm
from .models import Preset, PresetGroup

admin.site.site_header = admin.site.site_title = "pokercalc"


def _warnings(preset: Preset) -> list[str]:
    """What a player who picks it will be told, such as that the prizes rise."""
    _prizes, notices = prizes_left(preset.payouts, len(preset.payouts))
    return word_all(notices)


@admin.register(PresetGroup)
class PresetGroupAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name_en", "name_es", "order"]
    list_editable = ["order"]


@admin.register(Preset)
class PresetAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    form = PresetForm
    list_display = ["name_en", "name_es", "group", "first_prizes", "unit", "order", "shown"]
    list_editable = ["order", "shown"]
    list_filter = ["group", "shown"]
    search_fields = ["name_en", "name_es", "source"]
    readonly_fields = ["preview"]
    save_as = True

    def save_model(self, request: HttpRequest, obj: Preset, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        for warning in _warnings(obj):
            self.message_user(request, f"{obj}: {warning}", messages.WARNING)

    @admin.display(description=_("prizes"))
    def first_prizes(self, preset: Preset) -> str:
        return figures.amounts(preset.payouts, most=5)

    @admin.display(description=_("Preview, as last saved"))
    def preview(self, preset: Preset) -> str:
        if not preset.payouts:
            return figures.DASH
        total = math.fsum(preset.payouts)
        rows = [(first, last, prize, prize / total) for first, last, prize in runs_of(preset.payouts)]
        return render_to_string("presets/preview.html", {"rows": rows, "total": total, "notices": _warnings(preset)})
