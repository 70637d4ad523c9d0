import pytest
from django import forms
from django.forms.renderers import DjangoTemplates
from django.utils.translation import gettext_lazy

from calculators.core.widgets import QuickRenderer

WIDGETS = [forms.TextInput, forms.HiddenInput, forms.CheckboxInput, forms.FileInput, forms.Textarea, forms.Select]
ATTRIBUTES = {"placeholder": gettext_lazy("Name"), "aria-label": "Ana \"<b>\" & 'Eva'", "required": True, "off": False}


@pytest.mark.parametrize("widget", WIDGETS)
@pytest.mark.parametrize("value", [None, "", 0, True, 1234.5, "\n</textarea><b a=\"1\" b='2'>&amp; ñ"])
def test_a_widget_is_written_as_django_writes_it(widget, value):
    quick = widget().render("rows-0-name", value, ATTRIBUTES, QuickRenderer())
    assert quick == widget().render("rows-0-name", value, ATTRIBUTES, DjangoTemplates())
