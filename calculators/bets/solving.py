"""The way from a bet with cards to the solver after the flop."""

from typing import Any

from calculators.core.page import page_url
from calculators.tableforms.inputs import TournamentInputs
from pokercalc.readers.cards import write_cards

from .assumptions import Assumptions
from .inputs import BetsInputs


def solver_url(inputs: BetsInputs, bet: Assumptions) -> str:
    """Empty with no flop. What this page doesn't know is left blank, for the solver's page to ask and not to guess."""
    called = bet.called
    if called is None or not called.board:
        return ""
    street = {
        "board": write_cards(called.board),
        "ranges": ("", inputs.whole_range),  # one hand is not the bettor's range, nor are the calls all of the other's
        "hand": write_cards(called.hand),
        "pot": inputs.pot or 0,
        "big_blind": 1 if inputs.pot_unit == "bb" else 0,
        "sizes": {bet.street: {"bets": [round(inputs.bet_pots, 4)]}},
    }
    return page_url("postflop", street | _table(inputs))


def _table(inputs: BetsInputs) -> dict[str, Any]:
    table = inputs.table
    if table is None or len(table.stacks) < 2:
        return {"stacks": (), "players": (0, 1), "model": "chips"}
    return table.model_dump(include={*TournamentInputs.model_fields, "players"}) | {
        "model": "icm" if table.payouts else "chips"
    }
