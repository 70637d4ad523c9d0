"""Moving through a solution's tree: which decision is on show, and where each seat's buttons lead."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from pokercalc.engine import Solution
from pokercalc.engine.pushfold import Decision, Seats

Status = Literal["folded", "all_in", "stays", "acting", "behind", "out"]


@dataclass(frozen=True)
class Selection:
    """A seat to act, and the earlier seats that chose to go all-in. As text, `4:0,2`."""

    player: int
    all_in: Seats = ()

    @classmethod
    def read(cls, text: str) -> Self:
        player, *all_in = [int(seat) for seat in re.findall("[0-9]", text[:20])] or [0]
        return cls(player, tuple(sorted({seat for seat in all_in if seat < player})))

    def __str__(self) -> str:
        return f"{self.player}:{','.join(map(str, self.all_in))}"


@dataclass(frozen=True)
class SeatState:
    """One seat of the strip."""

    status: Status
    decision: Decision | None
    view: Selection | None
    go_in: Selection | None
    fold: Selection | None


class Walk:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.seats = len(solution.spot.stacks)

    def pot(self, player: int, chosen: Seats) -> Seats:
        """Who is in when the turn reaches `player`: those who chose to be and could, and those with no choice."""
        pot: Seats = ()
        for seat in range(player):
            turn = self.solution.turn(seat, pot)
            if turn == "stays" or (turn == "decides" and seat in chosen):
                pot += (seat,)
        return pot

    def decision(self, selection: Selection) -> Decision | None:
        return self.solution.decision(selection.player, self.pot(selection.player, selection.all_in))

    def selection(self, decision: Decision) -> Selection:
        pot = decision.all_in
        chose = (seat for place, seat in enumerate(pot) if self.solution.decision(seat, pot[:place]))
        return Selection(decision.player, tuple(chose))

    def next_from(self, seat: int, chosen: Seats) -> Selection | None:
        """The first decision from this seat on."""
        later = (self.decision(Selection(player, chosen)) for player in range(seat, self.seats))
        return next((self.selection(decision) for decision in later if decision), None)

    def nearest(self, wanted: Selection) -> Selection | None:
        """The decision wanted or, where this table has no such decision, the closest one. None if it has none."""
        starts = range(min(wanted.player, self.seats - 1), -1, -1)
        return next(filter(None, (self.next_from(seat, wanted.all_in) for seat in starts)), None)

    def strip(self, shown: Selection) -> list[SeatState]:
        return [self._seat(seat, shown) for seat in range(self.seats)]

    def _seat(self, seat: int, shown: Selection) -> SeatState:
        others = tuple(other for other in shown.all_in if other != seat)
        # A seat behind is shown facing the all-in of the player to act.
        chosen = (*shown.all_in, shown.player) if seat > shown.player else shown.all_in
        decision = self.decision(Selection(seat, chosen))
        status: Status
        if decision is None:
            status = "stays" if self.solution.turn(seat, self.pot(seat, chosen)) == "stays" else "out"
        elif seat < shown.player:
            status = "all_in" if seat in shown.all_in else "folded"
        else:
            status = "acting" if seat == shown.player else "behind"
        can_choose = self.decision(Selection(seat, others)) is not None
        return SeatState(
            status=status,
            decision=decision,
            view=self.selection(decision) if decision else None,
            go_in=self._after(seat, (*others, seat), shown) if can_choose else None,
            fold=self._after(seat, others, shown) if can_choose else None,
        )

    def _after(self, seat: int, chosen: Seats, shown: Selection) -> Selection | None:
        """Changing an earlier seat keeps the player on show, as long as that player still has a decision."""
        return self.next_from(max(seat + 1, shown.player), chosen) or self.next_from(seat + 1, chosen)
