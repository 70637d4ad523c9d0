"""The parts of the range editor that depend on the form as well as on the result."""

from typing import Any

from django import forms, template

from .. import editor
from ..screen import HandsScreen

register = template.Library()
register.simple_tag(editor.ladders, name="hand_ladders")
register.simple_tag(editor.ranks, name="hand_ranks")


@register.inclusion_tag("ranges/reading.html", takes_context=True)
def range_reading(context: template.Context, field: forms.BoundField, name: str, move: str) -> dict[str, Any]:
    """Makes the field the one for this move in the editor of this name."""
    text = " ".join(str(field.value() or "").split())
    is_read = name and not field.errors
    reading = editor.reading(text) if is_read else ""
    swap_slots = context.get("swap_slots")
    return {"field": field, "name": name, "move": move, "text": text, "range": reading, "swap_slots": swap_slots}


@register.simple_tag
def lock_at(form: Any, screen: HandsScreen) -> Any:
    """The first row of the lock on show."""
    return form.locks.first_row_at(screen.selection)
