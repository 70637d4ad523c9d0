"""What a page of ranges has on show, and the buttons that change it."""

from collections.abc import Sequence
from typing import Annotated, Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field, read_percent
from calculators.core.forms import NotedForm
from calculators.core.inputs import Display, HandName, Index, Seats
from pokercalc.engine import MAX_AMOUNT, InputError
from pokercalc.engine.cards import HANDS
from pokercalc.readers.numbers import Quantity, read_quantity

from .navigator import Selection


class RangesDisplay(Display):
    player: Index = 0  # whose decision is on show
    all_in: Seats = ()  # the earlier seats that chose to go in
    hand: HandName = ""
    by_gain: bool = False
    min_gain: Annotated[float, Field(ge=0, le=MAX_AMOUNT)] = 0  # in money, or in big blinds under chip EV
    min_gain_share: Annotated[float, Field(ge=0, le=1)] = 0  # of the prizes

    @property
    def selection(self) -> Selection:
        return Selection(self.player, self.all_in)


class DisplayForm(NotedForm):
    decision = hidden_field()  # by row
    hand = hidden_field()
    by_gain = forms.BooleanField(required=False, widget=forms.HiddenInput)
    min_gain = number_field(
        _("Hide hands that gain less than"),
        read_quantity,
        help_text=_("Money, or a share of the prizes such as 0.1%. Big blinds under chip EV. The others don’t adjust."),
    )
    # These two stand among the results, so they tell what the user saw on pressing a button there.
    seating = hidden_field()
    top = number_field(_("Top share of hands"), read_percent)

    @staticmethod
    def initial_from(display: RangesDisplay, seating: Sequence[int]) -> dict[str, Any]:
        share = display.min_gain_share
        least = f"{figures.typed(figures.tidy(share * 100))}%" if share else figures.typed(display.min_gain or None)
        return {
            "decision": str(display.selection.in_rows(seating)),
            "hand": display.hand,
            "by_gain": display.by_gain,
            "min_gain": least,
        }

    def selection(self, seating: Sequence[int]) -> Selection:
        """Where the player on show has left, the first decision of the hand."""
        rows = Selection.read(self.typed("decision"))
        seated = Selection(rows.player, tuple(row for row in rows.all_in if row in seating))
        return (self.typed("decision") and seated.in_seats(seating)) or Selection(0)

    def rows_of(self, seats: str) -> Selection:
        """The players that a button among the results means, whatever has changed since it was drawn."""
        drawn = Selection.read(self.typed("seating"))
        return Selection.read(seats).in_rows((drawn.player, *drawn.all_in))

    def to_display(self, seating: Sequence[int], *, in_chips: bool) -> RangesDisplay:
        least, shown = self.cleaned_data["min_gain"] or Quantity(0), self.selection(seating)
        if least.unit == ("%" if in_chips else "bb"):
            raise InputError("unit_not_taken", "min_gain", unit=least.unit)
        return RangesDisplay(
            player=shown.player,
            all_in=shown.all_in,
            hand=self.typed("hand") if self.typed("hand") in HANDS else "",
            by_gain=self.cleaned_data["by_gain"],
            min_gain=0 if least.unit == "%" else least.value,
            min_gain_share=min(figures.tidy(least.value / 100), 1) if least.unit == "%" else 0,
        )
