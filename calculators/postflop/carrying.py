"""A table from before the flop, with the pot and the ranges of a line."""

from contextlib import suppress
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.core import figures
from calculators.core.calculator import Caveat
from calculators.core.inputs import Inputs
from calculators.ranges.display import RangesDisplay
from calculators.ranges.flops import range_after, steps_to_flop
from calculators.ranges.inputs import RangesInputs
from calculators.tableforms.inputs import BountyInputs, TournamentInputs
from calculators.tableforms.prizes import EXAMPLE_CAVEATS
from pokercalc.engine import Floats, InputError
from pokercalc.engine.cards import range_text
from pokercalc.engine.table import HandState, button_seat

from .inputs import PostflopInputs

CAVEATS = (
    Caveat(
        "no_flop",
        lambda table: isinstance(table, RangesInputs) and not table.has_flops,
        _("All-in or fold sees no flop, so only the table came over. Give the pot, the chips behind and both ranges."),
    ),
    Caveat(
        "future",
        lambda table: isinstance(table, RangesInputs) and table.future_hands > 0,
        _("After the flop there is no look ahead: the endings are valued as they stand."),
    ),
    *EXAMPLE_CAVEATS,
)


def adopted(table: Inputs) -> PostflopInputs | None:
    """The table alone, with the big blind and the button in a pot that is still to be given."""
    if not isinstance(table, RangesInputs) or len(table.stacks) < 2:
        return None
    shared = table.model_dump(include={*TournamentInputs.model_fields, "model", "first_row", "big_blind"})
    if table.awaits_prizes:
        shared |= dict(BountyInputs()) | {"average_bounty": None, "envelopes": ()}
    players = (len(table.stacks) - 1, button_seat(len(table.stacks)))
    return PostflopInputs(**shared, players=players, pot=0, board="", ranges=("", ""))


def with_line(inputs: PostflopInputs, source: RangesInputs, shown: RangesDisplay) -> PostflopInputs:
    """With the flop that the decision on show leads to, if it leads to one. The board is left for the user to pick."""
    with suppress(InputError):  # the page that it came from names the mistake
        game = source.game()
        node = shown.node(game)
        steps = steps_to_flop(game, node) if node else None
        if steps:
            last, move = steps[-1]
            pot = _pot(last.state.after(move.code))
            ranges = tuple(_text(range_after(game, steps, seat)) for seat in pot["players"])
            return inputs.model_copy(update=pot | {"ranges": ranges})
    return inputs


def _pot(state: HandState) -> dict[str, Any]:
    behind = (stack - paid for stack, paid in zip(state.table.stacks, state.paid, strict=True))
    return {
        "stacks": tuple(map(figures.tidy, behind)),
        "pot": figures.tidy(sum(state.paid)),
        "players": tuple(seat for seat in state.order_after_the_flop if seat in state.still_in),
    }


def _text(weights: Floats | None) -> str:
    """Scaled so that a rare move still leaves a range."""
    return "100%" if weights is None else range_text((weights / (weights.max() or 1)).round(2))
