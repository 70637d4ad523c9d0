"""The one part of the screen that depends on the form as well as on the result."""

from django import template
from django.utils.safestring import SafeString

from ..screen import Screen

register = template.Library()


@register.simple_tag
def grid_cells(screen: Screen, brush: str | None) -> SafeString:
    return screen.cells(brush or "")
