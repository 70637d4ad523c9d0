"""The bet calculators' place on the site."""

from django.utils.translation import gettext_lazy as _

from calculators.core.calculator import Calculator, Caveat, register
from calculators.core.inputs import Inputs
from calculators.ranges.showdown import ShowdownInputs

from .forms import BetsForm
from .inputs import BetsInputs
from .report import bets_report

# Whatever the example fills in stays in the form, and would count as typed beside the user's own figures and cards.
# So it holds only the size, which every answer needs and names.
_EXAMPLE = BetsInputs(bet=0.75, bet_unit="pots")

_SIZE_ASSUMED = Caveat(
    name="showdown",
    applies=lambda inputs: isinstance(inputs, ShowdownInputs),
    notice=_(
        "The size of this bet is only an example: type the real one. The other range is taken as the one that calls."
    ),
)


def _adopt(showdown: Inputs) -> BetsInputs | None:
    if not isinstance(showdown, ShowdownInputs):
        return None
    players = showdown.hand_and_range()
    if players is None:
        return None
    hand, calling_range = players
    return _EXAMPLE.model_copy(update={"hand": hand, "board": showdown.board, "calling_range": calling_range})


register(
    Calculator(
        slug="bets",
        order=80,
        name=_("Bets"),
        title=_("Fold equity and pot odds calculator"),
        summary=_("How often a bet, a semi-bluff or a raise must work, and what a call or a draw needs against it."),
        templates="bets",
        form=BetsForm,
        example=_EXAMPLE,
        report=bets_report,
        adopt=_adopt,
        caveats=(_SIZE_ASSUMED,),
    )
)
