"""What the ICM calculator is asked, and what it has on show."""

from typing import Any

from calculators.core.inputs import Amounts, Count, Display, Index, Name
from calculators.solves.work import computed
from calculators.tableforms.inputs import KeptBlinds, Table, Tournament
from pokercalc.engine import Standings, icm

_LARGEST_QUICK_FIELD = 2000


def _icm(arguments: dict[str, Any]) -> Standings:
    return icm(**arguments)


def _standings(**arguments: Any) -> Standings:
    is_quick = len(arguments["stacks"] + arguments["other_stacks"]) <= _LARGEST_QUICK_FIELD
    return _icm(arguments) if is_quick else computed(_icm, arguments)


class IcmQuestion(Table):
    other_stacks: Amounts = ()

    def standings(self) -> Standings:
        return _standings(**dict(self))


class IcmInputs(Tournament, KeptBlinds):
    def standings(self) -> Standings:
        others = self.everyone_else()
        return _standings(stacks=self.stacks, other_stacks=others, **self.prizes(), **dict(self.whole_bounties()))


class IcmDisplay(Display):
    me: Index | None = 0
    page: Count = 1
    find: Name = ""  # part of a name, or a player's number or stack
