"""What the ICM calculator is asked."""

from calculators.shared.inputs import Index, NamedTable, Table
from pokercalc.engine import Standings, icm


class IcmQuestion(Table):
    def standings(self) -> Standings:
        return icm(self.stacks, self.payouts, prize_pool=self.prize_pool)


class IcmInputs(NamedTable, IcmQuestion):
    me: Index = 0
