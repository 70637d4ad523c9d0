"""Presets and their groups."""

from django.db import DatabaseError, models
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _


class Listed(models.Model):
    name_en = models.CharField(_("name in English"), max_length=100)
    name_es = models.CharField(_("name in Spanish"), max_length=100)
    order = models.PositiveIntegerField(_("order"), default=0, help_text=_("Lower numbers come first."))

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name_es if get_language() == "es" else self.name_en


class PresetGroup(Listed):
    class Meta:
        ordering = ["order", "id"]
        verbose_name = _("preset group")
        verbose_name_plural = _("preset groups")


class Preset(Listed):
    class Unit(models.TextChoices):
        PERCENT = "percent", _("Percentages of the pool")
        AMOUNT = "amount", _("Amounts")

    group = models.ForeignKey(PresetGroup, models.PROTECT, verbose_name=_("preset group"))
    unit = models.CharField(_("the prizes are"), max_length=10, choices=Unit, default=Unit.PERCENT)
    payouts = models.JSONField(_("prizes"))
    shown = models.BooleanField(_("shown to players"), default=True)
    source = models.TextField(_("source"), blank=True, max_length=1000)

    class Meta:
        ordering = ["group__order", "group_id", "order", "id"]
        verbose_name = _("preset")
        verbose_name_plural = _("presets")


def shown_presets() -> list[Preset]:
    """Empty while the database is away, since the calculators work without it."""
    try:
        return list(Preset.objects.filter(shown=True).select_related("group").defer("payouts", "source"))
    except DatabaseError:
        return []


def shown_preset(number: int) -> Preset | None:
    try:
        return Preset.objects.filter(shown=True, pk=number).first()
    except DatabaseError:
        return None
