"""The form of the page after the flop. Rows are in table order, and the button says which of the two acts first."""

from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field, one_line
from calculators.core.forms import CalculatorForm, FormData, NotedForm
from calculators.core.inputs import Display, Inputs
from calculators.ranges.display import set_shown
from calculators.ranges.forms import ValuationForm
from calculators.ranges.picker import PICKER_BUTTONS, CardsField, CardsForm
from calculators.ranges.streets import read_path
from calculators.tableforms.blinds import in_chips
from calculators.tableforms.bounties import BountiesForm, BountyPlayerForm
from calculators.tableforms.other_tables import OtherTablesForm, final_table
from calculators.tableforms.player_buttons import PLAYER_BUTTONS, pending_player_buttons
from calculators.tableforms.players import PlayerForms, player_label, rotated
from calculators.tableforms.prizes import PRIZE_BUTTONS, PrizesForm
from pokercalc.engine import MAX_SEATS, InputError
from pokercalc.engine.table import button_seat, positions, turn_after_the_flop
from pokercalc.readers.cards import read_cards
from pokercalc.readers.numbers import Quantity, read_quantity
from pokercalc.readers.ranges import read_combos

from .carrying import with_line
from .inputs import PostflopDisplay, PostflopInputs
from .locks import LOCK_BUTTONS, StreetLocks
from .sizes import STREETS, BetSizesForm

_RANGES = ("range1", "range2")
_ROWS = ("player1", "player2")


def _read_pot(text: str) -> Quantity:
    pot = read_quantity(text)
    if pot.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    return pot


class BoardForm(CardsForm):
    board = CardsField(_("Board"), read_cards, most=5, placeholder="Kh 8d 5d")
    range1 = CardsField(_("Range of one player"), read_combos, placeholder="22+ A2s+ KTo+")
    range2 = CardsField(_("Range of the other"), read_combos, placeholder="40%")


