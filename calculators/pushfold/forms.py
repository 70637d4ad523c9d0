"""The form of the push/fold page."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from calculators.core.fields import hidden_field
from calculators.core.forms import FormData, NotedForm
from calculators.ranges.forms import RangesForm
from calculators.ranges.navigator import Selection
from calculators.ranges.push_fold import shove_title
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.played import PlayedHand, Review
from calculators.tableforms.positions import positions

from .inputs import LockedRange, PushFoldDisplay, PushFoldInputs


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


class PushFoldForm(RangesForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.review = self.add("review", ReviewForm)

    def lock_label(self, decision: Selection, move: str) -> str:
        names = positions(len(self.seating))
        return shove_title(names[decision.player], [names[seat] for seat in decision.rivals])

    @classmethod
    def initial_from(cls, inputs: PushFoldInputs, display: PushFoldDisplay) -> FormData:
        locks = [(Selection.all_in(lock.player, lock.all_in), "A", lock.range) for lock in inputs.locks]
        return cls.table_text(inputs, display, display.selection, locks) | {"review": ReviewForm.initial_from(inputs)}

    def to_inputs(self) -> PushFoldInputs:
        rows = self.locks.to_inputs()
        locks = tuple(LockedRange(player=seats.player, all_in=seats.rivals, range=text) for seats, _move, text in rows)
        inputs = PushFoldInputs(**self.table_inputs(), locks=locks)
        return inputs.model_copy(update={"review": self.review.review_of(inputs)})

    def to_display(self) -> PushFoldDisplay:
        shown = self.display.selection(self.seating)
        return PushFoldDisplay(player=shown.player, all_in=shown.rivals, **self.shown())

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        text["blinds"], text["review"] = BlindsForm.initial_from(hand), ReviewForm.initial_from(hand)
        if review := hand.review:
            text["display"] |= {"decision": str(Selection.all_in(review.player, review.all_in)), "hand": review.hand}
