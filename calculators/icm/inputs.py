"""What the ICM calculator is asked."""

from calculators.shared.inputs import Count, Index, TableInField
from calculators.shared.rest_of_field import FieldInputs
from pokercalc.engine import Standings, icm


class IcmQuestion(TableInField):
    def standings(self) -> Standings:
        return icm(self.stacks, self.payouts, other_stacks=self.everyone_else(), prize_pool=self.prize_pool)


class IcmInputs(FieldInputs, IcmQuestion):
    me: Index = 0
    page: Count = 1
