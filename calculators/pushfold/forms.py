"""The form of the push/fold page. Rows are in table order; the inputs are in acting order."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import hidden_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.ranges.display import DisplayForm, RangesDisplay
from calculators.ranges.locks import LOCK_BUTTONS, Locks
from calculators.ranges.navigator import SeatState, Selection, TreeNavigator
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.bounties import BountiesForm, BountyPlayerForm
from calculators.tableforms.history import HISTORY_BUTTONS, HistoryForm
from calculators.tableforms.other_tables import OtherTablesForm, final_table
from calculators.tableforms.played import PlayedHand, Review
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import Players, rotated
from calculators.tableforms.positions import button_seat
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.pushfold import check_spot

from .inputs import PushFoldInputs


class ValuationForm(NotedForm):
    model = forms.ChoiceField(
        label=_("Value the endings in"),
        choices=[("icm", _("Prize money (ICM)")), ("chips", _("Chips (chip EV)"))],
        widget=forms.RadioSelect,
        required=False,
    )


class ReviewForm(NotedForm):
    """The verdict on a pasted hand holds only while the stacks and blinds are that hand's."""

    played = hidden_field()
    table = hidden_field()

    @staticmethod
    def _table(hand: PlayedHand | PushFoldInputs) -> str:
        chips = (*hand.stacks, hand.small_blind, hand.big_blind, hand.ante, hand.big_blind_ante)
        return " ".join(f"{amount:.12g}" for amount in chips)

    @classmethod
    def initial_from(cls, hand: PlayedHand | PushFoldInputs) -> dict[str, str]:
        return {"played": hand.review.model_dump_json(), "table": cls._table(hand)} if hand.review else {}

    def review_of(self, inputs: PushFoldInputs) -> Review | None:
        with suppress(ValidationError):
            if self.typed("table") == self._table(inputs):
                return Review.model_validate_json(self.typed("played"))
        return None


def press_seat(lead: Callable[[SeatState], Selection | None], form: "PushFoldForm", text: FormData, seat: str) -> None:
    """It starts from the decision that the last press led to, which the user may not have seen yet."""
    if form.has_errors():
        return
    check_spot(spot := form.to_inputs().spot())
    navigator, seating = TreeNavigator(spot), form.players.seating
    shown, pressed = navigator.nearest(form.display.selection(seating)), form.display.rows_of(seat).in_seats(seating)
    if shown and pressed and (wanted := lead(navigator.seat(pressed.player, shown))):
        text["display"]["decision"] = str(wanted.in_rows(seating))


def set_display(name: str, _form: "PushFoldForm", text: FormData, value: str) -> None:
    text["display"][name] = value


class PushFoldForm(CalculatorForm):
    buttons = {
        **HISTORY_BUTTONS,
        **PLAYER_BUTTONS,
        **PRIZE_BUTTONS,
        **LOCK_BUTTONS,
        "final_table": final_table,
        "view": partial(press_seat, lambda seat: seat.view),
        "in": partial(press_seat, lambda seat: seat.go_in),
        "fold": partial(press_seat, lambda seat: seat.fold),
        "hand": partial(set_display, "hand"),
        "by_gain": partial(set_display, "by_gain"),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.history = self.add("history", HistoryForm)
        self.players = Players(self, BountyPlayerForm, mark="button", most=MAX_SEATS)
        self.bounties = self.add("bounties", BountiesForm)
        self.blinds = self.add("blinds", BlindsForm)
        self.model = self.add("model", ValuationForm)
        self.prizes = self.add("prizes", PrizesForm)
        self.other = self.add("other", OtherTablesForm, thousands=self.players.thousands)
        self.locks = Locks(self, self.players.seating)
        self.review = self.add("review", ReviewForm)
        self.display = self.add("display", DisplayForm)

    @classmethod
    def initial_from(cls, inputs: PushFoldInputs, display: RangesDisplay) -> FormData:
        seats = len(inputs.stacks)
        seating = rotated(range(seats), inputs.first_row)
        return Players.initial_from(inputs, button_seat(seats), inputs.first_row, bounties=inputs.bounties) | {
            "bounties": BountiesForm.initial_from(inputs),
            "blinds": BlindsForm.initial_from(inputs),
            "model": {"model": inputs.model},
            "prizes": PrizesForm.initial_from(inputs),
            "other": OtherTablesForm.initial_from(inputs),
            "locks": Locks.initial_from(inputs.locks, seating),
            "review": ReviewForm.initial_from(inputs),
            "display": DisplayForm.initial_from(display, seating),
        }

    def to_inputs(self) -> PushFoldInputs:
        players = self.players.to_inputs(self.blinds.chips)
        inputs = PushFoldInputs(
            **players,
            **self.bounties.to_inputs(in_rows=bool(players["bounties"])),
            **self.blinds.to_inputs(),
            **self.prizes.to_inputs(),
            **self.other.to_inputs(self.blinds.chips),
            model=self.model.cleaned_data["model"] or "icm",
            locks=self.locks.to_inputs(),
            first_row=self.players.first_row,
        )
        return inputs.model_copy(update={"review": self.review.review_of(inputs)})

    def to_display(self) -> RangesDisplay:
        return self.display.to_display(self.players.seating, in_chips=self.model.typed("model") == "chips")

    def add_hints(self, inputs: PushFoldInputs) -> None:
        self.players.add_hints(inputs)
        self.players.hint("stack", [f"{figures.fixed(stack / inputs.big_blind, 1)} bb" for stack in inputs.stacks])
        self.bounties.add_hints(inputs, self.players)
        self.blinds.add_hints(inputs)
        self.prizes.add_hints(inputs)
        self.other.add_hints(inputs)
        self.locks.add_hints(inputs.locks)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        return self.players.field_for(error) or self.locks.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*self.history.pending_buttons(), *pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        if self.locks.in_force:
            self.notices.append(_("The locked ranges belonged to the table before this one, so they are cleared."))
        text["locks"], text["review"], text["display"]["decision"] = [], {}, ""

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        text["blinds"], text["review"] = BlindsForm.initial_from(hand), ReviewForm.initial_from(hand)
        if review := hand.review:
            text["display"] |= {"decision": str(Selection(review.player, review.all_in)), "hand": review.hand}
