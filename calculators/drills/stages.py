"""What a player can choose to practise, and the tables that are made up for it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np
from django.utils.translation import gettext_lazy as _

from calculators.core.inputs import Inputs
from calculators.core.text import Text
from pokercalc.engine import PreflopSpot
from pokercalc.engine.grading import with_typical
from pokercalc.engine.icm import assumed_stacks, usual_payouts
from pokercalc.engine.table import Faced, positions

from .spots import StoredTable

DEPTHS = (8, 12, 15, 20, 25, 30, 40, 60)  # the average stack, in big blinds
OWN, MISTAKES = "own", "mistakes"  # in place of a stage
# For each stage and depth. It is few enough that players share solves.
TABLES = 40
_BIG_BLIND = 1000
_QUICK_SEATS = 4  # so many solve in under a second
_LADDER = (3000, 2100, 1500, 1100, 850, 650, 500, 400, 320)
_LARGE_FIELD = usual_payouts(500, 10_000)
_WITH_A_LIMPER = 4  # of tables at which anything may be asked, one in so many


@dataclass(frozen=True)
class Stage:
    name: Text
    seats: tuple[int, ...]
    payouts: tuple[float, ...] = ()  # none for chips
    has_ante: bool = True
    bounty: float = 0  # on an average stack
    spread: float = 0.45  # the standard deviation of the stacks' logarithms
    elsewhere: int = 0  # players at other tables


STAGES = {
    "bubble": Stage(_("Sit-and-go bubble"), (4,), (450, 270, 180)),
    "satellite": Stage(_("Satellite bubble"), (6,), (100,) * 5),
    "final": Stage(_("Final table"), (7, 8, 9), _LADDER),
    "money": Stage(_("Money bubble of a large field"), (8,), _LARGE_FIELD, elsewhere=len(_LARGE_FIELD) + 2 - 8),
    "two-tables": Stage(_("Last two tables"), (6, 7), _LARGE_FIELD, elsewhere=7),
    "knockout": Stage(_("Knockout"), (6,), _LADDER, bounty=700),
    "spin": Stage(_("Spin"), (3,), has_ante=False, spread=0.3),
    "heads-up": Stage(_("Heads-up"), (2,), has_ante=False, spread=0.3),
    "early": Stage(_("Early, in chips"), (8,), spread=0.3),
}


# After the flop, in a pot between one raiser and the big blind.
Situation: TypeAlias = Literal["flop_bet", "flop_call", "turn_bet", "river_bet", "river_call"]
SITUATIONS: dict[Situation, Text] = {
    "flop_bet": _("Betting the flop as the raiser"),
    "flop_call": _("Facing that bet"),
    "turn_bet": _("Betting again on the turn"),
    "river_bet": _("Betting or bluffing the river"),
    "river_call": _("Calling on the river"),
}
STAGES_AFTER_THE_FLOP = ("bubble", "early")
DEPTHS_AFTER_THE_FLOP = (25, 40)


def seconds_to_solve(table: StoredTable) -> float:
    """Roughly. A long solve that is queued as a short one is stopped part of the way, and starts again."""
    still_in = len(table.spot["stacks"]) - table.spot.get("first_player", 0)
    return 0 if still_in <= _QUICK_SEATS else 2


class Choice(Inputs):
    """No positions, or no kinds, means any."""

    stage: str
    depth: int = 20
    positions: tuple[str, ...] = ()
    kinds: tuple[Faced, ...] = ()
    own: StoredTable | None = None
    situations: tuple[Situation, ...] = ()  # with any, the drill is after the flop

    def seats(self, count: int) -> list[int]:
        """The early seats count as one position."""
        return [seat for seat, name in enumerate(positions(count)) if not self.positions or name[:3] in self.positions]

    def table(self, seed: int, *, quick: bool = False) -> StoredTable:
        if self.own:
            return self.own
        random = np.random.default_rng([seed % TABLES, self.depth])
        spot = self._made_up_spot(random)
        count = len(spot.stacks)
        first = self._first_player(count, quick=quick)
        spot = replace(spot, first_player=first)
        # In the solution only the small blind limps.
        limpers = range(first, min(self.seats(count)[-1], count - 2))
        is_a_limpers_turn = not self.kinds and seed % _WITH_A_LIMPER == _WITH_A_LIMPER - 1
        if limpers and ("limp" in self.kinds or is_a_limpers_turn):
            spot = with_typical(spot, int(random.choice(limpers)))
        return StoredTable.of(spot, "$" if spot.payouts else "")

    def _made_up_spot(self, random: np.random.Generator) -> PreflopSpot:
        stage = STAGES[self.stage]
        count = int(random.choice(stage.seats))
        shares = random.lognormal(0, stage.spread, count)
        shares /= shares.mean()
        spot = PreflopSpot(
            stacks=tuple(np.maximum(shares * self.depth * _BIG_BLIND, 2 * _BIG_BLIND).round(-2).tolist()),
            small_blind=_BIG_BLIND / 2,
            big_blind=_BIG_BLIND,
            big_blind_ante=_BIG_BLIND * stage.has_ante,
            model="icm" if stage.payouts else "chips",
            payouts=stage.payouts[: count + stage.elsewhere],
        )
        if stage.elsewhere:
            others = assumed_stacks(stage.elsewhere, stage.elsewhere * self.depth * _BIG_BLIND)
            spot = replace(spot, other_stacks=tuple(others.round().tolist()))
        if stage.bounty:  # a big stack has usually knocked more players out
            heads = stage.bounty * np.sqrt(shares) * random.lognormal(0, 0.3, count)
            spot = replace(spot, bounties=tuple(heads.round(-1).tolist()))
        return spot

    def _first_player(self, count: int, *, quick: bool) -> int:
        """At a `quick` table the early seats have folded, as far as that leaves something to ask."""
        seats = self.seats(count)
        first = 0
        if quick:
            needs_a_rival = bool(self.kinds) and "first_in" not in self.kinds
            latest = seats[-1] - 1 if needs_a_rival else seats[-1]
            first = max(min(count - _QUICK_SEATS, latest), 0)
        if self.kinds == ("first_in",):
            first = max(first, seats[0])
        return min(first, count - 2)
