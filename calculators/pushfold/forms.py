"""The form of the push/fold page."""

from contextlib import suppress

from calculators.core.forms import FormData
from calculators.ranges.forms import PastedHandForm, RangesForm
from calculators.ranges.navigator import Selection
from calculators.ranges.push_fold import shove_title
from calculators.tableforms.blinds import BlindsForm
from calculators.tableforms.played import PlayedHand, PlayedMoves
from pokercalc.engine import InputError
from pokercalc.engine.cards import hand_of
from pokercalc.engine.grading import first_plays
from pokercalc.engine.table import Table, level_of, positions

from .inputs import LockedRange, PushFoldDisplay, PushFoldInputs
from .verdicts import PastedReview


def _review(hand: PlayedHand, history: PlayedMoves) -> PastedReview:
    plays = first_plays(Table(stacks=hand.stacks, **level_of(hand)), history.moves, history.hero)
    played = plays.pop(history.hero, None)
    return PastedReview(
        seats=len(hand.stacks),
        player=history.hero,
        all_in=tuple(seat for seat, play in plays.items() if play == "all-in" and seat < history.hero),
        hand=hand_of(history.cards) if history.cards else "",
        played=played,
        covered="other" not in plays.values(),
        history=history,
    )


class PushFoldForm(RangesForm):
    def lock_label(self, decision: Selection, move: str) -> str:
        names = positions(len(self.seating))
        return shove_title(names[decision.player], [names[seat] for seat in decision.rivals])

    @classmethod
    def initial_from(cls, inputs: PushFoldInputs, display: PushFoldDisplay) -> FormData:
        locks = [(Selection.all_in(lock.player, lock.all_in), "A", lock.range) for lock in inputs.locks]
        return cls.table_text(inputs, display, display.selection, locks) | {
            "review": PastedHandForm.initial_from(inputs, inputs.review)
        }

    def to_inputs(self) -> PushFoldInputs:
        table = self.table_inputs()
        if self.locks.in_force:
            with suppress(InputError):  # what is wrong with the table is named later
                unlocked = PushFoldInputs(**table).game()
                unlocked.check()
                self.locks.fit_to(unlocked)
        rows = self.locks.to_inputs()
        locks = tuple(LockedRange(player=seats.player, all_in=seats.rivals, range=text) for seats, _move, text in rows)
        inputs = PushFoldInputs(**table, locks=locks)
        return inputs.model_copy(update={"review": self.review.read(PastedReview, inputs)})

    def to_display(self) -> PushFoldDisplay:
        shown = self.display.selection(self.seating)
        return PushFoldDisplay(player=shown.player, all_in=shown.rivals, **self.shown())

    def take_hand(self, text: FormData, hand: PlayedHand) -> None:
        review = _review(hand, hand.played) if hand.played else None
        text["blinds"] = BlindsForm.initial_from(hand)
        text["review"] = PastedHandForm.initial_from(hand, review)
        if review:
            text["display"] |= {"decision": str(Selection.all_in(review.player, review.all_in)), "hand": review.hand}
