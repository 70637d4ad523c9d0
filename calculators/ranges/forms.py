"""The parts of a form that set a table to solve. Rows are in table order; the inputs are in acting order."""

from contextlib import suppress
from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError

from calculators.core import figures
from calculators.core.fields import hidden_field
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.core.inputs import Display, Inputs
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.bounties import BountiesForm, BountyPlayerForm
from calculators.tableforms.history import HISTORY_BUTTONS, HistoryForm
from calculators.tableforms.other_tables import OtherTablesForm, final_table
from calculators.tableforms.played import PlayedHand
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import PlayerForms, rotated
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.table import button_seat, level_of

from .display import DISPLAY_BUTTONS, RangesDisplay, RangesDisplayForm
from .future import FutureForm
from .game import Game
from .inputs import RangesInputs
from .locks import LOCK_BUTTONS, Locks
from .navigator import Selection
from .switching import carried_locks, counterpart


class ValuationForm(NotedForm):
    model = forms.ChoiceField(
        label=_("Value the endings in"),
        choices=[("icm", _("Prize money (ICM)")), ("chips", _("Chips (chip EV)"))],
        widget=forms.RadioSelect,
        required=False,
    )


Played = TypeVar("Played", bound=Inputs)


class PastedHandForm(NotedForm):
    """The verdict on a pasted hand holds only while the stacks and blinds are that hand's."""

    played = hidden_field()
    table = hidden_field()

    @staticmethod
    def _table(hand: PlayedHand | RangesInputs) -> str:
        chips = (*hand.stacks, *level_of(hand).values())
        return " ".join(f"{amount:.12g}" for amount in chips)

    @classmethod
    def initial_from(cls, hand: PlayedHand | RangesInputs, played: Inputs | None) -> dict[str, str]:
        return {"played": played.model_dump_json(), "table": cls._table(hand)} if played else {}

    def read(self, kind: type[Played], inputs: RangesInputs) -> Played | None:
        with suppress(ValidationError):
            if self.typed("table") == self._table(inputs):
                return kind.model_validate_json(self.typed("played"))
        return None


class RangesForm(CalculatorForm):
    buttons = {
        **HISTORY_BUTTONS,
        **PLAYER_BUTTONS,
        **PRIZE_BUTTONS,
        **LOCK_BUTTONS,
        **DISPLAY_BUTTONS,
        "final_table": final_table,
    }
    on_the_result = {*LOCK_BUTTONS, *HISTORY_BUTTONS, "final_table"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.history = self.add("history", HistoryForm)
        self.players = PlayerForms(self, BountyPlayerForm, mark="button", most=MAX_SEATS)
        self.seating = self.players.seating
        self.bounties = self.add("bounties", BountiesForm)
        self.blinds = self.add("blinds", BlindsForm)
        self.model = self.add("model", ValuationForm)
        self.future = self.add("future", FutureForm, seats=len(self.seating))
        self.prizes = self.add("prizes", PrizesForm)
        self.other = self.add("other", OtherTablesForm, thousands=self.players.thousands)
        self.locks = Locks(self, self.seating, self.lock_label)
        self.review = self.add("review", PastedHandForm)
        self.display = self.add("display", RangesDisplayForm)

    def lock_label(self, decision: Selection, move: str) -> str:
        raise NotImplementedError

    @staticmethod
    def table_text(
        inputs: RangesInputs, display: RangesDisplay, shown: Selection, locks: list[tuple[Selection, str, str]]
    ) -> FormData:
        seats = len(inputs.stacks)
        seating = rotated(range(seats), inputs.first_row)
        return PlayerForms.initial_from(inputs, button_seat(seats), inputs.first_row, bounties=inputs.bounties) | {
            "bounties": BountiesForm.initial_from(inputs),
            "blinds": BlindsForm.initial_from(inputs),
            "model": {"model": "icm" if inputs.awaits_prizes else inputs.model},
            "future": FutureForm.initial_from(inputs),
            "prizes": PrizesForm.initial_from(inputs),
            "other": OtherTablesForm.initial_from(inputs),
            "locks": Locks.initial_from(locks, seating),
            "display": RangesDisplayForm.initial_from(display, shown.in_rows(seating)),
        }

    @classmethod
    def carried(cls, source: Any, shown: Any, inputs: Any, display: Any) -> tuple[Inputs, Display]:
        """The switch between the two games keeps the pasted hand, the locks and the decision on show."""
        if not isinstance(source, RangesInputs):
            return inputs, display
        text = cls.initial_from(inputs, display)
        seating = rotated(range(len(inputs.stacks)), inputs.first_row)
        played = source.played_moves() if inputs.first_row == 0 else None  # a history's rows are in acting order
        if played:
            hand = PlayedHand(names=source.names, stacks=source.stacks, **dict(source.level()), played=played)
            cls.bound_to(text).take_hand(text, hand)
        with suppress(InputError):  # this game refuses the table, which its page names
            old = source.game()
            new = inputs.game()
            new.check()
            text["locks"] = Locks.initial_from(carried_locks(old, new), seating)
            node = shown.node(old)
            decision = text["display"]["decision"]
            is_the_heros = node and played and node.player == played.hero  # the pasted hand has chosen that one
            same = counterpart(node, new) if node and not is_the_heros else None
            if same:
                decision = str(Selection.of(same).in_rows(seating))
            text["display"] = RangesDisplayForm.initial_from(shown, None) | {"decision": decision}
        return cls.bound_to(text).cleaned() or (inputs, display)

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        raise NotImplementedError

    def table_inputs(self) -> dict[str, Any]:
        players = self.players.to_inputs(self.blinds.chips)
        return {
            **players,
            **self.bounties.to_inputs(in_rows=bool(players["bounties"])),
            **self.blinds.to_inputs(),
            **self.future.to_inputs(),
            **self.prizes.to_inputs(),
            **self.other.to_inputs(self.blinds.chips),
            "model": self._model(),
            "first_row": self.players.first_row,
        }

    def shown(self) -> dict[str, Any]:
        return self.display.to_display(in_chips=self._model() == "chips")

    def _model(self) -> str:
        """While a history's hand has no prizes the form stays on money, so that typing them is enough."""
        awaits_prizes = self.other.typed("one_table") and not self.prizes.typed("payouts")
        return "chips" if awaits_prizes else self.model.typed("model") or "icm"

    def to_inputs(self) -> RangesInputs:
        raise NotImplementedError

    def game(self) -> Game:
        return self.to_inputs().game()

    def add_hints(self, inputs: RangesInputs) -> None:
        self.players.add_hints(inputs)
        self.players.hint("stack", [f"{figures.fixed(stack / inputs.big_blind, 1)} bb" for stack in inputs.stacks])
        self.bounties.add_hints(inputs, self.players)
        self.blinds.add_hints(inputs)
        self.future.add_hints(inputs)
        self.prizes.add_hints(inputs)
        self.other.add_hints(inputs)
        self.locks.add_hints()

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field == "locks" and error.index is not None:
            return self.locks.field_for(error.index)
        if error.field == "next_level":
            return self.future.field_for(error)
        return self.players.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*self.history.pending_buttons(), *pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        if self.locks.in_force:
            self.notices.append(_("The locked ranges belonged to the table before this one, so they are cleared."))
        text["locks"] = []
        text["review"] = {}
        text["display"]["decision"] = ""
