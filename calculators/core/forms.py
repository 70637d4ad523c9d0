"""The base of every calculator's form: typed text to inputs, and inputs back to typed text."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Self, TypeAlias

from django import forms
from django.utils.functional import cached_property
from pydantic import ValidationError

from pokercalc.engine import InputError

from .inputs import Inputs
from .text import Text
from .wording import word, word_shapes, word_with_item

Typed: TypeAlias = dict[str, str]


class NotedField(forms.BoundField):
    """A field with one note beside it: its mistake, or else how its text was understood."""

    form: "NotedForm"

    @property
    def aria_describedby(self) -> str:
        return f"{self.auto_id}_note"

    @property
    def hint(self) -> str:
        return self.form.hints.get(self.name, "")


class NotedForm(forms.Form):
    bound_field_class = NotedField
    use_required_attribute = False

    @cached_property
    def hints(self) -> dict[str, str]:
        return {}


class CalculatorForm(NotedForm):
    """A part of a form, such as the prizes, is a subclass that adds its share to `spell`, `read` and `describe`.

    A button named `do` with the value `add_row:3` calls `do_add_row("3")`, which returns the form's new text.
    """

    inputs_class: ClassVar[type[Inputs]]
    reminder: Text = ""  # a notice for this one reply, about how the form came to be filled in

    def __init__(self, typed: Typed, inputs: Inputs | None = None) -> None:
        """With `inputs`, the text only displays them and is not read."""
        super().__init__(typed if inputs is None else None, initial=typed)
        self.typed = typed
        self.inputs: Any = inputs
        self.cleaned_data = {}

    @classmethod
    def showing(cls, inputs: Inputs) -> Self:
        return cls(cls.spell(inputs), inputs)

    @classmethod
    def spell(cls, inputs: Any) -> Typed:
        """The text that reads back as these inputs."""
        return {}

    def read(self) -> dict[str, Any]:
        """The values of the inputs, from fields that have each been cleaned. May raise InputError."""
        return {}

    def describe(self) -> None:
        """Fill in `hints` from the inputs, once the engine has accepted them."""

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.inputs = self.inputs_class(**self.read())
        except InputError as error:
            self.refuse(error)
        except ValidationError as error:
            for key, sentences in word_shapes(error).items():
                self.add_error(self.field_at_fault(InputError("", key)), sentences[0])

    def field_at_fault(self, error: InputError) -> str | None:
        return error.field if error.field in self.fields else None

    def refuse(self, error: InputError) -> None:
        field = self.field_at_fault(error)
        holds_a_list = field is None or isinstance(self.fields[field].widget, forms.Textarea)
        sentence = word_with_item(error) if holds_a_list else word(error)
        if sentence not in self.errors.get(field or "__all__", ()):
            self.add_error(field, sentence)

    @contextmanager
    def blaming(self, field: str) -> Iterator[None]:
        """A reader knows nothing of fields."""
        try:
            yield
        except InputError as error:
            raise InputError(error.code, field, error.index, **error.values) from error

    def waiting_action(self) -> str:
        """The button that is implied where none was pressed, as by a file that has been chosen."""
        return ""

    def act(self, action: str) -> Self:
        name, _, argument = action.partition(":")
        change = getattr(self, f"do_{name}", None)
        return type(self)(change(argument)) if change else self

    def text_to_hold(self) -> Typed:
        """What the cache may keep, for a reload."""
        return self.own_text()

    def own_text(self) -> Typed:
        """What was typed in this form's fields, without anything else that the request held."""
        return {name: self.typed[name] for name in self.fields if name in self.typed}

    def value_of(self, name: str) -> Any:
        """One cleaned field, for a button that works while other fields are still wrong."""
        if name in self.errors:
            raise ActionRefusedError
        return self.cleaned_data[name]


class ActionRefusedError(Exception):
    """A button can't do its work, and the form already says why."""
