"""The form of the push/fold page. Rows are in table order; the inputs are in acting order."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import number_field, text_field
from calculators.core.forms import Typed
from calculators.ranges.locks import LocksForm
from calculators.ranges.navigator import Selection
from calculators.ranges.titles import decision_title
from calculators.tableforms.history import HistoryForm
from calculators.tableforms.played import PlayedHand, Review
from calculators.tableforms.players import spell_chips
from calculators.tableforms.positions import button_seat, positions
from calculators.tableforms.prizes import PrizesForm
from pokercalc.engine import MAX_SEATS, InputError, check_player_count
from pokercalc.engine.cards import HANDS
from pokercalc.readers.numbers import Quantity, read_quantity
from pokercalc.readers.stacks import Player

from .inputs import PushFoldInputs


def _rotated(items: list[Any], start: int) -> list[Any]:
    start %= len(items) or 1
    return items[start:] + items[:start]


def _spell_level(hand: PushFoldInputs | PlayedHand) -> Typed:
    return {
        "small_blind": figures.typed(hand.small_blind),
        "big_blind": figures.typed(hand.big_blind),
        "ante": figures.typed(hand.ante or None),
        "big_blind_ante": figures.typed(hand.big_blind_ante or None),
        "review": hand.review.model_dump_json() if hand.review else "",
    }


class PushFoldForm(HistoryForm, PrizesForm, LocksForm):
    inputs_class = PushFoldInputs
    most_rows = MAX_SEATS

    small_blind = number_field(_("Small blind"), read_quantity, needed=True)
    big_blind = number_field(_("Big blind"), needed=True)
    ante = number_field(_("Ante, each player"), read_quantity, placeholder="0")
    big_blind_ante = number_field(_("Big-blind ante"), read_quantity, placeholder="0")
    model = forms.ChoiceField(
        label=_("Value the endings in"),
        choices=[("icm", _("Prize money (ICM)")), ("chips", _("Chips (chip EV)"))],
        widget=forms.RadioSelect,
        required=False,
    )
    min_gain = number_field(
        _("Hide hands that gain less than"),
        read_quantity,
        help_text=_("Money, or a share of the prizes such as 0.1%. Big blinds under chip EV. The others don’t adjust."),
    )
    by_gain = forms.BooleanField(label=_("Colour by gain"), required=False)
    first = forms.CharField(label=_("First to act"), required=False)
    decision = forms.CharField(required=False)  # the decision on show
    show = forms.CharField(required=False)  # the decision that a button asks for
    hand = forms.CharField(required=False)
    review = forms.CharField(required=False)

    def row_fields(self, row: int) -> dict[str, forms.Field]:
        return super().row_fields(row) | {"name": text_field(_("Name"), placeholder=_("Name"))}

    def unnamed(self, player: int, row: int) -> str:
        return ""

    @property
    def seat_count(self) -> int:
        return len(self.cleaned_data.get("pasted") or ()) if self.uses_list else len(self.used_rows)

    @property
    def first_row(self) -> int:
        """Which of the players typed acts first. A list is in acting order; a button on an empty row moves back."""
        if self.uses_list or not self.used_rows:
            return 0
        button = sum(row <= self.marked_row for row in self.used_rows) - 1
        return (button - button_seat(self.seat_count)) % self.seat_count

    def row_of(self, player: int) -> int | None:
        return super().row_of((player + self.first_row) % (self.seat_count or 1))

    @cached_property
    def position_of_row(self) -> list[str]:
        named = dict(zip(_rotated(self.used_rows, self.first_row), positions(len(self.used_rows)), strict=True))
        return [named.get(row, "") for row in range(self.row_count)]

    def row_label(self, row: int) -> str:
        return self.position_of_row[row]

    @property
    def openers(self) -> list[tuple[str, str, bool]]:
        """The options of "first to act": value, label, and whether it is chosen."""
        opener = self._opener(self.selection())
        seats = positions(min(self.seat_count, MAX_SEATS))[:-1]
        return [(str(seat), name, seat == opener) for seat, name in enumerate(seats)]

    def selection(self) -> Selection:
        shown, first = Selection.read(self.typed.get("decision", "")), self.typed.get("first", "")
        if self.typed.get("show"):
            return Selection.read(self.typed["show"])
        return shown if first in ("", str(self._opener(shown))) else Selection.read(first)

    def _opener(self, selection: Selection) -> int:
        return min(selection.player, *selection.all_in, self.seat_count - 2)

    def read_players(self) -> list[Player]:
        players = super().read_players()
        check_player_count(len(players), MAX_SEATS)
        return _rotated(players, self.first_row)

    def chips(self, stack: Quantity, field: str, player: int | None = None) -> float:
        return self._in_chips(stack)

    def _in_chips(self, quantity: Quantity | None) -> float:
        if quantity is None or not quantity.unit:
            return quantity.value if quantity else 0
        if not (big_blind := self.cleaned_data["big_blind"]):
            raise InputError("no_big_blind", "big_blind")
        return figures.tidy(quantity.value * big_blind / (100 if quantity.unit == "%" else 1))

    def read(self) -> dict[str, Any]:
        cleaned, selection = self.cleaned_data, self.selection()
        return super().read() | {
            **{name: self._in_chips(cleaned[name]) for name in ("small_blind", "ante", "big_blind_ante")},
            "big_blind": cleaned["big_blind"],
            "model": cleaned["model"] or "icm",
            "first_row": self.first_row,
            "player": selection.player,
            "all_in": selection.all_in,
            "hand": cleaned["hand"] if cleaned["hand"] in HANDS else "",
            "review": self._review(),
            **self._min_gain(),
        }

    def _min_gain(self) -> dict[str, float]:
        least = self.cleaned_data["min_gain"] or Quantity(0)
        if least.unit == ("%" if self.cleaned_data["model"] == "chips" else "bb"):
            raise InputError("unit_not_taken", "min_gain", unit=least.unit)
        if least.unit == "%":
            return {"min_gain_share": min(figures.tidy(least.value / 100), 1)}
        return {"min_gain": least.value}

    def lock_title(self, player: int, all_in: tuple[int, ...]) -> str:
        names = positions(min(self.seat_count, MAX_SEATS)) + ["?"] * MAX_SEATS
        return decision_title(names[player], [names[seat] for seat in all_in])

    @classmethod
    def first_row_of(cls, inputs: PushFoldInputs) -> int:
        return inputs.first_row

    def _review(self) -> Review | None:
        """It holds only while the seats are those of the history."""
        with suppress(ValidationError):
            review = Review.model_validate_json(self.cleaned_data["review"])
            if (review.seats, 0) == (self.seat_count, self.first_row) and not self.uses_list:
                return review
        return None

    @classmethod
    def spell(cls, inputs: PushFoldInputs) -> Typed:
        seats, share = len(inputs.stacks), inputs.min_gain_share
        players = [(inputs.name(seat), spell_chips(inputs, stack)) for seat, stack in enumerate(inputs.stacks)]
        return super().spell(inputs) | {
            **cls.spell_players(_rotated(players, -inputs.first_row)),
            "mark": str((inputs.first_row + button_seat(seats)) % (seats or 1)),
            **_spell_level(inputs),
            "model": inputs.model,
            "min_gain": f"{figures.typed(figures.tidy(share * 100))}%"
            if share
            else figures.typed(inputs.min_gain or None),
            "decision": str(Selection(inputs.player, inputs.all_in)),
            "hand": inputs.hand,
        }

    def describe(self) -> None:
        super().describe()
        for seat, stack in enumerate(self.inputs.stacks):
            self.hints[f"stack_{self.row_of(seat)}"] = f"{figures.fixed(stack / self.inputs.big_blind, 1)} bb"
        for name in ("small_blind", "big_blind", "ante", "big_blind_ante"):
            if self.typed.get(name, "") not in ("", figures.typed(chips := getattr(self.inputs, name))):
                self.hints[name] = gettext("{chips} chips").format(chips=figures.amount(chips))

    def mark_of_a_list(self, players: int) -> int:
        return button_seat(players)

    def spell_hand(self, hand: PlayedHand) -> Typed:
        review = hand.review
        return super().spell_hand(hand) | {
            **_spell_level(hand),
            "mark": str(button_seat(len(hand.stacks))),
            "first": "",
            "show": "",
            "decision": str(Selection(review.player, review.all_in)) if review else "",
            "hand": review.hand if review else "",
        }
