"""The form of the ICM page."""

from typing import Any

from calculators.core.fields import number_field, read_count
from calculators.core.forms import Typed
from calculators.tableforms.history import HistoryForm
from calculators.tableforms.played import PlayedHand
from calculators.tableforms.prizes import PrizesForm

from .inputs import IcmInputs


class IcmForm(HistoryForm, PrizesForm):
    inputs_class = IcmInputs
    most_rows = 30

    page = number_field("", read_count)

    @classmethod
    def spell(cls, inputs: IcmInputs) -> Typed:
        return super().spell(inputs) | {"mark": str(inputs.me)}

    def read(self) -> dict[str, Any]:
        used = self.used_rows
        me = used.index(self.marked_row) if self.marked_row in used else 0
        return super().read() | {"me": me, "page": self.cleaned_data["page"] or 1}

    def spell_hand(self, hand: PlayedHand) -> Typed:
        return super().spell_hand(hand) | {"mark": str(hand.review.player if hand.review else 0)}
