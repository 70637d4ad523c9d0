"""The table as seen from the seat that is to act, for templates/ranges/table.html.

Places are percentages, so that the table stretches to any screen while its text keeps its size.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from calculators.core import figures
from pokercalc.engine.table import button_seat, chips_in_front, chips_in_the_pot

from .cards import Card
from .game import DecisionNode, Game, Seating


@dataclass(frozen=True)
class Coordinates:
    x: str
    y: str


@dataclass(frozen=True)
class Seat:
    number: int
    position: str
    name: str
    stack: str  # before the hand, in big blinds
    bounty: str
    bet: str
    state: str  # acting, folded, waiting, or the kind of its last move
    has_button: bool
    button: str  # empty where the seat can't be tapped
    place: Coordinates
    bet_place: Coordinates


@dataclass(frozen=True)
class TablePicture:
    seats: list[Seat]
    pot: str
    cards: Sequence[Card]
    board: Sequence[Card] = ()


def in_big_blinds(chips: float, big_blind: float) -> str:
    depth = chips / big_blind
    return figures.amount(round(depth, 2 if depth < 3 else 1))


def _place(angle: float, across: float, down: float) -> Coordinates:
    """On a rounded rectangle, which leaves more room between seats than an ellipse. Angles run clockwise from below."""
    x, y = (math.copysign(abs(part) ** 0.8, part) for part in (-math.sin(angle), math.cos(angle)))
    return Coordinates(f"{50 + across * x:.1f}%", f"{50 + down * y:.1f}%")


def _bet_place(angle: float, *, has_board: bool) -> Coordinates:
    """On a phone the board fills the middle of the table, so a bet from the side lies below it."""
    place = _place(angle, 23, 23)
    return Coordinates(place.x, "61%") if has_board and abs(math.cos(angle)) < 0.3 else place


def table_picture(
    game: Game, node: DecisionNode, cards: Sequence[Card], currency: str = "", links: Collection[int] = ()
) -> TablePicture:
    """`links` are the seats that can be tapped."""
    moves = {earlier.player: move.kind for earlier, move in node.steps}
    states = {seat: moves.get(seat, "waiting") for seat in node.state.still_in}
    buttons = {seat: f"view:{seat}" for seat in links}
    seats = draw_table(game, node.player, states, chips_in_front(node.state), currency, buttons)
    return TablePicture(seats, in_big_blinds(chips_in_the_pot(node.state), game.spot.big_blind), cards)


def draw_table(
    game: Seating,
    acting: int,
    states: Mapping[int, str],
    bets: Sequence[float],
    currency: str,
    buttons: Mapping[int, str],
    *,
    has_board: bool = False,
) -> list[Seat]:
    """`states` are those of the seats that are still in."""
    spot = game.spot
    count = len(game.spot.stacks)
    seats = []
    for seat, (stack, bet) in enumerate(zip(spot.stacks, bets, strict=True)):
        angle = math.tau * (seat - acting) / count
        bounty = spot.bounties[seat] if spot.bounties else 0
        seats.append(
            Seat(
                number=seat,
                position=game.positions[seat],
                name=game.name(seat),
                stack=in_big_blinds(stack, spot.big_blind),
                bounty=figures.with_currency(figures.amount(round(bounty, 2)), currency) if bounty else "",
                bet=in_big_blinds(bet, spot.big_blind) if bet else "",
                state="acting" if seat == acting else states.get(seat, "folded"),
                has_button=seat == button_seat(count),
                button=buttons.get(seat, ""),
                place=_place(angle, 39, 40),
                bet_place=_bet_place(angle, has_board=has_board),
            )
        )
    return seats
