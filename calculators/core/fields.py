"""Form fields that hand what was typed to a reader."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from pokercalc.engine import InputError
from pokercalc.readers.histories import TextFile, unpack
from pokercalc.readers.numbers import CURRENCY, check_one_number, read_number, read_quantity
from pokercalc.readers.text import MAX_FILE_BYTES, decode

from .inputs import MAX_NAME_LENGTH
from .text import Text
from .wording import word, word_with_item

MAX_LIST_LENGTH = 1_500_000


class TypedField(forms.Field):
    """Empty text cleans to None. The widget has no `maxlength`, since a browser would cut a paste short unseen."""

    def __init__(
        self, label: Text, reader: Callable[[str], Any], *, limit: int, needed: bool = False, **options: Any
    ) -> None:
        super().__init__(label=label, required=False, **options)
        self.reader = reader
        self.limit = limit
        self.needed = needed

    def to_python(self, value: str | None) -> Any:
        value = value and value.replace("\r\n", "\n")  # a browser sends each line break as two characters
        try:
            if value and len(value) > self.limit:
                raise InputError("too_long", limit=self.limit)
            if value and value.strip():
                return self.reader(value)
        except InputError as error:
            raise ValidationError(word_with_item(error), code=error.code) from error
        if self.needed:
            raise ValidationError(word(InputError("required")))
        return None


def number_field(
    label: Text, reader: Callable[[str], Any] = read_number, *, placeholder: Text = "", **options: Any
) -> TypedField:
    def read_one(text: str) -> Any:
        check_one_number(text)
        return reader(text)

    widget = forms.TextInput({"inputmode": "decimal", "placeholder": placeholder})
    return TypedField(label, read_one, limit=200, widget=widget, **options)


def list_field(
    label: Text,
    reader: Callable[[str], Any] = str,
    *,
    placeholder: Text = "",
    rows: int = 2,
    limit: int = MAX_LIST_LENGTH,
    **options: Any,
) -> TypedField:
    widget = forms.Textarea({"rows": rows, "placeholder": placeholder, "spellcheck": "false"})
    return TypedField(label, reader, limit=limit, widget=widget, **options)


def text_field(label: Text, *, placeholder: Text = "", limit: int = MAX_NAME_LENGTH, **options: Any) -> TypedField:
    return TypedField(label, one_line, limit=limit, widget=forms.TextInput({"placeholder": placeholder}), **options)


def note_field(label: Text, *, limit: int, rows: int) -> TypedField:
    return TypedField(label, _read_note, limit=limit, widget=forms.Textarea({"rows": rows}))


def _read_note(text: str) -> str:
    return "\n".join(text.replace("\0", "").strip().splitlines())


def hidden_field() -> TypedField:
    """What the page wrote for itself. Nobody could mend a mistake in it, so it is checked where it is used."""
    return TypedField("", str, limit=MAX_FILE_BYTES, widget=forms.HiddenInput)


class TextFileField(forms.FileField):
    """Cleans to the file's text. It is decoded in memory and never written anywhere."""

    def __init__(self) -> None:
        super().__init__(label=_("Upload a file"), required=False, allow_empty_file=True)

    def clean(self, data: Any, initial: Any = None) -> str | None:
        if not data:
            return None
        data.seek(0)  # each button binds the form afresh
        return decode(data.read())


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class TextFilesField(forms.FileField):
    """Cleans to the text of each file, and of each file in a zip."""

    widget = _FilesInput

    def __init__(self) -> None:
        super().__init__(label=_("Upload files or a zip"), required=False, allow_empty_file=True)

    def clean(self, data: Any, initial: Any = None) -> list[TextFile]:
        for file in data or ():
            file.seek(0)
        try:
            return unpack([(file.name, file.read()) for file in data or ()])
        except InputError as error:
            raise ValidationError(word(error)) from error


def one_line(text: str) -> str:
    return " ".join("".join(" " if letter < " " else letter for letter in text).split())


def split_words(text: str) -> list[str]:
    """At spaces, semicolons, slashes and commas. A comma between two digits is a decimal mark, and stays."""
    return [word for word in re.split(r"[\s;/]+|,(?![0-9])|(?<![0-9]),", text) if word]


def short_name(text: str) -> str:
    return one_line(text)[:MAX_NAME_LENGTH]


def read_count(text: str) -> int:
    count = read_number(text)
    if count % 1:
        raise InputError("not_whole")
    return int(count)


def read_percent(text: str) -> float:
    """From 0 up, with or without the sign."""
    quantity = read_quantity(text, "%")
    if quantity.unit != "%" or re.search(CURRENCY, text, re.IGNORECASE):
        raise InputError("percent_only")
    return quantity.value
