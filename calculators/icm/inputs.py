"""What the ICM calculator is asked."""

from functools import partial
from typing import Any

from calculators.core.inputs import Bounties, Count, Index, TableInField
from calculators.solves.heavy_work import computed
from calculators.tableforms.bounties import BountyInputs
from pokercalc.engine import Standings, icm

_LARGEST_QUICK_FIELD = 2000


class IcmQuestion(TableInField):
    def standings(self, **bounties: Any) -> Standings:
        others = self.everyone_else()
        standings = partial(icm, self.stacks, self.payouts, other_stacks=others, prize_pool=self.prize_pool, **bounties)
        return computed(standings) if len(self.stacks + others) > _LARGEST_QUICK_FIELD else standings()


class IcmInputs(BountyInputs, IcmQuestion):
    me: Index = 0
    page: Count = 1

    def standings_with_bounties(self) -> Standings:
        return self.standings(**self.model_dump(include=set(Bounties.model_fields)))
