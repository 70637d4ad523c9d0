"""What the ICM calculator is asked."""

from typing import Any

from calculators.core.inputs import Bounties, Count, Index, TableInField
from calculators.solves.work import computed
from calculators.tableforms.bounties import BountyInputs
from pokercalc.engine import Standings, icm

_LARGEST_QUICK_FIELD = 2000


def _icm(stacks: Any, payouts: Any, options: dict[str, Any]) -> Standings:
    return icm(stacks, payouts, **options)


class IcmQuestion(TableInField):
    def standings(self, **bounties: Any) -> Standings:
        others = self.everyone_else()
        question = (self.stacks, self.payouts, {"other_stacks": others, "prize_pool": self.prize_pool, **bounties})
        return computed(_icm, *question) if len(self.stacks + others) > _LARGEST_QUICK_FIELD else _icm(*question)


class IcmInputs(BountyInputs, IcmQuestion):
    me: Index = 0
    page: Count = 1

    def standings_with_bounties(self) -> Standings:
        return self.standings(**self.model_dump(include=set(Bounties.model_fields)))
