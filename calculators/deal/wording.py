"""Sentences for the codes of deals."""

from django.utils.translation import gettext_lazy as _

from calculators.core.wording import SENTENCES

SENTENCES.update(
    too_much_left=_("Only {limit} lies above what everyone is already sure of. Leave that much at most."),
    tip_takes_all=_("The tip must be below 100 percent."),
    edge_out_of_range=_("An edge lies between −99 and {limit} percent."),
    fixed_below_sure=_("That is less than the {sure} that this player is already sure of."),
    fixed_too_high=_("That would push the others below the {sure} that they are sure of. The most is {limit}."),
    fixed_miss_total=_("Every amount is fixed, and they don’t add up to {total}. Leave one of them open."),
    levelled=_("The money left to play for would put first prize below second, so the top prizes became {prizes}."),
    chop_above_first=_("With the chip chop a player can end up with more than first prize, which is {first}."),
    rounded_below_sure=_("Rounding leaves a player below the {sure} that they are sure of. Try a smaller unit."),
)
