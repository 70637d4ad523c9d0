"""The equity page's table of players, and the hands and next cards of one of them."""

import math
from dataclasses import dataclass

import numpy as np

from calculators.core import figures
from calculators.ranges.cards import Card, cards_at
from calculators.ranges.picker import BY_SUIT
from calculators.tableforms.players import player_label
from pokercalc.engine import Floats
from pokercalc.engine.cards import COMBO_CARDS, HANDS, Equities

from .inputs import EquityDisplay, EquityInputs

_SHADES = 4  # on each side of the middle
_NOISE = 1e-9


@dataclass(frozen=True)
class PlayerEquity:
    name: str
    text: str
    cards: list[Card]  # none for a range
    equity: str
    win: str
    tie: str
    bar: str  # its width


@dataclass(frozen=True)
class Shaded:
    """A hand or a next card, with its equity in whole points. One that can't be dealt has no figure."""

    name: str | Card
    figure: str
    shade: str


@dataclass(frozen=True)
class EquityReport:
    headline: str
    notices: list[str]
    players: list[PlayerEquity]
    board: list[Card]
    dead: list[Card]
    margin: float
    shown: int
    fair_share: float
    hands: list[Shaded]  # none for a player with one hand
    next_cards: list[Shaded]  # by suit; none before the flop and on the river

    @property
    def player(self) -> PlayerEquity:
        return self.players[self.shown]


def equity_report(inputs: EquityInputs, display: EquityDisplay) -> EquityReport:
    result = inputs.equities()
    players = [_player(result, at, inputs.ranges[at], weights) for at, weights in enumerate(inputs.weights())]
    shown = display.player
    if shown is None or shown >= len(players):
        shown = next((at for at, player in enumerate(players) if not player.cards), 0)
    fair_share = 1 / len(players)
    hands = [_shaded(hand, equity, fair_share) for hand, equity in zip(HANDS, result.by_hand[shown], strict=True)]
    return EquityReport(
        headline=" · ".join(f"{''.join(map(str, each.cards)) or each.name}: {each.equity}" for each in players),
        notices=[],
        players=players,
        board=cards_at(inputs.cards("board")),
        dead=cards_at(inputs.cards("dead")),
        margin=result.margin,
        shown=shown,
        fair_share=fair_share,
        hands=[] if players[shown].cards else hands,
        next_cards=_next_cards(result, shown),
    )


def _player(result: Equities, at: int, text: str, weights: Floats) -> PlayerEquity:
    cards = cards_at(COMBO_CARDS[weights.argmax()]) if np.count_nonzero(weights) == 1 else []
    shares = (result.equity[at], result.win[at], result.tie[at])
    equity, win, tie = (figures.percent(share, 2 if result.exact else 1) for share in shares)
    return PlayerEquity(player_label(at), text, cards, equity, win, tie, f"{result.equity[at]:.1%}")


def _next_cards(result: Equities, player: int) -> list[Shaded]:
    if result.by_card is None:
        return []
    after = zip(cards_at(BY_SUIT), result.by_card[player, BY_SUIT], strict=True)
    return [_shaded(card, equity, result.equity[player]) for card, equity in after]


def _shaded(name: str | Card, equity: float, middle: float) -> Shaded:
    if math.isnan(equity):
        return Shaded(name, "", "absent")
    side, room = ("up", 1 - middle) if equity >= middle else ("down", middle)
    distance = abs(equity - middle) - _NOISE
    return Shaded(name, _points(equity), f"{side}-{math.ceil(_SHADES * distance / room) if distance > 0 else 0}")


def _points(equity: float) -> str:
    """0 and 100 are kept for what is certain."""
    points = round(100 * equity)
    if points in (0, 100) and _NOISE < equity < 1 - _NOISE:
        return ">99" if points else "<1"
    return str(points)
