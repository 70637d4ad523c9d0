"""What the ICM calculator is asked, and what it has on show."""

from collections.abc import Sequence
from typing import Any

from calculators.core.inputs import Amounts, Count, Display, Index, Name
from calculators.jobs.asking import computed
from calculators.tableforms.inputs import TournamentInputs
from calculators.tableforms.looking_ahead import AheadQuestion, LookingAhead
from pokercalc.engine import InputError, Standings, icm

_LARGEST_QUICK_FIELD = 2000


def _icm(arguments: dict[str, Any]) -> Standings:
    return icm(**arguments)


def _standings(**arguments: Any) -> Standings:
    is_quick = len(arguments["stacks"] + arguments["other_stacks"]) <= _LARGEST_QUICK_FIELD
    return _icm(arguments) if is_quick else computed(_icm, arguments)


class IcmQuestion(AheadQuestion):
    other_stacks: Amounts = ()

    def standings(self) -> Standings:
        return _standings(
            stacks=self.stacks, payouts=self.payouts, prize_pool=self.prize_pool, other_stacks=self.other_stacks
        )

    def obstacle(self) -> InputError | None:
        return InputError("future_needs_one_table", "future_hands") if self.other_stacks else super().obstacle()

    def valued(self) -> tuple[Sequence[float], Sequence[float]]:
        return self.stacks, self.standings().prizes.tolist()


class IcmInputs(LookingAhead, TournamentInputs):
    def standings(self) -> Standings:
        others = self.everyone_else()
        return _standings(stacks=self.stacks, other_stacks=others, **self.prizes(), **dict(self.whole_bounties()))

    def obstacle(self) -> InputError | None:
        if self.other_players:
            return InputError("future_needs_one_table", "future_hands")
        return InputError("future_with_bounties", "future_hands") if self.has_bounties else super().obstacle()

    def valued(self) -> tuple[Sequence[float], Sequence[float]]:
        return self.stacks, self.standings().prizes.tolist()


class IcmDisplay(Display):
    me: Index | None = 0
    page: Count = 1
    find: Name = ""  # part of a name, or a player's number or stack
