"""What a page of ranges has on show, and the buttons that change it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Protocol

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field
from calculators.core.forms import Button, FormData, NotedForm
from calculators.core.inputs import Display, HandName
from pokercalc.engine import MAX_AMOUNT, InputError
from pokercalc.engine.cards import HANDS
from pokercalc.readers.numbers import Quantity, read_quantity

from .game import DecisionNode, Game
from .navigator import Selection, nearest, node_of


class RangesDisplay(Display):
    """Each page adds the fields that name a decision in its links."""

    hand: HandName = ""
    by_gain: bool = False
    min_gain: Annotated[float, Field(ge=0, le=MAX_AMOUNT)] = 0  # in money, or in big blinds under chip EV
    min_gain_share: Annotated[float, Field(ge=0, le=1)] = 0  # of the prizes

    def node(self, game: Game) -> DecisionNode | None:
        raise NotImplementedError


class RangesDisplayForm(NotedForm):
    decision = hidden_field()  # by row
    hand = hidden_field()
    by_gain = forms.BooleanField(required=False, widget=forms.HiddenInput)
    min_gain = number_field(
        _("Hide hands that gain less than"),
        read_quantity,
        help_text=_("Money, or a share of the prizes such as 0.1%. Big blinds under chip EV. The others don’t adjust."),
    )
    # It stands among the results, so it tells what the user saw on pressing a button there.
    seating = hidden_field()

    @staticmethod
    def initial_from(display: RangesDisplay, rows: Selection | None) -> dict[str, Any]:
        share = display.min_gain_share
        least = f"{figures.typed(figures.tidy(share * 100))}%" if share else figures.typed(display.min_gain or None)
        return {"decision": str(rows or ""), "hand": display.hand, "by_gain": display.by_gain, "min_gain": least}

    def selection(self, seating: Sequence[int]) -> Selection:
        """Where the player on show has left, the first decision of the hand."""
        rows = Selection.read(self.typed("decision"))
        seated = Selection(rows.player, tuple(entry for entry in rows.entered if entry[0] in seating))
        shown = seated.in_seats(seating) if self.typed("decision") else None
        return shown or Selection(0)

    def rows_of(self, seats: str) -> Selection:
        """The players that a button among the results means, whatever has changed since it was drawn."""
        drawn = [int(row) for row in self.typed("seating")[:80].split(".") if row.isdecimal()]
        return Selection.read(seats).in_rows(drawn)

    def to_display(self, *, in_chips: bool) -> dict[str, Any]:
        least = self.cleaned_data["min_gain"] or Quantity(0)
        if least.unit == ("%" if in_chips else "bb"):
            raise InputError("unit_not_taken", "min_gain", unit=least.unit)
        return {
            "hand": self.typed("hand") if self.typed("hand") in HANDS else "",
            "by_gain": self.cleaned_data["by_gain"],
            "min_gain": 0 if least.unit == "%" else least.value,
            "min_gain_share": min(figures.tidy(least.value / 100), 1) if least.unit == "%" else 0,
        }


class Walkable(Protocol):
    display: RangesDisplayForm

    @property
    def seating(self) -> Sequence[int]: ...

    def has_errors(self) -> bool: ...

    def game(self) -> Game: ...


def _walk(
    lead: Callable[[Walkable, Game, DecisionNode, str], DecisionNode | None], form: Walkable, text: FormData, to: str
) -> None:
    if form.has_errors():
        return
    game = form.game()
    game.check()
    shown = nearest(game, form.display.selection(form.seating))
    wanted = lead(form, game, shown, to) if shown else None
    if wanted:
        text["display"]["decision"] = str(Selection.of(wanted).in_rows(form.seating))


def _to_seat(form: Walkable, game: Game, shown: DecisionNode, seat: str) -> DecisionNode | None:
    pressed = form.display.rows_of(seat).in_seats(form.seating)
    return node_of(game, shown, pressed.player) if pressed else None


def _to_decision(form: Walkable, game: Game, _shown: DecisionNode, selection: str) -> DecisionNode | None:
    pressed = form.display.rows_of(selection).in_seats(form.seating)
    return nearest(game, pressed) if pressed else None


def set_shown(name: str, _form: object, text: FormData, value: str) -> None:
    text["display"][name] = value


DISPLAY_BUTTONS: dict[str, Button] = {
    "view": partial(_walk, _to_seat),
    "at": partial(_walk, _to_decision),
    **{name: partial(set_shown, name) for name in ("hand", "by_gain")},
}
