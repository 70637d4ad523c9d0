"""A bet that is faced: what the formulas ask of each side, beside what the solution does."""

from dataclasses import replace

import numpy as np
from django.utils.translation import gettext

from calculators.core import figures
from calculators.ranges.streets import StreetNode
from pokercalc.engine import Floats
from pokercalc.engine.bets import bet_odds, odds_in_money

_BLUFF_BELOW = 0.5  # equity against the whole range that faces the bet


def bluff_share(weights: Floats, equities: Floats) -> float:
    """Of the range that made the bet, both by [combo]."""
    can_be_dealt = ~np.isnan(equities)
    return float(weights[can_be_dealt & (equities < _BLUFF_BELOW)].sum() / (weights[can_be_dealt].sum() or 1))


def bet_rows(node: StreetNode, folds: float, bluffs: float) -> list[tuple[str, list[str]]]:
    """Each figure in money where the solve is, in chips, and as it is played."""
    spot = node.game.spot
    state = node.state
    bet = state.bet(1 - state.seat) * spot.big_blind
    facing = state.bet(state.seat) * spot.big_blind
    # A re-raiser has chips in already, which he gives up either way, so they count as part of the pot.
    sunk = node.steps[-1][0].state.bet(1 - state.seat) * spot.big_blind
    stacks = tuple(stack - sunk if seat in spot.players else stack for seat, stack in enumerate(spot.stacks))
    pot = replace(spot, stacks=stacks, pot=spot.pot + 2 * sunk, players=(node.rival, node.seat))
    in_chips = bet_odds(pot.pot, bet - sunk, facing=facing - sunk)
    in_money = [odds_in_money(pot, bet - sunk, facing=facing - sunk)] if spot.model == "icm" else []
    rows = (
        (gettext("Folds needed"), "folds_needed", folds),
        (gettext("Minimum defence"), "mdf", 1 - folds),
        (gettext("Bluff share"), "bluff_share", bluffs),
    )
    return [
        (label, [*(figures.percent(getattr(odds, name)) for odds in (*in_money, in_chips)), figures.percent(played)])
        for label, name, played in rows
    ]
