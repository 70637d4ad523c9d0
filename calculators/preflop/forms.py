"""The form of the page with raises. Its inputs name a decision by its line, and its fields by the players in it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import TypeAdapter, ValidationError

from calculators.core import figures
from calculators.core.fields import hidden_field, number_field
from calculators.core.forms import FormData, InvalidFieldError, NotedForm
from calculators.ranges.forms import PastedHandForm, RangesForm
from calculators.ranges.navigator import Selection, line_of, most_in_for, nearest, selection_of
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.inputs import Blinds
from calculators.tableforms.played import PlayedHand, PlayedMoves
from calculators.tableforms.players import rotated
from pokercalc.engine import MAX_SEATS, InputError, PreflopSpot, Sizes, blaming
from pokercalc.engine.cards import hand_of, range_text
from pokercalc.engine.grading import as_played, steps_of
from pokercalc.engine.players import KnownPlayer
from pokercalc.engine.preflop import Opponent
from pokercalc.engine.table import HandState, Table, check_table, positions
from pokercalc.readers.numbers import read_quantity
from pokercalc.readers.ranges import read_range

from .inputs import LockedLine, PreflopDisplay, PreflopInputs, RaiseSizes
from .offers import OFFER_BUTTONS, Offers

_KNOWN = TypeAdapter(dict[str, KnownPlayer])


def _read_size(text: str) -> float:
    size = read_quantity(text.strip().lower().strip("x\u00d7"), "bb")
    if size.unit == "%":
        raise InputError("unit_not_taken", unit="%")
    return size.value


class RaiseSizesForm(NotedForm):
    open = number_field(_("Open to (bb)"), _read_size, placeholder="2")
    small_blind_open = number_field(_("Small blind opens to (bb)"), _read_size, placeholder="3")
    over_limp = number_field(_("Raise a limp to (bb)"), _read_size, placeholder="3")
    reraise = number_field(_("Re-raise (times the open)"), _read_size, placeholder=_("2.5 to 4"))
    four_bet = number_field(_("4-bet (times the re-raise)"), _read_size, placeholder=_("2.3"))

    @staticmethod
    def initial_from(sizes: RaiseSizes) -> dict[str, str]:
        return {name: figures.typed(size) for name, size in sizes.model_dump(exclude_defaults=True).items()}

    def to_inputs(self) -> RaiseSizes:
        sizes = {name: self.cleaned(name) for name in self.fields}
        return RaiseSizes(**{name: size for name, size in sizes.items() if size is not None})


class FlopForm(NotedForm):
    flop = forms.ChoiceField(
        label=_("A pot that reaches the flop is"),
        choices=[("played", _("Played out")), ("checked", _("Checked down"))],
        widget=forms.RadioSelect,
        required=False,
    )


def _read_known(text: str) -> dict[str, KnownPlayer]:
    try:
        return _KNOWN.validate_json(text)
    except ValidationError:
        return {}


def _write_known(known: dict[str, KnownPlayer]) -> str:
    return _KNOWN.dump_json(known).decode() if known else ""


class TypicalForm(NotedForm):
    rows = hidden_field()  # those of the typical players, as in `0.3`
    known = hidden_field()  # the frequencies of those among them who are known players, by row, as JSON

    @staticmethod
    def initial_from(opponents: Sequence[Opponent], seating: Sequence[int]) -> dict[str, str]:
        by_row = {str(row): kind for row, kind in zip(seating, opponents, strict=False) if kind}
        known = {row: kind for row, kind in by_row.items() if isinstance(kind, KnownPlayer)}
        return {"rows": ".".join(by_row), "known": _write_known(known)}

    def to_inputs(self, seating: Sequence[int]) -> tuple[Opponent, ...]:
        rows = self.typed("rows").split(".")
        known = _read_known(self.typed("known"))
        opponents: list[Opponent] = [known.get(row, "typical") if row in rows else None for row in map(str, seating)]
        return tuple(opponents) if any(opponents) else ()


def _set_typical(form: "PreflopForm", text: FormData, argument: str) -> None:
    """The argument is a seat, and `on` to make it a typical player."""
    seat, _colon, is_on = argument.partition(":")
    row = str(form.display.rows_of(seat).player)
    others = [each for each in (text["typical"]["rows"] or "").split(".") if each and each != row]
    text["typical"]["rows"] = ".".join([*others, row] if is_on else others)
    known = _read_known(text["typical"].get("known") or "")
    known.pop(row, None)
    text["typical"]["known"] = _write_known(known)


def _table(inputs: PreflopInputs) -> Table:
    """Who acts when depends on the stacks and blinds alone. A table of one is refused later, by the engine."""
    stacks = inputs.stacks if len(inputs.stacks) > 1 else (1.0, 1.0)
    return Table(stacks=stacks[:MAX_SEATS], **dict(inputs.level()))


def _start(inputs: PreflopInputs) -> HandState:
    return HandState.start(_table(inputs), inputs.most_in)


def _joined(first: str, second: str) -> str:
    """Two rows are one move where a raise has become the all-in."""
    if not (first and second):
        return first or second
    with blaming("locks"):
        return range_text((read_range(first) + read_range(second)).clip(max=1))


def _word_move(code: str, *, first_in: bool) -> str:
    names = {"F": gettext("Fold"), "C": gettext("Limp") if first_in else gettext("Call"), "A": gettext("All-in")}
    return names.get(code) or gettext("Raise {size}").format(size=code[1:].replace(".", figures.decimal_mark()))


class PreflopForm(RangesForm):
    buttons = {**RangesForm.buttons, **OFFER_BUTTONS, "typical": _set_typical}
    on_the_result = {*RangesForm.on_the_result, *OFFER_BUTTONS, "typical"}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sizes = self.add("sizes", RaiseSizesForm)
        self.flop = self.add("flop", FlopForm)
        self.typical = self.add("typical", TypicalForm)
        self.offers = Offers(self, self.seating, self._decision_label)
        self._lock_rows: list[int] = []  # the first row of each lock

    def _decision_label(self, decision: Selection) -> str:
        names = positions(len(self.seating))
        moves = ", ".join(
            f"{names[seat]} {_word_move(code, first_in=not at)}" for at, (seat, code) in enumerate(decision.entered)
        )
        label = gettext("{player} after {moves}") if moves else gettext("{player} first in")
        return label.format(player=names[decision.player], moves=moves)

    def lock_label(self, decision: Selection, move: str) -> str:
        return f"{self._decision_label(decision)}: {_word_move(move, first_in=not decision.entered)}"

    @classmethod
    def initial_from(cls, inputs: PreflopInputs, display: PreflopDisplay) -> FormData:
        start = _start(inputs)
        seating = rotated(range(len(inputs.stacks)), inputs.first_row)
        locks = [(selection_of(start, lock.line), *each) for lock in inputs.locks for each in lock.ranges.items()]
        return cls.table_text(inputs, display, selection_of(start, display.line), locks) | {
            "sizes": RaiseSizesForm.initial_from(inputs.sizes),
            "flop": {"flop": inputs.flop},
            "typical": TypicalForm.initial_from(inputs.opponents, seating),
            "review": PastedHandForm.initial_from(inputs, inputs.review),
            "offers": [
                {"decision": str(selection_of(start, line).in_rows(seating)), "moves": " ".join(moves)}
                for line, moves in inputs.moves.items()
            ],
        }

    def to_inputs(self) -> PreflopInputs:
        table: dict[str, Any] = self.table_inputs() | {"sizes": self.sizes.to_inputs()}
        plain = PreflopInputs(**table)
        plain = plain.model_copy(update={"opponents": self.typical.to_inputs(self.seating)})
        if self.locks.in_force:
            with suppress(InputError):  # what is wrong with the table or the moves is named later
                self.locks.fit_to(self._with_moves(plain).game())
        unlocked = self._with_moves(plain)
        start = _start(unlocked)
        ranges: defaultdict[str, dict[str, str]] = defaultdict(dict)
        lines = [line_of(start, seats) for seats, _move, _text in self.locks.to_inputs()]
        for line, (_seats, move, text) in zip(lines, self.locks.to_inputs(), strict=True):
            ranges[line][move] = _joined(ranges[line].get(move, ""), text)
        self._lock_rows = list(map(lines.index, ranges))
        return PreflopInputs(
            **table,
            most_in=unlocked.most_in,
            flop=self.flop.cleaned_data["flop"] or "played",
            opponents=plain.opponents,
            review=self.review.read(PlayedMoves, plain),
            moves=unlocked.moves,
            locks=tuple(LockedLine(line=line, ranges=moves) for line, moves in ranges.items()),
        )

    def _with_moves(self, plain: PreflopInputs) -> PreflopInputs:
        named = [self.display.selection(self.seating)]
        named += [seats for _form, seats in (*self.locks.in_force, *self.offers.in_force)]
        most_in = most_in_for(_table(plain), named)
        start = HandState.start(_table(plain), most_in)
        moves = {line_of(start, seats): form.cleaned_data["moves"] for form, seats in self.offers.in_force}
        return plain.model_copy(update={"most_in": most_in, "moves": moves})

    def to_display(self) -> PreflopDisplay:
        inputs = self.to_inputs()
        wanted = self.display.selection(self.seating)
        # A link's line puts its sizes on offer, so it must not name one that the user has just changed.
        with suppress(InputError):  # what is wrong with the inputs is named later
            game = inputs.game()
            node = nearest(game, wanted)
            wanted = Selection.of(node) if node else wanted
        return PreflopDisplay(line=line_of(_start(inputs), wanted), **self.shown())

    def _linked_lock_rows(self) -> list[int]:
        """The first row of each lock, in a form that a link has filled in."""
        decisions = [row["decision"] for row in self.initial.get("locks", ())]
        return [decisions.index(decision) for decision in dict.fromkeys(decisions)]

    def field_for(self, error: InputError) -> forms.BoundField | None:
        if error.field == "locks" and error.index is not None:
            rows = self._lock_rows or self._linked_lock_rows()
            # A link's lock may have no row at all.
            return self.locks.field_for(rows[error.index]) if error.index < len(rows) else None
        if error.field == "moves" and error.index is not None and error.index < len(self.offers.in_force):
            return self.offers.in_force[error.index][0]["moves"]
        return super().field_for(error)

    def forget_players(self, text: FormData) -> None:
        super().forget_players(text)
        text["offers"] = []
        text["typical"] = {}

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        text["blinds"] = BlindsForm.initial_from(hand)
        played = hand.played
        if not played:
            return
        spot = PreflopSpot(stacks=hand.stacks, **hand.model_dump(include=set(Blinds.model_fields)))
        with suppress(InputError, InvalidFieldError):  # what is wrong with the table or the sizes is named later
            check_table(replace(spot, model="chips"))
            spot = replace(spot, sizes=Sizes(**dict(self.sizes.to_inputs())))
            steps = steps_of(spot, played.moves)
            own = [step for step in steps if step.seat == played.hero and not step.ungraded]
            spot = as_played(spot, steps, played.hero)
            start = HandState.start(spot, MAX_SEATS)
            text["offers"] = [
                {"decision": str(selection_of(start, line)), "moves": " ".join(moves)} for line, moves in spot.moves
            ]
            text["typical"] = TypicalForm.initial_from(spot.opponents, range(len(hand.stacks)))
            text["display"]["decision"] = str(selection_of(start, "-".join(own[0].line if own else ())))
        text["review"] = PastedHandForm.initial_from(hand, played)
        text["display"]["hand"] = hand_of(played.cards) if played.cards else ""
