"""What the ICM calculator is asked."""

from typing import Any

from calculators.shared.bounties import BountyInputs
from calculators.shared.inputs import Bounties, Count, Index, TableInField
from pokercalc.engine import Standings, icm


class IcmQuestion(TableInField):
    def standings(self, **bounties: Any) -> Standings:
        return icm(self.stacks, self.payouts, other_stacks=self.everyone_else(), prize_pool=self.prize_pool, **bounties)


class IcmInputs(BountyInputs, IcmQuestion):
    me: Index = 0
    page: Count = 1

    def standings_with_bounties(self) -> Standings:
        return self.standings(**self.model_dump(include=set(Bounties.model_fields)))
