"""Which chart is asked for."""

from typing import Annotated, Literal, Self, TypeAlias

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from pydantic import Field

from calculators.core import figures
from calculators.core.inputs import Inputs, LineText, MostIn
from calculators.core.text import Text
from calculators.ranges.display import RangesDisplay
from calculators.ranges.game import DecisionNode, Game
from calculators.ranges.navigator import Selection, nearest, selection_of
from calculators.ranges.push_fold import PushFoldGame
from pokercalc.engine import MAX_SEATS, InputError, PreflopSpot, Spot
from pokercalc.engine.table import positions

from .shipped import ChartGame

LEAST_STACK = 1
MOST_STACK = 25
LEAST_RAISING_STACK = 8
MOST_RAISING_STACK = 100
_STAND_IN_STACK = 1.2  # the first tenth above a big blind and the largest ante

Ante: TypeAlias = Literal["none", "10", "12.5", "bb"]
# In big blinds: each player's ante, and the big-blind ante.
ANTES: dict[Ante, tuple[float, float]] = {"none": (0, 0), "10": (0.1, 0), "12.5": (0.125, 0), "bb": (0, 1)}

ANTE_NAMES: dict[Ante, Text] = {
    "none": _("No ante"),
    "10": _("Ante of 10%"),
    "12.5": _("Ante of 12.5%"),
    "bb": _("Big-blind ante of 1 bb"),
}


def shover_names(players: int) -> list[str]:
    """The positions that can shove, as links write them: `UTG1`, since a plus in an address is a space."""
    return [position.replace("+", "") for position in positions(players)[:-1]]


class ChartInputs(Inputs):
    players: Annotated[int, Field(ge=2, le=MAX_SEATS)]
    # Everyone has this stack, in big blinds, before any posting.
    stack: Annotated[float, Field(ge=LEAST_STACK, le=MOST_RAISING_STACK)]
    ante: Ante = "none"
    raises: bool = False
    most_in: MostIn = 3
    offered: LineText = ""  # a line whose sizes are on offer beside the usual ones

    def check(self) -> None:
        least, most = (LEAST_RAISING_STACK, MOST_RAISING_STACK) if self.raises else (LEAST_STACK, MOST_STACK)
        if not least <= self.stack <= most:
            raise InputError("off_the_charts", "stack", least=least, most=most)

    def summary(self) -> list[str]:
        players = (
            gettext("Heads-up") if self.players == 2 else gettext("{players} players").format(players=self.players)
        )
        parts = [players, f"{figures.amount(self.stack)} bb", str(ANTE_NAMES[self.ante]), "Chip EV"]
        if self.raises:
            parts.append(gettext("With raises"))
        return parts

    def game(self) -> Game:
        """Of the chart asked for or, where the model refuses stacks so short, of a near one."""
        if self.raises:
            return ChartGame(PreflopSpot(**vars(self.spot()), most_in=self.most_in)).offering(self.offered)
        game = PushFoldGame(self.spot())
        try:
            game.check()
        except InputError as error:
            if error.code != "too_many_short_stacks":
                raise
            return game.changed(stacks=(_STAND_IN_STACK,) * self.players)
        return game

    def offering(self, display: "ChartDisplay") -> Self:
        if self.offered or not self.raises:
            return self
        with_line = self.model_copy(update={"offered": display.line})
        return with_line if with_line.game().spot.moves else self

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


class ChartDisplay(RangesDisplay):
    # A position rather than a seat, so that the button stays the button when the table changes size.
    shover: Annotated[str, Field(pattern=f"^({'|'.join(shover_names(MAX_SEATS))})?$")] = ""
    line: LineText = ""  # of a decision that is not first in

    def node(self, game: Game) -> DecisionNode | None:
        """The first seat's, where the table has no such position."""
        if self.line and isinstance(game, ChartGame):
            return game.linked_node(self.line)
        if self.line:
            return nearest(game, selection_of(game.start(), self.line))
        names = shover_names(len(game.positions))
        return nearest(game, Selection(names.index(self.shover) if self.shover in names else 0))
