"""A hand as it was played, street by street. Amounts are in big blinds."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext

from calculators.core import figures
from calculators.core.text import Text
from calculators.ranges.cards import Card, cards, hole_cards
from calculators.ranges.table_picture import in_big_blinds
from pokercalc.engine.table import HandState, Table
from pokercalc.readers.histories import Action, Hand

from .luck import AllIn
from .report import Entry
from .situations import ALL_STREET_NAMES

_CARDS_DEALT = (0, 3, 4, 5)  # by street


@dataclass(frozen=True)
class Play:
    who: str
    is_hero: bool
    what: str
    cards: Sequence[Card] = ()
    note: str = ""
    entry: Entry | None = None  # of a move by the hero, once it is graded


@dataclass(frozen=True)
class Street:
    name: Text
    board: list[Card]
    pot: str  # as it begins
    plays: list[Play]


@dataclass(frozen=True)
class Replay:
    streets: list[Street]
    pot: str  # empty where the history stops early
    results: list[Play]


def _word(action: Action, before: HandState) -> str:
    is_first_bet = before.street and not before.raisers
    words = {
        "fold": gettext("folds"),
        "check": gettext("checks"),
        "call": gettext("calls {size} bb"),
        "raise": gettext("bets {size} bb") if is_first_bet else gettext("raises to {size} bb"),
    }
    chips = action.total - (before.bet(action.seat) if action.kind == "call" else 0)
    said = words[action.kind].format(size=in_big_blinds(chips, before.table.big_blind))
    return f"{said}, all-in" if action.all_in else said


def _result(chips: float, hand: Hand) -> str:
    return f"{figures.signed(figures.fixed(chips / hand.big_blind))}\u00a0bb"


def replay(
    hand: Hand, table: Table, seats: Sequence[str], all_in: AllIn | None, entries: Sequence[Entry] = ()
) -> Replay:
    """`seats` is what to call each player, and `entries` are the hero's decisions."""
    state = HandState.start(table, most_in=len(seats))
    board = cards(hand.board)
    streets = []
    for street, dealt in enumerate(_CARDS_DEALT):
        actions = [action for action in hand.actions if action.street == street]
        if len(board) < dealt and not actions:
            break
        pot = state.pot
        if street:
            pot -= state.uncalled
            state = state.next_street()
        plays = []
        decisions = iter([each for each in entries if each.decision and each.decision.street == street])
        for action in actions:
            is_hero = action.seat == hand.hero
            entry = next(decisions, None) if is_hero else None
            plays.append(Play(seats[action.seat], is_hero, _word(action, state), entry=entry))
            state = action.played_in(state)
        streets.append(Street(ALL_STREET_NAMES[street], board[:dealt], in_big_blinds(pot, hand.big_blind), plays))
    pot_won = in_big_blinds(state.pot - state.uncalled, hand.big_blind) if hand.net else ""
    return Replay(streets, pot_won, _results(hand, seats, all_in))


def _results(hand: Hand, seats: Sequence[str], all_in: AllIn | None) -> list[Play]:
    """Of those who entered the pot, won it or showed their cards."""
    results = []
    entered = {action.seat for action in hand.actions if action.kind != "fold"}
    for seat, who in enumerate(seats):
        shown = hole_cards((hand.shown[seat] if hand.shown else None) or "")
        net = hand.net[seat] if hand.net else None
        if shown or (net is not None and (net > 0 or seat in entered)):
            won = "" if net is None else _result(net, hand)
            note = ""
            if all_in and seat in all_in.equity:
                note = gettext("{equity} at the all-in, {result} expected").format(
                    equity=figures.percent(all_in.equity[seat]), result=_result(all_in.expected[seat], hand)
                )
            results.append(Play(who, seat == hand.hero, won, shown, note))
    return results
