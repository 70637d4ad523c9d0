"""Which chart is asked for."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from calculators.core.inputs import Display, Inputs
from calculators.tableforms.positions import positions
from pokercalc.engine import MAX_SEATS, Spot

LEAST_STACK, MOST_STACK = 1, 25

Ante: TypeAlias = Literal["none", "10", "12.5", "bb"]
# In big blinds: each player's ante, and the big-blind ante.
ANTES: dict[Ante, tuple[float, float]] = {"none": (0, 0), "10": (0.1, 0), "12.5": (0.125, 0), "bb": (0, 1)}


def shover_names(players: int) -> list[str]:
    """The positions that can shove, as links write them: `UTG1`, since a plus in an address is a space."""
    return [position.replace("+", "") for position in positions(players)[:-1]]


class ChartInputs(Inputs):
    players: Annotated[int, Field(ge=2, le=MAX_SEATS)]
    stack: Annotated[float, Field(ge=LEAST_STACK, le=MOST_STACK)]  # everyone's, in big blinds, before any posting
    ante: Ante = "none"

    def spot(self) -> Spot:
        ante, big_blind_ante = ANTES[self.ante]
        return Spot(
            stacks=(self.stack,) * self.players,
            small_blind=0.5,
            big_blind=1,
            ante=ante,
            big_blind_ante=big_blind_ante,
            model="chips",
        )


class ChartDisplay(Display):
    # A position rather than a seat, so that the button stays the button when the table changes size.
    shover: Annotated[str, Field(pattern=f"^({'|'.join(shover_names(MAX_SEATS))})?$")] = ""

    def shover_seat(self, players: int) -> int:
        """The first seat, where the table has no such position."""
        names = shover_names(players)
        return names.index(self.shover) if self.shover in names else 0
