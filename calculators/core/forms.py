"""A page's form is a few ordinary prefixed forms and formsets that are posted together."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from django import forms
from pydantic import ValidationError

from pokercalc.engine import InputError

from .inputs import Display, Inputs
from .text import Text
from .wording import PAGE_SENTENCES, word, word_shapes, word_with_item

# The text of a page's form, by prefix: a dict of fields for a form, and a list of such dicts for a formset.
FormData: TypeAlias = dict[str, Any]
# A button reads the bound form and its own argument, and changes the text. It may raise InputError.
Button: TypeAlias = Callable[[Any, FormData, str], None]


class InvalidFieldError(Exception):
    """A button can't do its work, and the field that it needs already says why."""


class NotedField(forms.BoundField):
    """A field with one note beside it: its mistake, or else how its text was understood."""

    form: "NotedForm"

    @property
    def aria_describedby(self) -> str:
        return f"{self.auto_id}_note"

    @property
    def hint(self) -> Text:
        return self.form.hints.get(self.name, "")


class NotedForm(forms.Form):
    bound_field_class = NotedField
    use_required_attribute = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.hints: dict[str, Text] = {}
        self.cleaned_data = {}  # this lets an unbound form take the engine's refusal of a link

    def typed(self, name: str) -> str:
        return str(self[name].value() or "").strip()

    def text(self) -> dict[str, Any]:
        return {field.name: field.value() for field in self if not isinstance(field.field, forms.FileField)}

    def cleaned(self, name: str) -> Any:
        """One field, for a button that works while other fields are still wrong."""
        if name in self.errors:
            raise InvalidFieldError
        return self.cleaned_data[name]


class NotedFormSet(forms.BaseFormSet):  # type: ignore[type-arg]
    """A deleted row stays in the form, hidden. So a row's number never changes, and deleting can be undone."""

    deletion_widget = forms.HiddenInput

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {**super().get_form_kwargs(index), "empty_permitted": False}

    def text(self) -> list[dict[str, Any]]:
        return [form.text() | {"DELETE": "on" if form["DELETE"].value() else ""} for form in self]

    def kept(self) -> dict[int, Any]:
        return {row: form for row, form in enumerate(self) if not form["DELETE"].value()}


@cache
def formset_of(row: type[NotedForm], most: int) -> type[NotedFormSet]:
    """`most` counts the deleted rows too, since they stay in the form."""
    formset: Any = forms.formset_factory(
        row, NotedFormSet, extra=0, can_delete=True, max_num=most, absolute_max=most, validate_max=True
    )
    return formset  # type: ignore[no-any-return]


Part = TypeVar("Part", bound=NotedForm | NotedFormSet)


