"""The markup of the commonest widgets. Through Django's templates, they took a quarter of a calculator's time."""

from html import escape
from typing import Any

from django.forms.renderers import DjangoTemplates
from django.utils.safestring import SafeString, mark_safe

_INPUTS = {f"django/forms/widgets/{kind}.html" for kind in ("text", "hidden", "checkbox", "file")}
_TEXTAREA = "django/forms/widgets/textarea.html"


class QuickRenderer(DjangoTemplates):
    """It writes what Django's own templates would."""

    def render(self, template_name: str, context: dict[str, Any], request: Any = None) -> SafeString:
        if template_name in _INPUTS:
            return mark_safe(_input(context["widget"]))
        if template_name == _TEXTAREA:
            return mark_safe(_textarea(context["widget"]))
        return mark_safe(super().render(template_name, context, request))


def _input(widget: dict[str, Any]) -> str:
    own = {"type": widget["type"], "name": widget["name"]}
    if widget["value"] is not None:
        own["value"] = str(widget["value"])
    return f"<input{_attributes(own)}{_attributes(widget['attrs'])}>"


def _textarea(widget: dict[str, Any]) -> str:
    attributes = _attributes({"name": widget["name"]}) + _attributes(widget["attrs"])
    # A browser drops one line break after the tag, which would otherwise be the text's own.
    return f"<textarea{attributes}>\n{escape(widget['value'] or '')}</textarea>"


def _attributes(values: dict[str, Any]) -> str:
    written = ""
    for name, value in values.items():
        if value is True:
            written += f" {name}"
        elif value is not False:
            written += f' {name}="{escape(str(value))}"'
    return written