class PotForm(NotedForm):
    pot = number_field(_("Pot"), _read_pot)
    big_blind = number_field(_("Big blind"))
    player1 = forms.Field(label=_("One player in the pot"), widget=forms.Select, required=False)  # by row
    player2 = forms.Field(label=_("The other player"), widget=forms.Select, required=False)

    def __init__(self, *args: Any, players: PlayerForms, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        seats = dict(zip(players.seating, positions(len(players.seating)), strict=True))
        choices = [(row, f"{seats[row]} {players.formset[row].typed('name')}".strip()) for row in sorted(seats)]
        if len(seats) < 2:  # the choice of the two players is kept until their stacks are typed
            choices = [(row, player_label(row)) for row in players.formset.kept()]
        for name in _ROWS:
            self.fields[name].widget.choices = [("", figures.DASH), *choices]

    def chips(self, quantity: Quantity | None, *_place: object) -> float:
        return in_chips(quantity, self.cleaned_data.get("big_blind") or 0)


class PostflopDisplayForm(NotedForm):
    decision = hidden_field()  # its path
    hand = hidden_field()
    holding = hidden_field()
    by_gain = forms.BooleanField(required=False, widget=forms.HiddenInput)
    graded = hidden_field()  # the digest of a verdict's spot, whose precision holds only while that is unchanged


def _digest(inputs: PostflopInputs) -> str:
    try:
        return sha256(repr(inputs.game().spot).encode()).hexdigest()[:16]
    except InputError:  # the page names the mistake
        return ""


class PostflopForm(CalculatorForm):
    buttons = {
        **PLAYER_BUTTONS,
        **PRIZE_BUTTONS,
        **PICKER_BUTTONS,
        **LOCK_BUTTONS,
        "final_table": final_table,
        "at": partial(set_shown, "decision"),
        **{name: partial(set_shown, name) for name in ("hand", "holding", "by_gain")},
    }
    on_the_result = {*LOCK_BUTTONS, "final_table"}
    like_typing = tuple(PICKER_BUTTONS)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.cards = self.add("cards", BoardForm)
        self.players = PlayerForms(self, BountyPlayerForm, mark="button", most=MAX_SEATS)
        self.pot = self.add("pot", PotForm, players=self.players)
        self.bounties = self.add("bounties", BountiesForm)
        self.model = self.add("model", ValuationForm)
        self.prizes = self.add("prizes", PrizesForm)
        self.other = self.add("other", OtherTablesForm, thousands=self.players.thousands)
        self.sizes = self.add("sizes", BetSizesForm)
        self.locks = StreetLocks(self)
        self.display = self.add("display", PostflopDisplayForm)
        self._order = [0, 1]  # for each player in turn, which pair of fields is his

    @classmethod
    def initial_from(cls, inputs: PostflopInputs, display: PostflopDisplay) -> FormData:
        seats = len(inputs.stacks)
        graded = _digest(inputs) if inputs.precision == "grading" else ""
        rows = dict(enumerate(rotated(range(max(seats, 2)), inputs.first_row)))
        return PlayerForms.initial_from(inputs, button_seat(seats), inputs.first_row, bounties=inputs.bounties) | {
            "cards": {
                "board": one_line(inputs.board),
                "picker": "" if inputs.board else "cards:board",
                **{name: one_line(text) for name, text in zip(_RANGES, inputs.ranges, strict=True)},
            },
            "pot": {
                "pot": figures.typed(inputs.pot or None),
                "big_blind": figures.typed(inputs.big_blind or None),
                **{name: str(rows.get(seat, "")) for name, seat in zip(_ROWS, inputs.players, strict=True)},
            },
            "bounties": BountiesForm.initial_from(inputs),
            "model": {"model": inputs.model},
            "prizes": PrizesForm.initial_from(inputs),
            "other": OtherTablesForm.initial_from(inputs),
            "sizes": BetSizesForm.initial_from(inputs),
            "locks": StreetLocks.initial_from(inputs.locks),
            "display": display.model_dump(exclude={"line"}) | {"decision": display.line, "graded": graded},
        }

    @classmethod
    def carried(cls, source: Any, shown: Any, inputs: Any, display: Any) -> tuple[Inputs, Display]:
        return with_line(inputs, source, shown), display

    def blanks(self) -> list[forms.BoundField]:
        needed = [self.cards["board"], self.pot["pot"], self.pot["big_blind"], *(self.cards[name] for name in _RANGES)]
        if len(self.players.seating) < 2:
            needed += [row["stack"] for row in self.players.formset.kept().values()][:2]
        return [field for field in needed if not str(field.value() or "").strip()]

    def _seats(self) -> list[int]:
        """In the order of their fields."""
        if len(self.players.seating) < 2:
            return [0, 1]  # the stacks are among the blanks, so nothing is solved with these
        seats = {str(row): seat for seat, row in enumerate(self.players.seating)}
        found = []
        for name in _ROWS:
            seat = seats.pop(self.pot.typed(name), None)
            if seat is None:
                raise InputError("two_seats", name)
            found.append(seat)
        return found

    def to_inputs(self) -> PostflopInputs:
        players = self.players.to_inputs(self.pot.chips)
        seats = self._seats()
        seat_count = max(len(self.players.seating), 2)
        self._order.sort(key=lambda pair: turn_after_the_flop(seats[pair], seat_count))
        first, second = self._order
        ranges = [self.cards.cleaned_data[name] or "" for name in _RANGES]
        inputs = PostflopInputs(
            **players,
            **self.bounties.to_inputs(in_rows=bool(players["bounties"])),
            **self.prizes.to_inputs(),
            **self.other.to_inputs(self.pot.chips),
            **self.sizes.to_inputs(),
            model=self.model.cleaned_data["model"] or "icm",
            first_row=self.players.first_row,
            players=(seats[first], seats[second]),
            ranges=(ranges[first], ranges[second]),
            board=self.cards.cleaned_data["board"] or "",
            pot=self.pot.chips(self.pot.cleaned_data["pot"]),
            big_blind=self.pot.cleaned_data["big_blind"] or 0,
            locks=self.locks.to_inputs(),
        )
        graded = self.display.typed("graded")
        if graded and graded == _digest(inputs):
            return inputs.model_copy(update={"precision": "grading"})
        return inputs

    def to_display(self) -> PostflopDisplay:
        path = ""  # a path that can't be read is dropped, since no field could mend it
        # A link's line puts its sizes on offer, so it must not name one that the user has just changed.
        with suppress(InputError):  # what is wrong with the inputs is named later
            wanted = read_path(self.display.typed("decision"))
            path = "-".join(wanted)
            path = self.to_inputs().game().walk(wanted).path
        shown = {name: self.display.typed(name) for name in ("hand", "holding")}
        return PostflopDisplay(line=path, by_gain=self.display.cleaned_data["by_gain"], **shown)

    def add_hints(self, inputs: PostflopInputs) -> None:
        self.cards.add_hints()
        self.players.add_hints(inputs)
        self.players.hint("stack", [_in_big_blinds(stack, inputs) for stack in inputs.stacks])
        self.pot.hints["pot"] = _in_big_blinds(inputs.pot, inputs)
        self.pot.hints[_ROWS[self._order[0]]] = gettext("Acts first")
        self.bounties.add_hints(inputs, self.players)
        self.prizes.add_hints(inputs)
        self.other.add_hints(inputs)
        self.sizes.add_hints()
        self.locks.add_hints(inputs.game())

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field == "locks" and error.index is not None:
            return self.locks.field_for(error.index)
        if error.field == "ranges":
            return self.cards[_RANGES[self._order[error.index or 0]]]
        if error.field == "players":
            return self.pot[_ROWS[1]]
        if error.field == "sizes":
            return next((field for field in self.sizes.by_street if field.value()), self.sizes[f"{STREETS[1]}_bets"])
        return self.players.field_for(error) or super().field_for(error)

    def pending_buttons(self) -> list[str]:
        return [*pending_player_buttons(self.players), *self.prizes.pending_buttons()]

    def forget_players(self, text: FormData) -> None:
        text["pot"] |= dict.fromkeys(_ROWS, "")


def _in_big_blinds(chips: float, inputs: PostflopInputs) -> str:
    return f"{figures.fixed(chips / inputs.big_blind, 1)} bb"
