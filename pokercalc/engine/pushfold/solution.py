"""What the solver returns. Amounts are in prize units, or in chips under chip EV."""

from dataclasses import dataclass, field

from ..arrays import Floats
from ..cards.hands import range_percent
from ..problems import Notice
from ..table.spot import Spot, post
from .prices import CallPrice
from .tree import Endings, Seats, Turn, turn


@dataclass(frozen=True, eq=False)
class Decision:
    """One point where a player has a choice. Arrays are over the 169 hands, in grid order."""

    player: int
    all_in: Seats  # the earlier seats that are still in, ascending
    strategy: Floats  # how often each hand goes in
    gain: Floats  # going in minus folding
    price: CallPrice | None  # None unless the player faces an all-in
    locked: bool  # the strategy was given, so it need not follow the gains

    @property
    def percent(self) -> float:
        return range_percent(self.strategy)


@dataclass(frozen=True, eq=False)
class Solution:
    spot: Spot
    decisions: tuple[Decision, ...]  # in acting order
    equity: tuple[float, ...]  # what the hand is worth to each seat when all play this way
    error_mbb: float  # the most that a seat gains by changing its unlocked play, in thousandths of a big blind a hand
    notices: tuple[Notice, ...]
    endings: tuple[Endings, ...] = field(default=(), repr=False)  # kept, since valuing them again can take seconds

    def decision(self, player: int, all_in: Seats) -> Decision | None:
        return next((found for found in self.decisions if (found.player, found.all_in) == (player, all_in)), None)

    def turn(self, player: int, all_in: Seats) -> Turn:
        """Whether the player has a choice, stays in without one, or must fold because three are in."""
        return turn(post(self.spot), player, all_in)
