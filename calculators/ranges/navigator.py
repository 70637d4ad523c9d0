"""Moving through a hand's tree: which decision is on show, and where each seat's buttons lead. It needs no solve."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from pokercalc.engine import Spot
from pokercalc.engine.pushfold import Seats, turn
from pokercalc.engine.table import post

Status = Literal["folded", "all_in", "stays", "acting", "behind", "out"]


@dataclass(frozen=True)
class Selection:
    """A seat to act, and the earlier seats that are all-in. As text, `4.0.2`."""

    player: int
    all_in: Seats = ()

    @classmethod
    def read(cls, text: str) -> Self:
        player, *all_in = [int(seat) for seat in re.findall("[0-9]{1,5}", text[:80])] or [0]
        return cls(player, tuple(all_in))

    def __str__(self) -> str:
        return ".".join(map(str, (self.player, *self.all_in)))

    def in_rows(self, seating: Sequence[int]) -> "Selection":
        """A form names players by row, so that a change of seats leaves them the same people."""
        player, *all_in = (seating[seat] if seat < len(seating) else seat for seat in (self.player, *self.all_in))
        return Selection(player, tuple(all_in))

    def in_seats(self, seating: Sequence[int]) -> "Selection | None":
        """None where one of its players has left the table."""
        if not {self.player, *self.all_in} <= set(seating):
            return None
        return Selection(seating.index(self.player), tuple(sorted(map(seating.index, self.all_in))))


@dataclass(frozen=True)
class SeatState:
    """One seat of the strip, and where its buttons lead."""

    status: Status
    view: Selection | None
    go_in: Selection | None
    fold: Selection | None


class TreeNavigator:
    """Its selections hold the seats that chose to go in, and not those that had no choice."""

    def __init__(self, spot: Spot) -> None:
        self.posting, self.seats = post(spot), len(spot.stacks)

    def pot(self, selection: Selection) -> Seats:
        """Who is in when the turn comes: those who chose to be and could, and those with no choice."""
        pot: Seats = ()
        for seat in range(selection.player):
            move = turn(self.posting, seat, pot)
            if move == "stays" or (move == "decides" and seat in selection.all_in):
                pot += (seat,)
        return pot

    def at(self, player: int, chosen: Seats) -> Selection | None:
        """None where the player has no choice."""
        if player >= self.seats or turn(self.posting, player, pot := self.pot(Selection(player, chosen))) != "decides":
            return None
        chose = (seat for place, seat in enumerate(pot) if turn(self.posting, seat, pot[:place]) == "decides")
        return Selection(player, tuple(chose))

    def next_from(self, seat: int, chosen: Seats) -> Selection | None:
        """The first decision from this seat on."""
        return next(filter(None, (self.at(player, chosen) for player in range(seat, self.seats))), None)

    def nearest(self, wanted: Selection) -> Selection | None:
        """The decision wanted or, where this table has no such decision, the closest one. None if it has none."""
        starts = range(min(wanted.player, self.seats - 1), -1, -1)
        chosen = tuple(seat for seat in wanted.all_in if seat < wanted.player)
        return next(filter(None, (self.next_from(seat, chosen) for seat in starts)), None)

    def seat(self, seat: int, shown: Selection) -> SeatState:
        others = tuple(other for other in shown.all_in if other != seat)
        # A seat behind is shown facing the all-in of the player to act.
        chosen = (*shown.all_in, shown.player) if seat > shown.player else shown.all_in
        view = self.at(seat, chosen)
        status: Status
        if view is None:
            status = "stays" if turn(self.posting, seat, self.pot(Selection(seat, chosen))) == "stays" else "out"
        elif seat < shown.player:
            status = "all_in" if seat in shown.all_in else "folded"
        else:
            status = "acting" if seat == shown.player else "behind"
        if self.at(seat, others) is None:
            return SeatState(status, view, None, None)
        return SeatState(status, view, self._after(seat, (*others, seat), shown), self._after(seat, others, shown))

    def _after(self, seat: int, chosen: Seats, shown: Selection) -> Selection | None:
        """Changing an earlier seat keeps the player on show, as long as that player still has a decision."""
        return self.next_from(max(seat + 1, shown.player), chosen) or self.next_from(seat + 1, chosen)
