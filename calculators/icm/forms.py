"""The form of the ICM page."""

from typing import Any

from calculators.shared.forms import Typed
from calculators.shared.players import PlayersForm
from calculators.shared.prizes import PrizesForm
from pokercalc.engine.limits import MAX_SEATS

from .inputs import IcmInputs


class IcmForm(PlayersForm, PrizesForm):
    inputs_class = IcmInputs
    most_rows = MAX_SEATS

    @classmethod
    def spell(cls, inputs: IcmInputs) -> Typed:
        return super().spell(inputs) | {"mark": str(inputs.me)}

    def read(self) -> dict[str, Any]:
        used = self.used_rows
        return super().read() | {"me": used.index(self.marked_row) if self.marked_row in used else 0}
