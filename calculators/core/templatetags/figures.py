"""The figures, as template filters."""

from django import template

from .. import figures

register = template.Library()
for name in ("fixed", "money", "cash", "with_currency", "amount", "amounts", "percent", "signed"):
    register.filter(getattr(figures, name))
