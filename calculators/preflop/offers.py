"""The decisions whose moves the user has changed: their part of the form, and its buttons."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import TypedField, hidden_field, split_words, text_field
from calculators.core.forms import Button, CalculatorForm, FormData, NotedForm, NotedFormSet, formset_of
from calculators.ranges.display import RangesDisplayForm
from calculators.ranges.navigator import Selection
from pokercalc.engine.table import action_order, read_move

from .inputs import MAX_CHANGED_LINES

_MULTIPLE = re.compile(r"(?i)(?<![0-9.,])([0-9]{1,4}(?:[.,][0-9]{1,6})?) ?[x\u00d7](?!\w)")


def _bet_faced(decision: Selection) -> float | None:
    """In big blinds. None for an all-in, whose code doesn't give its size."""
    raises = [code for _player, code in decision.entered if code != "C"]
    if not raises:
        return 1
    return None if raises[-1] == "A" else float(raises[-1][1:])


def read_moves(text: str, bet: float | None = 1) -> tuple[str, ...]:
    """Such as `F C R2,5 A`. A bare size is a raise, and `3x` is three times the bet that is faced."""
    if bet:
        text = _MULTIPLE.sub(lambda times: f"{float(times[1].replace(',', '.')) * bet:g}", text)
    words = split_words(re.sub(r"(?i) ?bbs?\b", "", text))
    moves = {read_move(re.sub("^(?=[0-9])", "R", word.replace(",", "."))) for word in words}
    return tuple(sorted(moves, key=action_order))


class OfferForm(NotedForm):
    decision = hidden_field()  # by row

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        reader = partial(read_moves, bet=_bet_faced(Selection.read(self.typed("decision"))))
        widget = forms.TextInput({"spellcheck": "false"})
        self.fields["moves"] = TypedField("", reader, limit=200, needed=True, widget=widget)


class NewMoveForm(NotedForm):
    size = text_field(_("Raise to, in big blinds"))


class Offers:
    """Like a lock, a change rests while one of its players is away from the table."""

    def __init__(self, page: CalculatorForm, seating: Sequence[int], label: Callable[[Selection], str]) -> None:
        self.formset: NotedFormSet = page.add("offers", formset_of(OfferForm, MAX_CHANGED_LINES))
        self.new = page.add("new", NewMoveForm)
        self.in_force: list[tuple[OfferForm, Selection]] = []
        for form in self.formset.kept().values():
            seats = Selection.read(form.typed("decision")).in_seats(seating)
            if seats:
                form["moves"].label = label(seats)
                self.in_force.append((form, seats))
            else:
                form["moves"].label = gettext("Not in use: one of its players has left the table")


class HasOffers(Protocol):
    display: RangesDisplayForm
    offers: Offers


def offer(form: HasOffers, text: FormData, argument: str) -> None:
    """The argument is a decision and its moves, as in `3_0R2:F C A`."""
    seats, _colon, moves = argument.partition(":")
    decision = form.display.rows_of(seats)
    row = next((row for row in text["offers"] if Selection.read(row["decision"] or "").same_as(decision)), None)
    if row is None:
        row = {"decision": str(decision)}
        text["offers"].append(row)
    row.update(moves=moves, DELETE="")


def add_raise(form: HasOffers, text: FormData, argument: str) -> None:
    """A size that can't be read is named in the decision's row, which stays on show when the result doesn't."""
    offer(form, text, f"{argument} {form.offers.new.typed('size')}")
    text["new"] = {}


def restore_offer(_form: HasOffers, text: FormData, row: str) -> None:
    for number, each in enumerate(text["offers"]):
        if row == str(number):
            each["DELETE"] = "on"


OFFER_BUTTONS: dict[str, Button] = {"offer": offer, "add_raise": add_raise, "restore_offer": restore_offer}
