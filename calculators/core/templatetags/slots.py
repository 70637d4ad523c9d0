"""A slot is a part of a page that a reply to its script replaces, out of band."""

from django import template
from django.utils.html import format_html

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: template.Context, *id_parts: object) -> str:
    attributes = 'id="{}" hx-swap-oob="true"' if context.get("swap_slots") else 'id="{}"'
    return format_html(attributes, "".join(map(str, id_parts)))
