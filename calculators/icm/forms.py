"""The form of the ICM page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from calculators.core.fields import hidden_field, text_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.bounties import BountiesForm, BountyPlayerForm
from calculators.tableforms.history import HISTORY_BUTTONS, HistoryForm
from calculators.tableforms.looking_ahead_form import AheadForms
from calculators.tableforms.other_tables import OtherTablesForm, final_table
from calculators.tableforms.played import PlayedHand
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import PlayerForms
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import InputError
from pokercalc.engine.table import button_seat

from .inputs import IcmDisplay, IcmInputs


class IcmDisplayForm(NotedForm):
    page = hidden_field()
    find = text_field(_("Find a player by name, number or stack"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["page"].widget.attrs["data-cleared-by"] = self["find"].auto_id


def turn_page(_form: "IcmForm", text: FormData, page: str) -> None:
    text["display"]["page"] = page


class IcmForm(CalculatorForm):
    buttons = {**HISTORY_BUTTONS, **PLAYER_BUTTONS, **PRIZE_BUTTONS, "final_table": final_table, "page": turn_page}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.history = self.add("history", HistoryForm)
        self.players = PlayerForms(self, BountyPlayerForm, mark="me")
        self.bounties = self.add("bounties", BountiesForm)
        self.prizes = self.add("prizes", PrizesForm)
        self.other = self.add("other", OtherTablesForm, thousands=self.players.thousands)
        self.ahead = AheadForms(self, self.players)
        self.display = self.add("display", IcmDisplayForm)

    @classmethod
    def initial_from(cls, inputs: IcmInputs, display: IcmDisplay) -> FormData:
        return PlayerForms.initial_from(inputs, display.me, bounties=inputs.bounties) | {
            "bounties": BountiesForm.initial_from(inputs),
            "prizes": PrizesForm.initial_from(inputs),
            "other": OtherTablesForm.initial_from(inputs),
            **AheadForms.initial_from(inputs),
            "display": {"page": str(display.page), "find": display.find},
        }

    def to_inputs(self) -> IcmInputs:
        players = self.players.to_inputs(self.ahead.chips)
        return IcmInputs(
            **players,
            **self.bounties.to_inputs(in_rows=bool(players["bounties"])),
            **self.prizes.to_inputs(),
            **self.other.to_inputs(self.ahead.chips),
            **self.ahead.to_inputs(),
        )

    def to_display(self) -> IcmDisplay:
        page = self.display.typed("page")[:9]
        return IcmDisplay(
            me=self.players.me(),
            page=int(page) if page.isdecimal() else 1,
            find=self.display.cleaned_data["find"] or "",
        )

    def add_hints(self, inputs: IcmInputs) -> None:
        self.players.add_hints(inputs)
        self.bounties.add_hints(inputs, self.players)
        self.prizes.add_hints(inputs)
        self.other.add_hints(inputs)
        self.ahead.add_hints(inputs)

    def field_for(self, error: InputError) -> forms.BoundField | None:
        return self.players.field_for(error) or self.ahead.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*self.history.pending_buttons(), *pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        text["display"] = {}
        text["ahead"]["button"] = ""

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        text["blinds"] = BlindsForm.initial_from(hand)
        text["ahead"]["button"] = str(button_seat(len(hand.stacks)))