class CalculatorForm:
    """A page adds its parts in `__init__`. `initial_from` is its one way in, and `to_inputs` its one way out."""

    buttons: ClassVar[Mapping[str, Button]] = {}  # by the value of a button: `remove:3` calls `remove` with "3"
    on_the_result: ClassVar[Collection[str]] = ()  # the `do` buttons that stand beside the result, not among the fields
    like_typing: ClassVar[Collection[str]] = ()  # the `do` buttons that start no long solve

    def __init__(
        self, data: Mapping[str, Any] | None = None, files: Any = None, initial: FormData | None = None
    ) -> None:
        self.data = data
        self.files = files
        self.initial = initial or {}
        self.parts: dict[str, NotedForm | NotedFormSet] = {}
        self.non_field_errors: list[str] = []
        self.notices: list[Text] = []  # for this one reply, about what a button did
        self.extra_context: dict[str, Any] = {}  # likewise, for the template

    def add(self, prefix: str, kind: type[Part], **kwargs: Any) -> Part:
        part: Any = kind(self.data, self.files, prefix=prefix, initial=self.initial.get(prefix), **kwargs)
        self.parts[prefix] = part
        return part  # type: ignore[no-any-return]

    @classmethod
    def initial_from(cls, inputs: Any, display: Any) -> FormData:
        raise NotImplementedError

    @classmethod
    def carried(cls, source: Any, shown: Any, inputs: Any, display: Any) -> tuple[Inputs, Display]:
        """What this page opens with, having adopted as `inputs` the table of a page with `source` and `shown`."""
        return inputs, display

    def to_inputs(self) -> Inputs:
        """From fields that have each been cleaned. May raise InputError."""
        raise NotImplementedError

    def to_display(self) -> Display:
        return Display()

    def add_hints(self, inputs: Any) -> None:
        """Say how the text was understood, once the engine has accepted it."""

    def pending_buttons(self) -> list[str]:
        """Those that Calculate presses first, such as the one that reads a file that has been chosen."""
        return []

    def text(self) -> FormData:
        return {prefix: part.text() for prefix, part in self.parts.items()}

    def text_to_hold(self) -> FormData:
        """What the cache may keep, for a reload. A hand history is never kept."""
        return {prefix: text for prefix, text in self.text().items() if prefix != "history"}

    @classmethod
    def bound_to(cls, text: FormData, files: Any = None) -> Self:
        data: dict[str, Any] = {}
        for prefix, part in text.items():
            if isinstance(part, list):
                data |= {f"{prefix}-TOTAL_FORMS": len(part), f"{prefix}-INITIAL_FORMS": len(part)}
                data |= {
                    f"{prefix}-{row}-{name}": value for row, form in enumerate(part) for name, value in form.items()
                }
            else:
                data |= {f"{prefix}-{name}": value for name, value in part.items()}
        return cls(data, files)

    def pressed(self, button: str) -> Self:
        """The form as it is after a button."""
        name, _colon, argument = button.partition(":")
        if name not in self.buttons:
            return self
        text = self.text()
        try:
            self.buttons[name](self, text, argument)
        except InputError as error:
            self.add_error(error)
        except InvalidFieldError:
            pass
        else:
            form = self.bound_to(text, self.files)
            form.notices = self.notices
            form.extra_context = self.extra_context
            return form
        return self

    def _forms(self) -> Iterator[NotedForm]:
        for part in self.parts.values():
            yield from part.kept().values() if isinstance(part, NotedFormSet) else [part]

    def invalid_fields(self) -> list[forms.BoundField]:
        return [form[name] for form in self._forms() for name in form.errors]

    def blanks(self) -> list[Any]:
        """The empty fields that the answer waits for. They are no mistake: another page may not have known them."""
        return []

    def only_waits(self) -> bool:
        """Nothing is wrong, but a list is yet to be confirmed."""
        waiting = [field.form.has_error(field.name, "unconfirmed") for field in self.invalid_fields()]
        return bool(waiting) and all(waiting) and not self.non_field_errors

    def has_errors(self) -> bool:
        return bool(self.non_field_errors or self.invalid_fields())

    def cleaned(self) -> tuple[Inputs, Display] | None:
        """None where there is a mistake, which the form then names."""
        if any(part.non_form_errors() for part in self.parts.values() if isinstance(part, NotedFormSet)):
            self.add_error(InputError("broken_form"))
        if self.has_errors():
            return None
        try:
            return self.to_inputs(), self.to_display()
        except InputError as error:
            self.add_error(error)
        except ValidationError as error:
            for key, sentences in word_shapes(error).items():
                self._add_sentence(self.field_for(InputError("", key)), sentences[0])
        return None

    def field_for(self, error: InputError) -> forms.BoundField | None:
        """Fields are named as the engine's arguments are."""
        named = (part for part in self.parts.values() if isinstance(part, NotedForm) and error.field in part.fields)
        return next((form[error.field] for form in named), None)

    def add_error(self, error: InputError) -> None:
        field = self.field_for(error)
        if error.code in PAGE_SENTENCES:
            return self._add_sentence(field, word(error, PAGE_SENTENCES))
        # A box holds a whole list, so its message names the item at fault. A formset's row is itself that item.
        is_a_box = field and isinstance(field.field.widget, forms.Textarea) and field.form in self.parts.values()
        return self._add_sentence(field, word_with_item(error) if field is None or is_a_box else word(error))

    def _add_sentence(self, field: forms.BoundField | None, sentence: str) -> None:
        if field is None:
            self.non_field_errors.append(sentence)
        elif sentence not in field.errors:
            field.form.add_error(field.name, sentence)
