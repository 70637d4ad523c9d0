"""The form of the push/fold page."""

from calculators.core.forms import FormData
from calculators.ranges.forms import RangesForm, ReviewForm
from calculators.ranges.navigator import Selection
from calculators.ranges.push_fold import shove_title
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.played import PlayedHand, Review
from calculators.tableforms.positions import positions

from .inputs import LockedRange, PushFoldDisplay, PushFoldInputs


class PushFoldForm(RangesForm):
    def lock_label(self, decision: Selection, move: str) -> str:
        names = positions(len(self.seating))
        return shove_title(names[decision.player], [names[seat] for seat in decision.rivals])

    @classmethod
    def initial_from(cls, inputs: PushFoldInputs, display: PushFoldDisplay) -> FormData:
        locks = [(Selection.all_in(lock.player, lock.all_in), "A", lock.range) for lock in inputs.locks]
        return cls.table_text(inputs, display, display.selection, locks) | {
            "review": ReviewForm.initial_from(inputs, inputs.review)
        }

    def to_inputs(self) -> PushFoldInputs:
        rows = self.locks.to_inputs()
        locks = tuple(LockedRange(player=seats.player, all_in=seats.rivals, range=text) for seats, _move, text in rows)
        inputs = PushFoldInputs(**self.table_inputs(), locks=locks)
        return inputs.model_copy(update={"review": self.review.read(Review, inputs)})

    def to_display(self) -> PushFoldDisplay:
        shown = self.display.selection(self.seating)
        return PushFoldDisplay(player=shown.player, all_in=shown.rivals, **self.shown())

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        text["blinds"], text["review"] = BlindsForm.initial_from(hand), ReviewForm.initial_from(hand, hand.review)
        if review := hand.review:
            text["display"] |= {"decision": str(Selection.all_in(review.player, review.all_in)), "hand": review.hand}
