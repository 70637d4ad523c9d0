"""Fields of cards and ranges, which are typed or picked. A page adds its `CardsForm` under the prefix `cards`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.fields import TypedField, hidden_field, one_line
from calculators.core.forms import Button, FormData, NotedField, NotedForm
from calculators.core.text import Text
from pokercalc.engine import Floats, InputError
from pokercalc.engine.cards import (
    CARD_INDEX,
    CARDS,
    COMBO_CARDS,
    HANDS,
    SUITS,
)
from pokercalc.readers.cards import MAX_CARDS_LENGTH, read_cards, write_cards
from pokercalc.readers.ranges import MAX_RANGE_LENGTH, read_combos

from .cards import Card, cards_at

_HAND = 2  # cards
BY_SUIT = [card for suit in range(len(SUITS)) for card in range(suit, len(CARDS), len(SUITS))]


class CardsField(TypedField):
    """Cleans to its text, once the reader has taken it. The picker offers up to `most` cards, and a range its grid."""

    def __init__(
        self, label: Text, reader: Callable[[str], Any], *, most: int = 0, placeholder: Text, **options: Any
    ) -> None:
        def checked(text: str) -> str:
            reader(text)
            return one_line(text)

        self.most = most
        self.is_range = reader is read_combos
        attributes = {"placeholder": placeholder, "spellcheck": "false", "autocapitalize": "off"}
        limit = MAX_RANGE_LENGTH if self.is_range else MAX_CARDS_LENGTH
        super().__init__(label, checked, limit=limit, widget=forms.TextInput(attributes), **options)


@dataclass(frozen=True)
class CardButton:
    code: str
    card: Card
    pressed: bool
    disabled: bool


class PickedField(NotedField):
    form: "CardsForm"
    field: CardsField
    hands = HANDS  # of its grid

    @property
    def picker(self) -> str:
        """`cards` or `grid`, where one is open under this field."""
        kind, _colon, name = self.form.typed("picker").partition(":")
        offered = {"cards": self.field.most, "grid": self.field.is_range}
        return kind if name == self.name and offered.get(kind) else ""

    @property
    def held(self) -> tuple[int, ...]:
        """The cards that the text takes out of the deck. A range takes none."""
        text = self.form.typed(self.name)
        with suppress(InputError):
            cards = read_cards(text)
            if len(cards) <= _HAND or not self.field.is_range:
                return cards
        return ()

    def choices(self) -> list[CardButton]:
        held = self.held
        used = {card for field in self.form.card_fields() for card in field.held}
        is_full = _HAND < self.field.most <= len(held)
        return [
            CardButton(CARDS[at], card, at in held, at not in held and (is_full or at in used))
            for at, card in zip(BY_SUIT, cards_at(BY_SUIT), strict=True)
        ]


class CardsForm(NotedForm):
    bound_field_class = PickedField
    picker = hidden_field()  # which one is open, such as `grid:board`

    def card_fields(self) -> list[Any]:
        return [field for field in self if isinstance(field.field, CardsField)]

    def add_hints(self) -> None:
        for field in self.card_fields():
            if field.held:
                self.hints[field.name] = " ".join(map(str, cards_at(field.held)))
            elif field.field.is_range and self.typed(field.name):
                with suppress(InputError):  # a range that the page has not needed may be unread
                    self.hints[field.name] = _size(read_combos(self.typed(field.name)))


def _size(weights: Floats) -> str:
    return gettext("Combos: {combos}, or {share} of all hands").format(
        combos=figures.amounts([weights.sum()]), share=figures.percent(weights.sum() / len(COMBO_CARDS))
    )


def _field(form: Any, name: str) -> PickedField:
    if not isinstance(form.cards.fields.get(name), CardsField):
        raise InputError("broken_form")
    field: PickedField = form.cards[name]
    return field


def _open(form: Any, text: FormData, picker: str) -> None:
    text["cards"]["picker"] = picker


def _clear(form: Any, text: FormData, name: str) -> None:
    text["cards"][_field(form, name).name] = ""


def _pick(form: Any, text: FormData, argument: str) -> None:
    """Takes a card, or puts it back. In a hand, a third card takes the place of the first."""
    name, _colon, code = argument.partition(":")
    field = _field(form, name)
    held = field.held
    if not held:
        form.cards.cleaned(name)  # text with a mistake is kept, for the user to mend
    card = CARD_INDEX.get(code)
    if card is not None and field.field.most:
        cards = [other for other in held if other != card] if card in held else [*held, card]
        text["cards"][name] = write_cards(cards[-_HAND:] if field.field.most == _HAND else cards)


PICKER_BUTTONS: dict[str, Button] = {"picker": _open, "clear": _clear, "pick": _pick}
